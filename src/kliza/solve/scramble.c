#include "kliza/solve/scramble.h"

#include <string.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "kliza/solve/optimal_solver.h"
#include "kliza/solve/solver.h"
#include "kliza/solve/two_way_bfs.h"

enum { SIDE = 4 };

/* The gap's moves, from the bottom right corner: this solver's answers to the 17, backwards. */
static const char PATHS[FAR_PATHS / 2][FARTHEST_4X4 + 1] = {
    "LUULLDRRRULDDLUURULLDDDRULURDRRUULLDDRUULLDDRRURDLDRUUULLDRDDLLURULDRRRULLDDLUUU",
    "ULDLLUUURRRDDDLLUURDDLLUUURRDRDLLLUURRRDDDLULLUURRRDDLLDRRULLURDDLLUURURDDDLLUUU",
    "ULDLLUUURDRRDDLLLUURRDDLLUURURRDDLDLLUUURRDDLUURRDDDLLUULURRRDDDLLLURUURDDLDLUUU",
    "LLUUULDDDRUURRDDLLULURURRDDLLURRDLLLUURRDRDDLULUURRDDDLLLURDLUURRDLLUURRDDLDLUUU",
    "ULLUURDRDLDLLURRULDDLUURDRULULDRURRDLURDDLDRULDLLURURDDLUUURDDDLLURUURDRDDLLLUUU",
    "UULULLDDDRRUUURDLLULDDDRRURULLLDDRRUULLDDRRRULDRUULLURRDLDLUULDRRULDRDLLURDDLUUU",
    "ULDLULUURRRDDDLLLUUURRDDLLUURRDDLDRULUURRDDLLLUURRRDDDLULDLUURURRDDLLUURDDDLLUUU",
    "LLLUUURRDLDDLUUURRRDDDLULLUURRRDDLLDRUURDDLULLUURRDDLDLUUURRRDDLDLLUUURRDLDDLUUU",
    "ULULDRDLURUULDLDRURRULLLDDDRUUULDDRURRDLLURRDLDRULDLUULDRRULDRRUULDDRUULLDDDLUUU",
    "LLLUURRRDDLLLUURRDLUULDDRUURRDDLDLUUURDRDLDLUUURDRDDLLLUURURRDDDLLULUURRDDLDLUUU",
    "LUURDDLULUURRDDLLURRDLLULURRDLLDRUURRDLDLDLURDRRULLURDDRUULLLDRRULLURRRDLLDDLUUU",
    "LLLUURURDRDDLLLUUURRRDDLLURRDLLULDRUURDRDDLLUUURRDDDLLLUURRRDDLLULUURRRDDLLDLUUU",
    "ULDLLUURRULDDDLUUURDRDLULDRURDRULURDLULDRDRDLLURDLLUURRDRDLLURRULLDLUURDRDLDLUUU",
    "ULLURRDLLDLUURURRDDLDLLUUURDRDDRULDLLURULDRUURDDLUURDRDLDRULLULURRRDDLDLLURDLUUU",
    "LLLUURULDRURDRDDLLUURURDDDLLUURRDDLLULDRUULURRDLURRDDDLLUULDRRULLURRRDDLULDDLUUU",
    "LLLUURULDRURRDDDLLUURRDDLLUUURRDDDLLULDRUUURRDDDLLUULURRDLLDRRULLURRRDDLULDDLUUU",
    "UULULDRDLLURRDRULURDLULDDRDLLUUURDLDRURDDLUURDRDLLLURRRDLLURURDLUURDDLUULDDDLUUU",
};

bool FarBoards_cover(const Board *goal, int distance) {
  return goal->rows == SIDE && goal->columns == SIDE && goal->gap / SIDE % (SIDE - 1) == 0 &&
         goal->gap % SIDE % (SIDE - 1) == 0 && distance <= FARTHEST_4X4;
}

void FarBoards_make(Board *board, const Board *goal, int distance, int path) {
  const char *letters = path % 2 ? "LRUD" : "UDLR";
  Board_copy(board, goal);
  for (int i = 0; i < distance; i++) {
    Move move = (Move)(strchr(letters, PATHS[path / 2][i]) - letters);
    bool is_flipped = (move < MOVE_LEFT ? goal->gap / SIDE : goal->gap % SIDE) == 0;
    Board_slide(board, is_flipped ? Move_opposite(move) : move);
  }
}

enum {
  MOST_CLIMBING_TRIES = 1500,
  /* On a 4x4, a climb to the first of these is quick, and one to the second outgrows the
     smallest tables. */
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
  OptimalSolver optimal;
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
  SolveStatus status =
      OptimalSolver_solve(&climb->optimal, board, goal, reached, &solution, progress);
  Path_free(&solution.path);
  climb->hashes[climb->count] = hash;
  return climb->distances[climb->count++] = status == SOLVE_DONE ? solution.lower_bound : -1;
}

/* Hill climbing from a board at distance `reached`: a random move is kept if the solver says
 * that it leads farther out. Every fourth move inwards is kept too, to get off a local maximum. */
