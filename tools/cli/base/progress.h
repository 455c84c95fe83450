/* One bar for the whole run. It appears on a terminal once the work has taken a noticeable time. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

double seconds_now(void);

/* Without this call there is no bar. */
void progress_start(int file_count);

/* The calling thread takes up a file that is this share of the run, and is done with it. */
void progress_begin_file(double share);
void progress_end_file(void);

/* The work that follows is item `index` of `count`: an input of a file, a frame of that, a step of that. */
typedef enum progress_level { PROGRESS_INPUT, PROGRESS_FRAME, PROGRESS_STEP, PROGRESS_LEVELS } progress_level;
void progress_at(progress_level level, int index, int count);

/* How far that item has come. This is a webpx progress callback, whose user pointer is the name of the step. */
int progress_show(void *step, float done);

/* Between these, the bar is off the screen and no other thread prints. */
void progress_pause(void);
void progress_resume(void);

#endif
