/* One textbook BFS, with a switch for each thing that people get wrong. A model predicts the count
 * that a program prints first, or that it finds no way at all. */
#include "judge/boards/board_models.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SIDE = 3, CELLS = BOARD_CASE_CELLS, ARRANGEMENTS = 362880, ORDERS = 24, NO_WAY = -1 };

typedef enum { COUNTS_DEPTH, COUNTS_POPS, COUNTS_PUSHES } Counting;

/* A mistake that comes in many forms. */
typedef enum {
  ONE_FORM,
  ANY_ORDER,
  ANY_DIAGONAL,
  ANY_MOVES_WRAP,
  ANY_NEIGHBOUR_LOST,
  ANY_NEIGHBOUR_MISTYPED
} Forms;

/* A set of cells has a bit for each; in octal, a digit is a row, the last one first. */
typedef struct {
  CauseKind cause;
  Forms forms;
  unsigned moves_left_out; /* a bit for each Move */
  unsigned never_entered, never_left, refused;
  const char *goal;
  bool keeps_swap, leaves_at_edge, leaves_at_seen, transposes, sees_only_gap;
  Counting counting;
} Mistake;

static const Mistake MISTAKES[] = {
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_UP},
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_DOWN},
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_LEFT},
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_RIGHT},
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_UP | 1 << MOVE_LEFT},
    {CAUSE_MISSING_MOVE, .never_entered = 0001},
    {CAUSE_MISSING_MOVE, .never_entered = 0007},
    {CAUSE_MISSING_MOVE, .never_entered = 0111},
    {CAUSE_MISSING_MOVE, .never_entered = 0117},
    {CAUSE_LEADING_ZERO, .never_left = 0001},
    {CAUSE_WRONG_PARITY, .refused = 0252},
    {CAUSE_WRONG_PARITY, .refused = 0070},
    {CAUSE_WRONG_PARITY, .refused = 0707},
    {CAUSE_WRONG_PARITY, .refused = 0525},
    {CAUSE_ROWS_AND_COLUMNS, .transposes = true},
    {CAUSE_WRONG_GOAL, .goal = "012345678"},
    {CAUSE_WRONG_GOAL, .goal = "123405678"},
    {CAUSE_WRONG_GOAL, .goal = "123456708"},
    {CAUSE_WRONG_GOAL, .goal = "876543210"},
    {CAUSE_SEEN_BY_GAP, ANY_ORDER, .sees_only_gap = true},
    {CAUSE_COUNTS_POPS, ANY_ORDER, .counting = COUNTS_POPS},
    {CAUSE_COUNTS_POPS, ANY_ORDER, .counting = COUNTS_PUSHES},
    {CAUSE_LEAVES_LOOP, ANY_ORDER, .leaves_at_edge = true},
    {CAUSE_LEAVES_LOOP, ANY_ORDER, .leaves_at_seen = true},
    {CAUSE_NOT_SWAPPED_BACK, ANY_ORDER, .keeps_swap = true},
    {CAUSE_UNCHECKED_INDEX, .forms = ANY_MOVES_WRAP},
    {CAUSE_WRONG_DIRECTION, .forms = ANY_DIAGONAL},
    {CAUSE_MISSING_MOVE, .forms = ANY_NEIGHBOUR_LOST},
    {CAUSE_WRONG_DIRECTION, .forms = ANY_NEIGHBOUR_MISTYPED},
};

typedef struct {
  const Mistake *mistake;
  int targets[CELLS][MOVE_COUNT]; /* where the gap goes from each cell, in the order tried; or -1 */
  int surplus;                    /* a counter may go up before or after the test for the goal */
  bool prints_anyway;
} Model;

typedef struct {
  uint8_t tiles[CELLS];
  uint8_t depth;
} State;

typedef struct {
  State queue[ARRANGEMENTS];
  bool seen[ARRANGEMENTS];
  int length;
} Search;

static int gap_of(const State *state) {
  return (int)((const uint8_t *)memchr(state->tiles, GAP, CELLS) - state->tiles);
}

static int rank_of(const State *state) {
  int rank = 0;
  for (int i = 0; i < CELLS; i++) {
    rank *= CELLS - i;
    for (int j = i + 1; j < CELLS; j++)
      rank += state->tiles[j] < state->tiles[i];
  }
  return rank;
}

