#include "kliza/goal.h"

#include <assert.h>
#include <string.h>

#include "base/i18n.h"

const char *Goal_name(GoalKind kind) {
  static const char *const names[] = {"standard", "blank-first", "snail", "custom"};
  return names[kind];
}

GoalKind Goal_named(const char *name) {
  GoalKind kind = GOAL_STANDARD;
  while (kind < GOAL_CUSTOM && strcmp(name, Goal_name(kind)) != 0)
    kind++;
  return kind;
}

static void wind_snail(Board *goal) {
  static const Move clockwise[] = {MOVE_RIGHT, MOVE_DOWN, MOVE_LEFT, MOVE_UP};
  memset(goal->tiles, 0, (size_t)Board_cells(goal) * sizeof goal->tiles[0]);
  assert(goal->columns > 1);
  goal->gap = 0;
  for (int tile = 1, turn = 0; tile < Board_cells(goal); tile++) {
    int next = Board_target(goal, clockwise[turn % 4]);
    if (next < 0 || goal->tiles[next] != GAP)
      next = Board_target(goal, clockwise[++turn % 4]);
    goal->tiles[goal->gap] = (uint16_t)tile;
    goal->gap = next;
  }
}

void Goal_make(Board *goal, GoalKind kind, int rows, int columns) {
  goal->rows = rows;
  goal->columns = columns;
  if (kind == GOAL_SNAIL) {
    wind_snail(goal);
    return;
  }
  int first = kind == GOAL_BLANK_FIRST ? 0 : 1;
  for (int cell = 0; cell < rows * columns; cell++)
    goal->tiles[cell] = (uint16_t)(cell + first);
  goal->gap = first ? rows * columns - 1 : 0;
  goal->tiles[goal->gap] = GAP;
}

GoalKind Goal_kind_of(const Board *goal) {
  for (GoalKind kind = GOAL_STANDARD; kind < GOAL_CUSTOM; kind++) {
    Board named;
    Goal_make(&named, kind, goal->rows, goal->columns);
    if (Board_equal(&named, goal))
      return kind;
  }
  return GOAL_CUSTOM;
}

bool Goal_resolve(Board *goal, const GoalChoice *choice, int rows, int columns, Error *error) {
  if (choice->kind != GOAL_CUSTOM) {
    Goal_make(goal, choice->kind, rows ? rows : 3, rows ? columns : 3);
    return true;
  }
  if (rows && (choice->custom.rows != rows || choice->custom.columns != columns))
    return Error_set(error, _("the board is %dx%d, but the goal is %dx%d"), rows, columns,
                     choice->custom.rows, choice->custom.columns);
  Board_copy(goal, &choice->custom);
  return true;
}

Phrase Goal_suggest_others(const Board *board) {
  const char *names[GOAL_CUSTOM];
  int count = 0;
  for (GoalKind kind = GOAL_STANDARD; kind < GOAL_CUSTOM; kind++) {
    Board named;
    Goal_make(&named, kind, board->rows, board->columns);
    if (Board_solvable(board, &named))
      names[count++] = Goal_name(kind);
  }
  if (count == 0)
    return (Phrase){""};
  if (count == 1)
    return Format_phrase(_("It could reach a different goal: --goal %s."), names[0]);
  return Format_phrase(_("It could reach a different goal: --goal %s or --goal %s."), names[0],
                       names[1]);
}

Phrase Goal_explain_unsolvable(const Board *board, const Board *goal) {
  Parity parity = Board_parity(board, goal);
  if (board->columns % 2)
    return Format_phrase(
        _("Its parity is odd. Its count of inversions (pairs of tiles out of order) is %s, and a "
          "slide changes that by an even amount, so never to 0."),
        COUNT(parity.inversions));
  return Format_phrase(
      _("Its parity is odd. Its inversions (pairs of tiles out of order) plus the gap's rows from "
        "home make %s + %d, and a slide changes that by an even amount, so never to 0."),
      COUNT(parity.inversions), parity.gap_rows);
}
