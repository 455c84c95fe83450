/* The tool's commands. Each returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "../arguments/options.h"

int run_batch(const options *settings);
int run_info(const options *settings);

#endif