static bool push(const Model *model, Search *search, State state) {
  bool *seen = &search->seen[model->mistake->sees_only_gap ? gap_of(&state) : rank_of(&state)];
  if (*seen)
    return false;
  *seen = true;
  search->queue[search->length++] = state;
  return true;
}

static void expand(const Model *model, Search *search, State state) {
  const Mistake *mistake = model->mistake;
  int gap = gap_of(&state);
  state.depth++;
  for (int i = 0; i < MOVE_COUNT; i++) {
    int cell = model->targets[gap][i];
    if (cell < 0 && mistake->leaves_at_edge)
      break;
    if (cell < 0)
      continue;
    State next = state;
    next.tiles[gap] = state.tiles[cell];
    next.tiles[cell] = state.tiles[gap];
    if (!push(model, search, next) && mistake->leaves_at_seen)
      break;
    state = mistake->keeps_swap ? next : state;
  }
}

/* The search stops beyond `deepest`, which is all that is needed to refute a count. */
static int count_of(const Model *model, Search *search, const BoardCase *test, int64_t deepest) {
  const Mistake *mistake = model->mistake;
  State start = {0};
  uint8_t goal[CELLS];
  for (int i = 0; i < CELLS; i++) {
    start.tiles[i] = (uint8_t)test->tiles[i];
    goal[i] = (uint8_t)((mistake->goal ? mistake->goal : "123456780")[i] - '0');
  }
  memset(search->seen, 0, sizeof search->seen);
  search->length = 0;
  if (!(mistake->refused >> gap_of(&start) & 1))
    push(model, search, start);
  for (int head = 0; head < search->length; head++) {
    if (search->queue[head].depth > deepest)
      return search->queue[head].depth;
    if (memcmp(search->queue[head].tiles, goal, CELLS) == 0)
      return model->surplus + (mistake->counting == COUNTS_POPS     ? head
                               : mistake->counting == COUNTS_PUSHES ? search->length - 1
                                                                    : search->queue[head].depth);
    expand(model, search, search->queue[head]);
  }
  return NO_WAY;
}

/* A program that finds no way prints no count above 0, unless it prints whatever it has. */
static bool predicts(const Model *model, int count, const BoardCase *test) {
  const char *output = Buffer_text(&test->run.outcome.output);
  if (count == NO_WAY)
    return Case_failed(&test->run) && (model->prints_anyway || strtol(output, NULL, 10) <= 0);
  return test->run.has_run && test->run.outcome.ending == ENDED_WELL && is_digit(*output) &&
         strtol(output, NULL, 10) == count &&
         (count != test->distance || Case_passed(&test->run) || model->mistake->forms == ANY_ORDER);
}

enum { NEAR = 8, FRESH = 6, ENOUGH = 3, MOST_DRAWN = 60 };

/* On the near boards, and on the first few failures wherever they are. Passes come first, as they
 * are the quickest to check. A model that finds hardly any way would fit every program that always
 * fails. */
static bool fits(const Model *model, Search *search, CaseList list) {
  int found = 0;
  int failures = 0;
  for (int i = 0; i < 2 * list.count; i++) {
    const BoardCase *test = (BoardCase *)list.cases + i % list.count;
    bool passed = Case_passed(&test->run);
    if (passed != (i < list.count) || test->distance == UNSOLVABLE ||
        (test->distance > NEAR && (!Case_failed(&test->run) || failures >= ENOUGH)))
      continue;
    int count = count_of(model, search, test, passed ? test->distance : INT64_MAX);
    if (!predicts(model, count, test))
      return false;
    found += count != NO_WAY;
    failures += !passed;
  }
  return found >= ENOUGH && failures > 0;
}

/* On new boards that the model gets wrong, and a few that it gets right if there are any. */
static bool comes_true(const Model *model, Search *search, TestRun *test_run, CaseList list,
                       TwoWayBfs *solver, Rng *rng) {
  int made[2] = {0, 0};
  bool holds = true;
  for (int drawn = 0; drawn < MOST_DRAWN && holds && made[true] < FRESH; drawn++) {
    /* Near boards are quick to run, but some mistakes show only on far ones. */
    BoardCase test =
        BoardCase_fresh(solver, list, (drawn < MOST_DRAWN / 2 ? 3 : 11) + drawn % 14, rng);
    int count = count_of(model, search, &test, INT64_MAX);
    bool is_wrong = count != test.distance;
    if (is_wrong || made[false] < ENOUGH) {
      made[is_wrong]++;
      TestRun_run(test_run, &test, 1, UNTIL_ANY_FAILURE);
      holds = predicts(model, count, &test);
    }
    Case_free(&test.run);
  }
  return holds && made[true] >= ENOUGH;
}

