/* Puts off Ctrl-C and its like while any thread has a temporary file. Blocking them in that thread would not do, since
   another would take the signal, and a Vulkan driver starts threads of its own. */
#ifndef CLI_SIGNALS_H
#define CLI_SIGNALS_H

void catch_signals(void);

/* A signal that arrives between these ends the program once no thread is between them. */
void defer_signals(void);
void allow_signals(void);

#endif
