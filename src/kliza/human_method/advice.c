#include "kliza/human_method/advice.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
  const HumanPlan *plan;
  Board board;
  int stage;
  int cells[2]; /* where the stage's first two tiles are */

  /* A breadth-first search for the gap's way. A cell's entries count if its stamp is this search's.
   */
  int search;
  int stamp[BOARD_MAX_CELLS];
  uint16_t distance[BOARD_MAX_CELLS], source[BOARD_MAX_CELLS], queue[BOARD_MAX_CELLS];
} Hand;

/* A tile to be taken one cell nearer somewhere, without moving the one that is held. */
typedef struct {
  Aim aim;
  int from, to;
  int held; /* a cell, or -1 */
} Errand;

static int beside(const Hand *hand, int cell, Move move) {
  return Move_target(move, cell, hand->board.rows, hand->board.columns);
}

static bool is_open(const Hand *hand, const Errand *errand, int cell) {
  return cell >= 0 && hand->plan->stage_of[cell] >= hand->stage && cell != errand->from &&
         cell != errand->held;
}

static Errand errand_for_pair(const Hand *hand, const HumanStage *stage) {
  int first = hand->cells[0];
  int second = hand->cells[1];
  int gap = hand->board.gap;
  int home = stage->homes[0];
  int corner = stage->homes[1];
  int behind_home = beside(hand, home, stage->inward);
  int behind_corner = beside(hand, corner, stage->inward);
  if (first == home && second == behind_corner && gap == corner)
    return (Errand){AIM_ROLL_SECOND, second, corner, first};
  if (first == home && (second == behind_home || second == behind_corner))
    return (Errand){AIM_CLEAR, second, beside(hand, second, stage->inward), first};
  if (first != corner)
    return (Errand){AIM_CORNER, first, corner, -1};
  if (second == behind_corner)
    return (Errand){AIM_ROLL_FIRST, first, home, second};
  if (second == home)
    return (Errand){AIM_UNSTICK, second, behind_home, first};
  if (second == behind_home && gap == home)
    return (Errand){AIM_LET_GAP_OUT, first, home, -1};
  return (Errand){AIM_BEHIND, second, behind_corner, first};
}

/* Searches from the cells that would take the tile nearer, until it meets the gap. */
static void find_way(Hand *hand, const Errand *errand) {
  const Board *board = &hand->board;
  int length = 0;
  hand->search++;
  /* A tie goes to the longer side of the journey: a zigzag takes 3 moves a cell, and a line 5. */
  int rise = abs(errand->from / board->columns - errand->to / board->columns);
  int first = 2 * rise < Board_span(board, errand->from, errand->to) ? MOVE_LEFT : MOVE_UP;
  for (int i = 0; i < MOVE_COUNT; i++) {
    int cell = beside(hand, errand->from, (Move)((first + i) % MOVE_COUNT));
    if (!is_open(hand, errand, cell) ||
        Board_span(board, cell, errand->to) > Board_span(board, errand->from, errand->to))
      continue;
    hand->stamp[cell] = hand->search;
    hand->distance[cell] = 0;
    hand->queue[length++] = hand->source[cell] = (uint16_t)cell;
  }
  for (int head = 0; head < length && hand->stamp[board->gap] != hand->search; head++) {
    int cell = hand->queue[head];
    for (Move move = 0; move < MOVE_COUNT; move++) {
      int next = beside(hand, cell, move);
      if (!is_open(hand, errand, next) || hand->stamp[next] == hand->search)
        continue;
      hand->stamp[next] = hand->search;
      hand->distance[next] = (uint16_t)(hand->distance[cell] + 1);
      hand->source[next] = hand->source[cell];
      hand->queue[length++] = (uint16_t)next;
    }
  }
}

/* The gap's next move along the way that was found; at its end, the one that slides the tile. */
static Move step_along(const Hand *hand, const Errand *errand) {
  int gap = hand->board.gap;
  Move move = 0;
  for (; move < MOVE_COUNT - 1; move++) {
    int next = beside(hand, gap, move);
    if (hand->distance[gap] == 0 ? next == errand->from
                                 : next >= 0 && hand->stamp[next] == hand->search &&
                                       hand->distance[next] < hand->distance[gap] &&
                                       hand->source[next] == hand->source[gap])
      break;
  }
  return move;
}

static Move turn_of(const HumanStage *stage, int gap, bool forwards) {
  bool is_far_along = gap != stage->homes[0] && gap != stage->homes[2];
  bool is_far_in = gap != stage->homes[0] && gap != stage->homes[1];
  if ((is_far_along == is_far_in) == forwards)
    return is_far_along ? Move_opposite(stage->along) : stage->along;
  return is_far_in ? Move_opposite(stage->inward) : stage->inward;
}