static int count_styles(const Mistake *mistake) {
  switch (mistake->forms) {
  case ANY_ORDER: return mistake->counting ? 2 * ORDERS : ORDERS;
  case ANY_MOVES_WRAP: return 1 << MOVE_COUNT;
  case ANY_DIAGONAL: return MOVE_COUNT * 4;
  case ANY_NEIGHBOUR_LOST: return CELLS * MOVE_COUNT;
  case ANY_NEIGHBOUR_MISTYPED: return CELLS * MOVE_COUNT * CELLS;
  default: return 1;
  }
}

static int target_of(const Mistake *mistake, int style, int gap, Move move) {
  int cell = Move_target(move, gap, SIDE, SIDE);
  if (mistake->forms == ANY_MOVES_WRAP && style >> move & 1)
    return Move_wrapped_target(move, gap, SIDE, SIDE, WRAP_ROUND);
  if (mistake->forms == ANY_DIAGONAL && style / 4 == (int)move) {
    cell = Move_target(style & 1 ? MOVE_UP : MOVE_DOWN, gap, SIDE, SIDE);
    return cell < 0 ? -1 : Move_target(style & 2 ? MOVE_LEFT : MOVE_RIGHT, cell, SIDE, SIDE);
  }
  if (cell < 0 || mistake->moves_left_out >> move & 1 || mistake->never_entered >> cell & 1 ||
      mistake->never_left >> gap & 1)
    return -1;
  if (mistake->forms >= ANY_NEIGHBOUR_LOST &&
      style % (CELLS * MOVE_COUNT) == gap * MOVE_COUNT + (int)move)
    return mistake->forms == ANY_NEIGHBOUR_LOST ? -1 : style / (CELLS * MOVE_COUNT);
  return mistake->transposes ? cell % SIDE * SIDE + cell / SIDE : cell;
}

static Model model_of(const Mistake *mistake, int style) {
  int order = mistake->forms == ANY_ORDER ? style : 0;
  Model model = {.mistake = mistake, .surplus = order / ORDERS};
  Move left[] = {MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT};
  for (int count = MOVE_COUNT; count > 0; order /= count--) {
    for (int gap = 0; gap < CELLS; gap++)
      model.targets[gap][count - 1] = target_of(mistake, style, gap, left[order % count]);
    left[order % count] = left[count - 1];
  }
  return model;
}

static bool is_right(const Model *model) {
  Model right = model_of(&(Mistake){0}, 0);
  return model->mistake->forms > ANY_ORDER &&
         memcmp(model->targets, right.targets, sizeof right.targets) == 0;
}

CauseKind BoardModel_fit(TestRun *test_run, CaseList list, TwoWayBfs *solver, Rng *rng) {
  enum { MOST_TESTED = 4 };
  Search *search = Memory_new(1, sizeof *search);
  CauseKind cause = CAUSE_NONE;
  int tested = 0;
  /* The second time round says less, and so can only tell that a move is missing. */
  for (int i = 0; i < 2 * LENGTH(MISTAKES); i++) {
    const Mistake *mistake = &MISTAKES[i % LENGTH(MISTAKES)];
    bool prints_anyway = i >= LENGTH(MISTAKES);
    int styles = !prints_anyway
                     ? count_styles(mistake)
                     : mistake->cause == CAUSE_MISSING_MOVE && mistake->forms == ONE_FORM;
    for (int style = 0; style < styles && !cause && tested < MOST_TESTED; style++) {
      Model model = model_of(mistake, style);
      model.prints_anyway = prints_anyway;
      if (is_right(&model) || !fits(&model, search, list))
        continue;
      tested++;
      cause = comes_true(&model, search, test_run, list, solver, rng) ? mistake->cause : cause;
    }
  }
  free(search);
  return cause;
}
