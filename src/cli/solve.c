#include "cli/solve.h"

#include "cli/commands.h"

Status Command_solve(const Options *options) {
  return options->kind == PUZZLE_GRID ? Solve_grids(options) : Solve_boards(options);
}
