/* What a board is to be turned into. */
#ifndef TILESCOPE_KLIZA_GOAL_H
#define TILESCOPE_KLIZA_GOAL_H

#include "base/error.h"
#include "base/format.h"
#include "kliza/board.h"

typedef enum { GOAL_STANDARD, GOAL_BLANK_FIRST, GOAL_SNAIL, GOAL_CUSTOM } GoalKind;

/* A named goal exists at every size; a custom one has its own. */
typedef struct {
  GoalKind kind;
  Board custom;
} GoalChoice;

/* As the command line spells it; "custom" for GOAL_CUSTOM. */
const char *Goal_name(GoalKind kind);

/* GOAL_CUSTOM if the name is none of the three. */
GoalKind Goal_named(const char *name);

void Goal_make(Board *goal, GoalKind kind, int rows, int columns);
GoalKind Goal_kind_of(const Board *goal);

/* With 0 rows, the size is the custom goal's, or else 3x3. Fails if a custom goal is of another
 * size than the one asked for. */
bool Goal_resolve(Board *goal, const GoalChoice *choice, int rows, int columns, Error *error);

/* Why an unsolvable board is so. */
Phrase Goal_explain_unsolvable(const Board *board, const Board *goal);

/* Which named goals such a board could reach instead, as a sentence; empty if none. */
Phrase Goal_suggest_others(const Board *board);

#endif
