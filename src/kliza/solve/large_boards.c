#include "kliza/solve/large_boards.h"

#include <string.h>

#include "base/threads.h"
#include "kliza/goal.h"
#include "kliza/solve/beam.h"
#include "kliza/solve/two_way_bfs.h"

/* The line being solved is called the top row here; for a column, the two axes trade places. */
typedef struct {
  Board *board;
  Path *path;
  int length;
  int along, inwards; /* steps between cells */
  bool locked[BOARD_MAX_CELLS];
  uint8_t arrived_by[BOARD_MAX_CELLS]; /* during routing: a Move + 1 */
  uint16_t queue[BOARD_MAX_CELLS];
} LineSolver;

enum { CORNER_CELLS = 6, CORNER_STATES = CORNER_CELLS * CORNER_CELLS * CORNER_CELLS };

static void slide(const LineSolver *solver, Move move) {
  Board_slide(solver->board, move);
  Path_add_or_cancel(solver->path, move);
}

static int index_among(const int *cells, int count, int cell) {
  while (--count >= 0 && cells[count] != cell) {
  }
  return count;
}

/* Takes the gap to the nearest of the targets, around the locked cells. */
static void route_gap(LineSolver *solver, const int *targets, int target_count) {
  const Board *board = solver->board;
  int tail = 0;
  int cell = solver->queue[tail++] = (uint16_t)board->gap;
  solver->arrived_by[cell] = 1;
  for (int head = 1; index_among(targets, target_count, cell) < 0; cell = solver->queue[head++]) {
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int next = Move_target(move, cell, board->rows, board->columns);
      if (next < 0 || solver->locked[next] || solver->arrived_by[next])
        continue;
      solver->arrived_by[next] = (uint8_t)(move + 1);
      solver->queue[tail++] = (uint16_t)next;
    }
  }
  uint8_t moves[BOARD_MAX_CELLS];
  int count = 0;
  for (; cell != board->gap; cell -= Move_offset(moves[count++], board->columns))
    moves[count] = solver->arrived_by[cell] - 1;
  while (tail > 0)
    solver->arrived_by[solver->queue[--tail]] = 0;
  while (count > 0)
    slide(solver, moves[--count]);
}

/* Moves the tile in `cell` one nearer to `target`, whichever way is quicker, and returns its new
 * cell. That makes it go diagonally, which takes three moves a cell instead of five. */
static int move_tile_nearer(LineSolver *solver, int cell, int target) {
  const Board *board = solver->board;
  int nearer[MOVE_COUNT];
  int count = 0;
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
    int next = Move_target(move, cell, board->rows, board->columns);
    if (next >= 0 && !solver->locked[next] &&
        Board_span(board, next, target) < Board_span(board, cell, target))
      nearer[count++] = next;
  }
  solver->locked[cell] = true;
  route_gap(solver, nearer, count);
  solver->locked[cell] = false;
  int arrived = board->gap;
  Move move;
  Board_run_to(board, cell, &move);
  slide(solver, move);
  return arrived;
}

static void move_tile_to(LineSolver *solver, int tile, int target) {
  for (int cell = Board_find(solver->board, tile); cell != target;)
    cell = move_tile_nearer(solver, cell, target);
  solver->locked[target] = true;
}

/* With both tiles and the gap among the corner's six cells, a tiny BFS from the finish does the
 * rest. */
static void solve_corner(const LineSolver *solver, const int *corner, int first_tile,
                         int second_tile) {
  const Board *board = solver->board;
  uint8_t next_move[CORNER_STATES] = {0}; /* a Move + 1, or past that when finished */
  int queue[CORNER_STATES];
  int tail = 0;
  for (int gap = 2; gap < CORNER_CELLS; gap++)
    next_move[queue[tail++] = CORNER_CELLS + gap] = MOVE_COUNT + 1;
  for (int head = 0; head < tail; head++) {
    int first = queue[head] / CORNER_CELLS / CORNER_CELLS;
    int second = queue[head] / CORNER_CELLS % CORNER_CELLS;
    int gap = queue[head] % CORNER_CELLS;
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int to = index_among(corner, CORNER_CELLS,
                           Move_target(move, corner[gap], board->rows, board->columns));
      int state = ((first == to ? gap : first) * CORNER_CELLS + (second == to ? gap : second)) *
                      CORNER_CELLS +
                  to;
      if (to >= 0 && !next_move[state])
        next_move[queue[tail++] = state] = (uint8_t)(Move_opposite(move) + 1);
    }
  }
  const int tiles[] = {first_tile, second_tile, GAP};
  for (;;) {
    int state = 0;
    for (int i = 0; i < LENGTH(tiles); i++)
      state = state * CORNER_CELLS +
              max_int(index_among(corner, CORNER_CELLS, Board_find(board, tiles[i])), 0);
    if (next_move[state] > MOVE_COUNT)
      return;
    slide(solver, (Move)(next_move[state] - 1));
  }
}

