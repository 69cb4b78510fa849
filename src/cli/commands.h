/* The commands that need no screen. Each has a file of its own. */
#ifndef TILESCOPE_CLI_COMMANDS_H
#define TILESCOPE_CLI_COMMANDS_H

#include "cli/options.h"
#include "cli/output.h"

Status Command_solve_grids(const Options *options);
Status Command_solve_boards(const Options *options);
Status Command_gen(const Options *options);
Status Command_check(const Options *options);
Status Command_help(void);
Status Command_version(void);

#endif