static bool climb_to(Board *board, const Board *goal, int reached, const Scramble *scramble,
                     Rng *rng, Progress *progress) {
  int distance = scramble->distance;
  bool is_long = goal->rows == goal->columns && distance >= LONG_CLIMB;
  Climb climb = {
      .optimal = {.threads = scramble->threads > 0 ? scramble->threads : Threads_available(),
                  .first_grade = is_long ? 1 : 0,
                  .length_only = true,
                  .spares_memory = true}};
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
  OptimalSolver_reset(&climb.optimal);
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

/* A board at an exact distance, where there are too many boards for a table of them all. Random
 * moves will not do, since there is usually a shorter way back. So it walks while Manhattan
 * distance proves each move to lead outwards, then climbs with the solver as the judge of each
 * move. A far 4x4 can instead be taken from a known shortest path. */
static bool reach_distance(Board *board, const Board *goal, Scramble *scramble, Rng *rng,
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

/* A Fisher-Yates shuffle, with its parity mended. */
void Scramble_uniform(Board *board, const Board *goal, Rng *rng) {
  do {
    Board_copy(board, goal);
    for (int cell = Board_cells(board) - 1; cell > 0; cell--)
      Board_swap(board, cell, Rng_between(rng, 0, cell));
    /* Swapping tiles 1 and 2 pairs each unsolvable board with one solvable board. */
    if (!Board_solvable(board, goal))
      Board_swap(board, Board_find(board, 1), Board_find(board, 2));
  } while (Board_equal(board, goal));
}

static bool pick_from_table(Board *board, const Board *goal, const Scramble *scramble, Rng *rng,
                            Error *error) {
  /* In hundredths of the greatest distance: on a 3x3, 6 to 10, 14 to 18 and 24 to 28 moves. */
  static const int bands[][2] = {
      [SCRAMBLE_EASY] = {20, 33}, [SCRAMBLE_MEDIUM] = {46, 59}, [SCRAMBLE_HARD] = {78, 91}};
  TwoWayBfs *bfs = TwoWayBfs_new(goal);
  if (!bfs)
    return Error_out_of_memory(error);
  int distance = scramble->distance;
  if (scramble->kind != SCRAMBLE_DISTANCE) {
    int diameter = TwoWayBfs_diameter(bfs);
    distance = Rng_between(rng, diameter * bands[scramble->kind][0] / 100,
                           diameter * bands[scramble->kind][1] / 100);
  }
  int count = TwoWayBfs_count_at(bfs, distance);
  if (count > 0)
    TwoWayBfs_board_at(bfs, distance, Rng_between(rng, 0, count - 1), board);
  else
    Error_set(error,
              P_("no %dx%d board is %d move from this goal; the farthest is %d",
                 "no %dx%d board is %d moves from this goal; the farthest is %d", distance),
              goal->rows, goal->columns, distance, TwoWayBfs_diameter(bfs));
  TwoWayBfs_free(bfs);
  return count > 0;
}

static void wander(Board *board, const Board *goal, int moves, Rng *rng) {
  Board_copy(board, goal);
  for (Move last = MOVE_COUNT; moves > 0 || Board_equal(board, goal);) {
    Move move = (Move)Rng_between(rng, MOVE_UP, MOVE_RIGHT);
    if (Board_target(board, move) < 0 || Move_opposite(move) == last)
      continue;
    Board_slide(board, move);
    last = move;
    moves--;
  }
}

static void pick_hardest(Board *board, const Board *goal, Rng *rng) {
  enum { CANDIDATES = 20 };
  Homes homes;
  Board_homes(goal, &homes);
  for (int i = 0, farthest = 0; i < CANDIDATES; i++) {
    Board candidate;
    Scramble_uniform(&candidate, goal, rng);
    int distance = Board_manhattan(&candidate, &homes);
    if (distance > farthest)
      Board_copy(board, &candidate);
    farthest = max_int(farthest, distance);
  }
}

bool Scramble_make(Board *board, const Board *goal, Scramble *scramble, Rng *rng,
                   Progress *progress, Error *error) {
  int cells = Board_cells(goal);
  if (scramble->kind == SCRAMBLE_RANDOM)
    Scramble_uniform(board, goal, rng);
  else if (scramble->kind == SCRAMBLE_DAILY)
    Scramble_uniform(board, goal, &(Rng){Rng_mix((uint64_t)scramble->day)});
  else if (cells <= TWO_WAY_BFS_MOST_CELLS)
    return pick_from_table(board, goal, scramble, rng, error);
  else if (scramble->kind == SCRAMBLE_DISTANCE)
    return reach_distance(board, goal, scramble, rng, progress, error);
  else if (scramble->kind == SCRAMBLE_HARD)
    pick_hardest(board, goal, rng);
  else
    wander(board, goal,
           scramble->kind == SCRAMBLE_EASY ? cells : cells * (goal->rows + goal->columns) / 3, rng);
  return true;
}
