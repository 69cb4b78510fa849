/* One textbook BFS, with a switch for each thing that people get wrong. A model predicts the count
 * that a program prints first, or that it finds no way at all. */
#include "judge/boards/board_models.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SIDE = 3, CELLS = BOARD_CASE_CELLS, ARRANGEMENTS = 362880, ORDERS = 24, NO_WAY = -1 };

typedef enum { COUNTS_DEPTH, COUNTS_POPS, COUNTS_PUSHES } Counting;

typedef struct {
  CauseKind cause;
  unsigned moves_left_out;  /* a bit for each Move */
  unsigned cells_never_entered; /* a bit for each cell; in octal, a digit is a row, the last first */
  const char *goal;
  bool goes_by_order, keeps_swap, leaves_at_edge, leaves_at_seen;
  Counting counting;
} Mistake;

static const Mistake MISTAKES[] = {
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_UP},
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_DOWN},
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_LEFT},
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_RIGHT},
    {CAUSE_MISSING_MOVE, .moves_left_out = 1 << MOVE_UP | 1 << MOVE_LEFT},
    {CAUSE_MISSING_MOVE, .cells_never_entered = 0001},
    {CAUSE_MISSING_MOVE, .cells_never_entered = 0007},
    {CAUSE_MISSING_MOVE, .cells_never_entered = 0111},
    {CAUSE_MISSING_MOVE, .cells_never_entered = 0117},
    {CAUSE_WRONG_GOAL, .goal = "012345678"},
    {CAUSE_WRONG_GOAL, .goal = "123405678"},
    {CAUSE_WRONG_GOAL, .goal = "123456708"},
    {CAUSE_WRONG_GOAL, .goal = "876543210"},
    {CAUSE_COUNTS_POPS, .goes_by_order = true, .counting = COUNTS_POPS},
    {CAUSE_COUNTS_POPS, .goes_by_order = true, .counting = COUNTS_PUSHES},
    {CAUSE_LEAVES_LOOP, .goes_by_order = true, .leaves_at_edge = true},
    {CAUSE_LEAVES_LOOP, .goes_by_order = true, .leaves_at_seen = true},
    {CAUSE_NOT_SWAPPED_BACK, .goes_by_order = true, .keeps_swap = true},
};

typedef struct {
  const Mistake *mistake;
  Move moves[MOVE_COUNT];
  int surplus; /* a counter may go up before or after the test for the goal */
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

static int rank_of(const State *state) {
  int rank = 0;
  for (int i = 0; i < CELLS; i++) {
    rank *= CELLS - i;
    for (int j = i + 1; j < CELLS; j++)
      rank += state->tiles[j] < state->tiles[i];
  }
  return rank;
}

static bool push(Search *search, State state) {
  bool *seen = &search->seen[rank_of(&state)];
  if (*seen)
    return false;
  *seen = true;
  search->queue[search->length++] = state;
  return true;
}

static void expand(const Model *model, Search *search, State state) {
  const Mistake *mistake = model->mistake;
  int gap = (int)((uint8_t *)memchr(state.tiles, GAP, CELLS) - state.tiles);
  state.depth++;
  for (int i = 0; i < MOVE_COUNT; i++) {
    int cell = Move_target(model->moves[i], gap, SIDE, SIDE);
    if (cell < 0 && mistake->leaves_at_edge)
      break;
    if (cell < 0 || mistake->moves_left_out >> model->moves[i] & 1 ||
        mistake->cells_never_entered >> cell & 1)
      continue;
    State next = state;
    next.tiles[gap] = state.tiles[cell];
    next.tiles[cell] = state.tiles[gap];
    if (!push(search, next) && mistake->leaves_at_seen)
      break;
    state = mistake->keeps_swap ? next : state;
  }
}

static int count_of(const Model *model, Search *search, const BoardCase *test) {
  const Mistake *mistake = model->mistake;
  State start = {0};
  uint8_t goal[CELLS];
  for (int i = 0; i < CELLS; i++) {
    start.tiles[i] = (uint8_t)test->tiles[i];
    goal[i] = (uint8_t)((mistake->goal ? mistake->goal : "123456780")[i] - '0');
  }
  memset(search->seen, 0, sizeof search->seen);
  search->length = 0;
  push(search, start);
  for (int head = 0; head < search->length; head++) {
    if (memcmp(search->queue[head].tiles, goal, CELLS) == 0)
      return model->surplus + (mistake->counting == COUNTS_POPS     ? head
                               : mistake->counting == COUNTS_PUSHES ? search->length - 1
                                                                    : search->queue[head].depth);
    expand(model, search, search->queue[head]);
  }
  return NO_WAY;
}

/* A program that finds no way may print anything, or fail. */
static bool predicts(const Model *model, int count, const BoardCase *test) {
  if (count == NO_WAY)
    return Case_failed(&test->run);
  const char *output = Buffer_text(&test->run.outcome.output);
  return test->run.has_run && test->run.outcome.ending == ENDED_WELL && is_digit(*output) &&
         strtol(output, NULL, 10) == count &&
         (count != test->distance || Case_passed(&test->run) || model->mistake->goes_by_order);
}

enum { NEAR = 8, FRESH = 6, ENOUGH = 3, MOST_DRAWN = 60 };

/* A model that finds hardly any way would fit every program that always fails. */
static bool fits(const Model *model, Search *search, CaseList list) {
  int found = 0;
  for (const BoardCase *test = list.cases; test < (BoardCase *)list.cases + list.count; test++) {
    if (test->distance > NEAR || test->distance == UNSOLVABLE)
      continue;
    int count = count_of(model, search, test);
    if (!predicts(model, count, test))
      return false;
    found += count != NO_WAY;
  }
  return found >= ENOUGH;
}

/* On new boards that the model gets wrong, and a few that it gets right if there are any. */
static bool comes_true(const Model *model, Search *search, TestRun *test_run, CaseList list,
                       TwoWayBfs *solver, Rng *rng) {
  int made[2] = {0, 0};
  bool holds = true;
  for (int drawn = 0; drawn < MOST_DRAWN && holds && made[true] < FRESH; drawn++) {
    BoardCase test = BoardCase_fresh(solver, list, 3 + drawn % 9, rng);
    int count = count_of(model, search, &test);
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

static Model model_of(const Mistake *mistake, int style) {
  Model model = {.mistake = mistake, .surplus = style / ORDERS};
  Move left[] = {MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT};
  for (int count = MOVE_COUNT; count > 0; style /= count--) {
    model.moves[count - 1] = left[style % count];
    left[style % count] = left[count - 1];
  }
  return model;
}

CauseKind BoardModel_fit(TestRun *test_run, CaseList list, TwoWayBfs *solver, Rng *rng) {
  enum { MOST_TESTED = 4 };
  Search *search = Memory_new(1, sizeof *search);
  CauseKind cause = CAUSE_NONE;
  int tested = 0;
  for (const Mistake *mistake = MISTAKES; mistake < MISTAKES + LENGTH(MISTAKES); mistake++) {
    int styles = mistake->counting ? 2 * ORDERS : mistake->goes_by_order ? ORDERS : 1;
    for (int style = 0; style < styles && !cause && tested < MOST_TESTED; style++) {
      Model model = model_of(mistake, style);
      if (!fits(&model, search, list))
        continue;
      tested++;
      cause = comes_true(&model, search, test_run, list, solver, rng) ? mistake->cause : cause;
    }
  }
  free(search);
  return cause;
}
