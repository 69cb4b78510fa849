/* A command line as a launch of the interactive program. */
#ifndef TILESCOPE_CLI_LAUNCH_H
#define TILESCOPE_CLI_LAUNCH_H

#include "cli/parser.h"
#include "shell/program.h"

/* `piped` is whether standard input may hold a puzzle. The launch points into the options. */
Launch Launch_of(const Options *options, bool piped);

#endif