/* The last two of a line cannot be placed one after the other: the last could only get in by
 * moving its neighbour. So both are brought into the 3x2 corner, and solved there together. */
static void place_last_two(LineSolver *solver) {
  const Board *board = solver->board;
  int corner[CORNER_CELLS];
  for (int i = 0; i < CORNER_CELLS; i++)
    corner[i] = (solver->length - 2 + i % 2) * solver->along + i / 2 * solver->inwards;
  int first_tile = corner[0] + 1;
  int second_tile = corner[1] + 1;
  if (board->tiles[corner[0]] == first_tile && board->tiles[corner[1]] == second_tile)
    return;
  move_tile_to(solver, first_tile, corner[1]);
  int cell = Board_find(board, second_tile);
  while (index_among(corner, CORNER_CELLS, cell) < 0)
    cell = move_tile_nearer(solver, cell, corner[3]);
  solver->locked[cell] = true;
  route_gap(solver, corner, CORNER_CELLS);
  solve_corner(solver, corner, first_tile, second_tile);
}

static void drop_line(Board *board, bool top_row) {
  int columns = board->columns;
  int count = 0;
  for (int cell = 0; cell < Board_cells(board); cell++) {
    int tile = board->tiles[cell];
    if (top_row ? cell >= columns : cell % columns > 0)
      board->tiles[count++] = (uint16_t)(tile == GAP ? GAP
                                         : top_row   ? tile - columns
                                                     : tile - (tile - 1) / columns - 1);
  }
  Board_set(board, board->rows - top_row, columns - !top_row, board->tiles);
}

void Reduction_solve_line(Board *board, Path *path) {
  bool top_row = board->rows >= board->columns;
  LineSolver solver = {.board = board,
                       .path = path,
                       .length = top_row ? board->columns : board->rows,
                       .along = top_row ? 1 : board->columns,
                       .inwards = top_row ? board->columns : 1};
  for (int i = 0; i < solver.length - 2; i++)
    move_tile_to(&solver, i * solver.along + 1, i * solver.along);
  place_last_two(&solver);
  drop_line(board, top_row);
}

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
} BeamRuns;

static BeamStyle style_for(const Board *board, int index) {
  int width = min_int(WORK / (Board_cells(board) * (board->rows + board->columns)), WIDEST);
  bool small = Board_cells(board) < 50;
  return index == 0 ? (BeamStyle){width, small ? 3 : 1, small ? 10 : 0} : (BeamStyle){width, 2, 0};
}

/* Where the beam stalls, the outer line is nearly right: it is finished tile by tile, and the beam
 * goes on with the rest. */
static void solve_with_beam(Board *board, BeamStyle style, Path *path, Progress *progress) {
  for (Board goal; !Progress_cancelled(progress); Reduction_solve_line(board, path)) {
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
  BeamRuns *runs = context;
  for (int index; (index = atomic_fetch_add(&runs->next_style, 1)) < STYLES;) {
    Board board;
    Board_copy(&board, &runs->board);
    solve_with_beam(&board, style_for(&board, index), &runs->paths[index], runs->progress);
  }
  return NULL;
}

static void solve_standard(const Board *board, int threads, Path *path, Progress *progress) {
  BeamRuns runs = {.progress = progress};
  Board_copy(&runs.board, board);
  while (Board_cells(&runs.board) > BEAM_MOST_CELLS && !Progress_cancelled(progress)) {
    int before = path->length;
    Reduction_solve_line(&runs.board, path);
    Progress_add(progress, path->length - before);
  }
  Threads_share(min_int(threads, STYLES), run_styles, &runs);
  const Path *best = &runs.paths[runs.paths[1].length < runs.paths[0].length];
  Path_add_all(path, best->moves, best->length);
  for (int index = 0; index < STYLES; index++)
    Path_free(&runs.paths[index]);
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
void LargeBoard_solve(const Board *board, const Board *goal, int threads, Path *path,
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
