/* KLIZA as a puzzle type: what its text holds, its options and its commands. */
#ifndef TILESCOPE_PUZZLES_KLIZA_PUZZLE_H
#define TILESCOPE_PUZZLES_KLIZA_PUZZLE_H

#include "kliza/goal.h"
#include "kliza/solve/scramble.h"
#include "kliza/solve/solver.h"
#include "kliza/text/board_reader.h"
#include "puzzles/puzzle.h"

#define KLIZA_NAME "kliza"

typedef struct {
  Spot size; /* zero for the goal's own */
  Scramble scramble;
  bool resume;
  GoalChoice goal;
  SolverOptions solver;
  int method; /* a HandMethod; -1 unless given */
  int count;
  bool distinct;
} KlizaOptions;

extern const PuzzleType KLIZA_PUZZLE;

static inline BoardList *Puzzle_boards(const Puzzle *puzzle) {
  return puzzle->data;
}

static inline const KlizaOptions *KlizaOptions_of(const Options *options) {
  return Options_of(options, &KLIZA_PUZZLE);
}

/* Its commands, each in the file of that name. */
Status Boards_solve(const Options *options);
bool Boards_generate(const Options *options, Buffer *text, Error *error);
Status Boards_check(Check *check);

/* Solver_solve, with progress on standard error. */
SolveStatus Meter_solve(Solver *solver, const Board *board, const Board *goal, Solution *solution);

#endif
