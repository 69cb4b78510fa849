/* The two halves of the solve command. */
#ifndef TILESCOPE_CLI_SOLVE_H
#define TILESCOPE_CLI_SOLVE_H

#include "cli/options.h"

Status Solve_grids(const Options *options);
Status Solve_boards(const Options *options);

#endif
