/* Solves a board, showing progress on standard error if that is a terminal and it takes a while. */
#ifndef TILESCOPE_CLI_METER_H
#define TILESCOPE_CLI_METER_H

#include "kliza/solve/solver.h"

SolveStatus Meter_solve(Solver *solver, const Board *board, const Board *goal, Solution *solution);

#endif
