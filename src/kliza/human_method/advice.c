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
} HumanSolver;

/* One step of the method: a tile is to be taken one cell nearer somewhere, without moving the
 * one that is held. */
typedef struct {
  Aim aim;
  int from, to;
  int held; /* a cell, or -1 */
} Subgoal;

static int beside(const HumanSolver *solver, int cell, Move move) {
  return Move_target(move, cell, solver->board.rows, solver->board.columns);
}

static bool is_open(const HumanSolver *solver, const Subgoal *subgoal, int cell) {
  return cell >= 0 && solver->plan->stage_of[cell] >= solver->stage && cell != subgoal->from &&
         cell != subgoal->held;
}

/* The last two tiles of a line go in together: the first is parked in the corner and the second
 * just behind it, and two slides roll both home. The cases are tested from the most advanced, so
 * the position alone says which step is next. */
static Subgoal subgoal_for_pair(const HumanSolver *solver, const HumanStage *stage) {
  int first = solver->cells[0];
  int second = solver->cells[1];
  int gap = solver->board.gap;
  int home = stage->homes[0];
  int corner = stage->homes[1];
  int behind_home = beside(solver, home, stage->inward);
  int behind_corner = beside(solver, corner, stage->inward);
  if (first == home && second == behind_corner && gap == corner)
    return (Subgoal){AIM_ROLL_SECOND, second, corner, first};
  if (first == home && (second == behind_home || second == behind_corner))
    return (Subgoal){AIM_CLEAR, second, beside(solver, second, stage->inward), first};
  if (first != corner)
    return (Subgoal){AIM_CORNER, first, corner, -1};
  if (second == behind_corner)
    return (Subgoal){AIM_ROLL_FIRST, first, home, second};
  if (second == home)
    return (Subgoal){AIM_UNSTICK, second, behind_home, first};
  if (second == behind_home && gap == home)
    return (Subgoal){AIM_LET_GAP_OUT, first, home, -1};
  return (Subgoal){AIM_BEHIND, second, behind_corner, first};
}

/* Searches from the cells that would take the tile nearer, until it meets the gap. */
static void find_gap_route(HumanSolver *solver, const Subgoal *subgoal) {
  const Board *board = &solver->board;
  int length = 0;
  solver->search++;
  /* A tie goes to the longer side of the journey: a zigzag takes 3 moves a cell, and a line 5. */
  int rise = abs(subgoal->from / board->columns - subgoal->to / board->columns);
  int first = 2 * rise < Board_span(board, subgoal->from, subgoal->to) ? MOVE_LEFT : MOVE_UP;
  for (int i = 0; i < MOVE_COUNT; i++) {
    int cell = beside(solver, subgoal->from, (Move)((first + i) % MOVE_COUNT));
    if (!is_open(solver, subgoal, cell) ||
        Board_span(board, cell, subgoal->to) > Board_span(board, subgoal->from, subgoal->to))
      continue;
    solver->stamp[cell] = solver->search;
    solver->distance[cell] = 0;
    solver->queue[length++] = solver->source[cell] = (uint16_t)cell;
  }
  for (int head = 0; head < length && solver->stamp[board->gap] != solver->search; head++) {
    int cell = solver->queue[head];
    for (Move move = 0; move < MOVE_COUNT; move++) {
      int next = beside(solver, cell, move);
      if (!is_open(solver, subgoal, next) || solver->stamp[next] == solver->search)
        continue;
      solver->stamp[next] = solver->search;
      solver->distance[next] = (uint16_t)(solver->distance[cell] + 1);
      solver->source[next] = solver->source[cell];
      solver->queue[length++] = (uint16_t)next;
    }
  }
}

/* The gap's next move along the way that was found; at its end, the one that slides the tile. */
static Move step_along(const HumanSolver *solver, const Subgoal *subgoal) {
  int gap = solver->board.gap;
  Move move = 0;
  for (; move < MOVE_COUNT - 1; move++) {
    int next = beside(solver, gap, move);
    if (solver->distance[gap] == 0 ? next == subgoal->from
                                   : next >= 0 && solver->stamp[next] == solver->search &&
                                         solver->distance[next] < solver->distance[gap] &&
                                         solver->source[next] == solver->source[gap])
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

static HumanSolver *new_solver(const HumanPlan *plan, const Board *board) {
  HumanSolver *solver = Memory_new(1, sizeof *solver);
  solver->plan = plan;
  Board_copy(&solver->board, board);
  return solver;
}

static void begin_stage(HumanSolver *solver, int index) {
  const HumanStage *stage = &solver->plan->stages[index];
  solver->stage = index;
  for (int i = 0; i < LENGTH(solver->cells); i++)
    solver->cells[i] = i < stage->count ? Board_find(&solver->board, stage->tiles[i]) : -1;
}

static Subgoal current_subgoal(const HumanSolver *solver) {
  const HumanStage *stage = &solver->plan->stages[solver->stage];
  return stage->count == 1 ? (Subgoal){AIM_HOME, solver->cells[0], stage->homes[0], -1}
                           : subgoal_for_pair(solver, stage);
}

static Advice advise(HumanSolver *solver) {
  const HumanStage *stage = &solver->plan->stages[solver->stage];
  int gap = solver->board.gap;
  if (stage->count == LARGEST_STAGE) {
    Move move = shorter_turn(&solver->board, stage);
    return (Advice){solver->stage, AIM_TURN, Board_target(&solver->board, move), gap, gap, move};
  }
  Subgoal subgoal = current_subgoal(solver);
  find_gap_route(solver, &subgoal);
  return (Advice){solver->stage, subgoal.aim,         subgoal.from,
                  subgoal.to,    solver->source[gap], step_along(solver, &subgoal)};
}

bool Advice_next(const HumanPlan *plan, const Board *board, Advice *advice) {
  int index = HumanPlan_stage_at(plan, board);
  if (index == plan->count)
    return false;
  HumanSolver *solver = new_solver(plan, board);
  begin_stage(solver, index);
  *advice = advise(solver);
  free(solver);
  return true;
}

static void make_move(HumanSolver *solver, Move move, Path *path) {
  int gap = solver->board.gap;
  Board_slide(&solver->board, move);
  Path_add(path, move);
  for (int i = 0; i < LENGTH(solver->cells); i++)
    if (solver->cells[i] == solver->board.gap)
      solver->cells[i] = gap;
}

/* One search serves for as long as the subgoal stays the same. */
static void reach_subgoal(HumanSolver *solver, Path *path) {
  Subgoal subgoal = current_subgoal(solver);
  find_gap_route(solver, &subgoal);
  for (Subgoal now = subgoal; now.aim == subgoal.aim && now.from == subgoal.from;
       now = current_subgoal(solver))
    make_move(solver, step_along(solver, &subgoal), path);
}

void Advice_solve(const HumanPlan *plan, const Board *board, Path *path, int *stage_ends) {
  HumanSolver *solver = new_solver(plan, board);
  for (int index = 0; index < plan->count; index++) {
    const HumanStage *stage = &plan->stages[index];
    begin_stage(solver, index);
    while (!HumanStage_is_done(stage, &solver->board))
      if (stage->count == LARGEST_STAGE)
        make_move(solver, shorter_turn(&solver->board, stage), path);
      else
        reach_subgoal(solver, path);
    if (stage_ends)
      stage_ends[index] = path->length;
  }
  free(solver);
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
