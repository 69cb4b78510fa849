#include "kliza/solve/large.h"

#include "base/threads.h"
#include "kliza/goal.h"
#include "kliza/solve/beam.h"
#include "kliza/solve/reduction.h"
#include "kliza/solve/two_way_bfs.h"

enum {
  STYLES = 2,
  WORK = 12000000, /* the beam's width, times the cells, times the rows plus columns */
  WIDEST = 44000,
  SMALL_CELLS = 6,
};

typedef struct {
  Board board;
  Progress *progress;
  atomic_int next_style;
  Path paths[STYLES];
} Race;

static BeamStyle style_for(const Board *board, int index) {
  int width = min_int(WORK / (Board_cells(board) * (board->rows + board->columns)), WIDEST);
  bool small = Board_cells(board) < 50;
  return index == 0 ? (BeamStyle){width, small ? 3 : 1, small ? 10 : 0} : (BeamStyle){width, 2, 0};
}

/* Where the beam stalls, the outer line is nearly right: it is finished tile by tile, and the beam
 * goes on with the rest. */
static void finish(Board *board, BeamStyle style, Path *path, Progress *progress) {
  for (Board goal; !Progress_cancelled(progress); Reduction_peel(board, path)) {
    Goal_make(&goal, GOAL_STANDARD, board->rows, board->columns);
    TwoWayBfs *bfs = Board_cells(board) <= SMALL_CELLS ? TwoWayBfs_new(&goal) : NULL;
    if (bfs) {
      TwoWayBfs_solve(bfs, board, path);
      TwoWayBfs_free(bfs);
      return;
    }
    Beam_advance(board, style, path, progress);
    if (Board_equal(board, &goal) || Board_cells(board) == 4)
      return;
  }
}

static void *run_styles(void *context) {
  Race *race = context;
  for (int index; (index = atomic_fetch_add(&race->next_style, 1)) < STYLES;) {
    Board board;
    Board_copy(&board, &race->board);
    finish(&board, style_for(&board, index), &race->paths[index], race->progress);
  }
  return NULL;
}

static void solve_standard(const Board *board, int threads, Path *path, Progress *progress) {
  Race race = {.progress = progress};
  Board_copy(&race.board, board);
  while (Board_cells(&race.board) > BEAM_MOST_CELLS && !Progress_cancelled(progress)) {
    int before = path->length;
    Reduction_peel(&race.board, path);
    Progress_add(progress, path->length - before);
  }
  Threads_share(min_int(threads, STYLES), run_styles, &race);
  const Path *best = &race.paths[race.paths[1].length < race.paths[0].length];
  Path_add_all(path, best->moves, best->length);
  for (int index = 0; index < STYLES; index++)
    Path_free(&race.paths[index]);
}

typedef struct {
  bool rows, columns;
} Flips;

static void flip(Board *board, Flips flips) {
  for (int cell = 0; cell < Board_cells(board); cell++) {
    int row = flips.rows ? board->rows - 1 - cell / board->columns : cell / board->columns;
    int column = flips.columns ? board->columns - 1 - cell % board->columns : cell % board->columns;
    if (row * board->columns + column > cell)
      Board_swap(board, cell, row * board->columns + column);
  }
}

/* Any goal becomes the standard one: flip it so that its gap is nearest the last cell, walk the gap
 * there, and rename the tiles. The walk is undone at the end of the solution. */
void Large_solve(const Board *board, const Board *goal, int threads, Path *path,
                 Progress *progress) {
  Flips flips = {2 * (goal->gap / goal->columns) < goal->rows - 1,
                 2 * (goal->gap % goal->columns) < goal->columns - 1};
  Board start;
  Board end;
  Board_copy(&start, board);
  Board_copy(&end, goal);
  flip(&start, flips);
  flip(&end, flips);
  Path walk = {0};
  while (end.gap != Board_cells(&end) - 1) {
    Path_add(&walk, Board_target(&end, MOVE_DOWN) >= 0 ? MOVE_DOWN : MOVE_RIGHT);
    Board_slide(&end, walk.moves[walk.length - 1]);
  }
  Homes homes;
  Board_homes(&end, &homes);
  for (int cell = 0; cell < Board_cells(&start); cell++)
    if (cell != start.gap)
      start.tiles[cell] = (uint16_t)(homes.cell[start.tiles[cell]] + 1);
  Path flipped = {0};
  solve_standard(&start, threads, &flipped, progress);
  for (int i = walk.length - 1; i >= 0; i--)
    Path_add(&flipped, Move_opposite(walk.moves[i]));
  for (int i = 0; i < flipped.length; i++) {
    Move move = flipped.moves[i];
    Path_add_or_cancel(path, (move < MOVE_LEFT ? flips.rows : flips.columns) ? Move_opposite(move)
                                                                             : move);
  }
  Path_free(&flipped);
  Path_free(&walk);
}
