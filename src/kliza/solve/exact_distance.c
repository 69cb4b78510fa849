#include "kliza/solve/exact_distance.h"

#include "base/i18n.h"
#include "base/threads.h"
#include "kliza/solve/far_boards.h"
#include "kliza/solve/optimal.h"
#include "kliza/solve/solver.h"

enum {
  MOST_CLIMBING_TRIES = 1500,
  /* On a 4x4, a climb to the first of these is quick, and one to the second needs the largest
     tables. */
  LONGEST_QUICK_CLIMB = 62,
  LONG_CLIMB = 69,
};

/* While every move takes a tile away from home, the moves made are exactly the distance. */
static void walk_outwards(Board *board, const Board *goal, int distance, Rng *rng, Path *path) {
  enum { MOST_TRIES = 2000000 };
  Homes homes;
  Board_homes(goal, &homes);
  Board_copy(board, goal);
  for (int tries = 0, dead_ends = 0; path->length < distance && tries < MOST_TRIES; tries++) {
    Move outwards[MOVE_COUNT];
    int count = 0;
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int cell = Board_target(board, move);
      int home = cell < 0 ? 0 : homes.cell[board->tiles[cell]];
      if (cell >= 0 && Board_span(board, board->gap, home) > Board_span(board, cell, home))
        outwards[count++] = move;
    }
    if (count > 0) {
      Move move = outwards[Rng_between(rng, 0, count - 1)];
      Board_slide(board, move);
      Path_add(path, move);
      continue;
    }
    /* Mostly a short retreat, and ever more rarely a long one. */
    dead_ends++;
    int kept = max_int(path->length - 2 * (dead_ends & -dead_ends), 0);
    Path_walk(path, board, path->length, kept);
    path->length = kept;
  }
}

/* A climb goes back and forth among few boards, so it remembers their distances. */
typedef struct {
  Optimal optimal;
  uint64_t hashes[MOST_CLIMBING_TRIES];
  int distances[MOST_CLIMBING_TRIES];
  int count;
} Climb;

/* The distance of a board next to one at `reached`, or -1 if cancelled. It is one less or one more,
 * so a single round of search tells which. */
static int neighbours_distance(Climb *climb, const Board *board, const Board *goal, int reached,
                               Progress *progress) {
  uint64_t hash = Board_hash(board);
  for (int i = 0; i < climb->count; i++)
    if (climb->hashes[i] == hash)
      return climb->distances[i];
  Solution solution = {.lower_bound = reached - 1};
  SolveStatus status = Optimal_solve(&climb->optimal, board, goal, reached, &solution, progress);
  Path_free(&solution.path);
  climb->hashes[climb->count] = hash;
  return climb->distances[climb->count++] = status == SOLVE_DONE ? solution.lower_bound : -1;
}

/* From a board at distance `reached`, asks the solver which moves lead farther out. */
static bool climb_to(Board *board, const Board *goal, int reached, const Scramble *scramble,
                     Rng *rng, Progress *progress) {
  int distance = scramble->distance;
  bool is_long = goal->rows == goal->columns && distance >= LONG_CLIMB;
  Climb climb = {
      .optimal = {.threads = scramble->threads > 0 ? scramble->threads : Threads_available(),
                  .first_grade = is_long ? PATTERN_GRADES - 1 : 0,
                  .length_only = true}};
  for (int tries = 0, failures = 0; reached != distance && tries < MOST_CLIMBING_TRIES;) {
    Move move = (Move)Rng_between(rng, MOVE_UP, MOVE_RIGHT);
    if (Board_target(board, move) < 0)
      continue;
    tries++;
    Board_slide(board, move);
    int found = neighbours_distance(&climb, board, goal, reached, progress);
    if (found < 0)
      break;
    if (found < reached && ++failures % 4 != 0)
      Board_slide(board, Move_opposite(move));
    else
      reached = found;
  }
  Optimal_reset(&climb.optimal);
  return reached == distance;
}

static bool walk_and_climb(Board *board, const Board *goal, const Scramble *scramble, Rng *rng,
                           Progress *progress) {
  int distance = scramble->distance;
  Path path = {0};
  walk_outwards(board, goal, distance, rng, &path);
  int reached = path.length;
  Path_free(&path);
  /* By cells: the farthest board of any shape with that many, from the 2x6 to the 2x8. */
  static const int farthest[SOLVER_EXACT_CELLS + 1] = {
      [12] = 80, [14] = 108, [15] = 84, [16] = 140};
  int cells = Board_cells(goal);
  bool absurd = cells > SOLVER_EXACT_CELLS ||
                distance > (goal->rows == goal->columns ? FARTHEST_4X4 : farthest[cells]);
  return reached == distance ||
         (!absurd && climb_to(board, goal, reached, scramble, rng, progress));
}

bool ExactDistance_follows_seed(const Board *goal, const Scramble *scramble) {
  return scramble->kind != SCRAMBLE_DISTANCE || scramble->seed_matters ||
         scramble->distance <= LONGEST_QUICK_CLIMB || !FarBoards_cover(goal, scramble->distance);
}

bool ExactDistance_reach(Board *board, const Board *goal, Scramble *scramble, Rng *rng,
                         Progress *progress, Error *error) {
  int distance = scramble->distance;
  if (ExactDistance_follows_seed(goal, scramble) &&
      walk_and_climb(board, goal, scramble, rng, progress))
    return true;
  if (!FarBoards_cover(goal, distance) || Progress_cancelled(progress))
    return Error_set(
        error,
        P_("found no %dx%d board proved to be %d move from the goal; try a smaller distance",
           "found no %dx%d board proved to be %d moves from the goal; try a smaller distance",
           distance),
        goal->rows, goal->columns, distance);
  scramble->seed_matters = false;
  FarBoards_make(board, goal, distance, Rng_between(rng, 0, FAR_PATHS - 1));
  return true;
}