/* The square has 12 positions, in a ring. Going all the way round it leaves the board as it was. */
static Move shorter_turn(Board *board, const HumanStage *stage) {
  enum { RING = 12 };
  int solved_after = 0;
  for (int turns = 1; turns <= RING; turns++) {
    Board_slide(board, turn_of(stage, board->gap, true));
    if (HumanStage_is_done(stage, board))
      solved_after = turns;
  }
  return turn_of(stage, board->gap, solved_after <= RING / 2);
}

static Hand *take_up(const HumanPlan *plan, const Board *board) {
  Hand *hand = Memory_new(1, sizeof *hand);
  hand->plan = plan;
  Board_copy(&hand->board, board);
  return hand;
}

static void begin_stage(Hand *hand, int index) {
  const HumanStage *stage = &hand->plan->stages[index];
  hand->stage = index;
  for (int i = 0; i < LENGTH(hand->cells); i++)
    hand->cells[i] = i < stage->count ? Board_find(&hand->board, stage->tiles[i]) : -1;
}

static Errand present_errand(const Hand *hand) {
  const HumanStage *stage = &hand->plan->stages[hand->stage];
  return stage->count == 1 ? (Errand){AIM_HOME, hand->cells[0], stage->homes[0], -1}
                           : errand_for_pair(hand, stage);
}

static Advice advise(Hand *hand) {
  const HumanStage *stage = &hand->plan->stages[hand->stage];
  int gap = hand->board.gap;
  if (stage->count == LARGEST_STAGE) {
    Move move = shorter_turn(&hand->board, stage);
    return (Advice){hand->stage, AIM_TURN, Board_target(&hand->board, move), gap, gap, move};
  }
  Errand errand = present_errand(hand);
  find_way(hand, &errand);
  return (Advice){hand->stage, errand.aim,        errand.from,
                  errand.to,   hand->source[gap], step_along(hand, &errand)};
}

bool Advice_next(const HumanPlan *plan, const Board *board, Advice *advice) {
  int index = HumanPlan_stage_at(plan, board);
  if (index == plan->count)
    return false;
  Hand *hand = take_up(plan, board);
  begin_stage(hand, index);
  *advice = advise(hand);
  free(hand);
  return true;
}

static void make(Hand *hand, Move move, Path *path) {
  int gap = hand->board.gap;
  Board_slide(&hand->board, move);
  Path_add(path, move);
  for (int i = 0; i < LENGTH(hand->cells); i++)
    if (hand->cells[i] == hand->board.gap)
      hand->cells[i] = gap;
}

/* One search serves for as long as the errand stays the same. */
static void run_errand(Hand *hand, Path *path) {
  Errand errand = present_errand(hand);
  find_way(hand, &errand);
  for (Errand now = errand; now.aim == errand.aim && now.from == errand.from;
       now = present_errand(hand))
    make(hand, step_along(hand, &errand), path);
}

void Advice_solve(const HumanPlan *plan, const Board *board, Path *path, int *stage_ends) {
  Hand *hand = take_up(plan, board);
  for (int index = 0; index < plan->count; index++) {
    const HumanStage *stage = &plan->stages[index];
    begin_stage(hand, index);
    while (!HumanStage_is_done(stage, &hand->board))
      if (stage->count == LARGEST_STAGE)
        make(hand, shorter_turn(&hand->board, stage), path);
      else
        run_errand(hand, path);
    if (stage_ends)
      stage_ends[index] = path->length;
  }
  free(hand);
}

static void shuffle_unfinished(Board *board, const HumanPlan *plan, int first, Rng *rng) {
  uint16_t cells[BOARD_MAX_CELLS];
  int count = 0;
  for (int cell = 0; cell < Board_cells(board); cell++) {
    if (plan->stage_of[cell] < first)
      continue;
    cells[count++] = (uint16_t)cell;
    Board_swap(board, cell, cells[Rng_between(rng, 0, count - 1)]);
  }
}

int Drill_make(Board *board, const Board *goal, const HumanPlan *plan, int first, int last,
               bool stuck, Rng *rng) {
  const HumanStage *stage = &plan->stages[first];
  do {
    Board_copy(board, goal);
    shuffle_unfinished(board, plan, first, rng);
    for (int i = 0; stuck && i < 2; i++)
      Board_swap(board, Board_find(board, stage->tiles[i]), stage->homes[1 - i]);
  } while (!Board_solvable(board, goal) || HumanStage_is_done(stage, board));
  Path path = {0};
  int *ends = Memory_new((size_t)plan->count, sizeof *ends);
  Advice_solve(plan, board, &path, ends);
  int moves = ends[last];
  free(ends);
  Path_free(&path);
  return moves;
}
