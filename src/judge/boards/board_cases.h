/* The 3x3 boards that a program is tried on, by rising distance. */
#ifndef TILESCOPE_JUDGE_BOARDS_BOARD_CASES_H
#define TILESCOPE_JUDGE_BOARDS_BOARD_CASES_H

#include "base/rng.h"
#include "judge/test_run.h"
#include "kliza/solve/two_way_bfs.h"

enum { BOARD_CASE_CELLS = 9, UNSOLVABLE = -1 };

typedef struct {
  Case run;
  uint16_t tiles[BOARD_CASE_CELLS];
  int distance; /* or UNSOLVABLE */
  bool wants_moves;
} BoardCase;

/* Solves boards for making cases. */
TwoWayBfs *BoardCases_solver(void);

BoardCase BoardCase_of(TwoWayBfs *solver, const Board *board, bool wants_moves);

/* A random case like those of the list, but not among them: at that distance, from 3 to 30. */
BoardCase BoardCase_fresh(TwoWayBfs *solver, CaseList list, int distance, Rng *rng);

void BoardCase_board(const BoardCase *own, Board *board);
JudgeVerdict BoardCase_rule(const Case *own, const char *output);

/* Slides tiles by their numbers, and returns how many were legal. `made` may be NULL. */
int BoardCase_slide(Board *board, const int64_t *tiles, int count, Path *made);

/* Whether these tiles solve the board when they may slide in that way. */
bool BoardCase_solved_by_wrapping(const BoardCase *own, Wrap wrap, const int64_t *tiles, int count);

/* Whether such a program could solve the board in `moves` or fewer. Slow above about 14. */
bool BoardCase_wraps_within(const BoardCase *own, Wrap wrap, int moves);

CaseList BoardCases_with_moves(uint64_t seed);
CaseList BoardCases_count_only(uint64_t seed);

#endif
