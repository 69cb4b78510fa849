#include "judge/boards/board_cases.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "kliza/goal.h"
#include "kliza/text/notation.h"

enum { SIDE = 3, MOST_CASES = 40 };

static const uint16_t SOLVED[BOARD_CASE_CELLS] = {1, 2, 3, 4, 5, 6, 7, 8, GAP};

TwoWayBfs *BoardCases_solver(void) {
  Board goal;
  Board_set(&goal, SIDE, SIDE, SOLVED);
  TwoWayBfs *solver = TwoWayBfs_new(&goal);
  if (!solver)
    abort();
  return solver;
}

void BoardCase_board(const BoardCase *own, Board *board) {
  Board_set(board, SIDE, SIDE, own->tiles);
}

BoardCase BoardCase_of(TwoWayBfs *solver, const Board *board, bool wants_moves) {
  BoardCase made = {.distance = UNSOLVABLE, .wants_moves = wants_moves};
  memcpy(made.tiles, board->tiles, sizeof made.tiles);
  for (int cell = 0; cell < BOARD_CASE_CELLS; cell++)
    Buffer_printf(&made.run.input, "%c%c",
                  cell == board->gap && wants_moves ? 'X' : '0' + board->tiles[cell],
                  cell % SIDE == SIDE - 1 ? '\n' : ' ');
  Board goal;
  Board_set(&goal, SIDE, SIDE, SOLVED);
  Path path = {0};
  if (Board_solvable(board, &goal)) {
    TwoWayBfs_solve(solver, board, &path);
    made.distance = path.length;
  }
  Buffer_printf(&made.run.expected, "%d\n", made.distance);
  if (wants_moves && path.length > 0) {
    Notation_tiles(board, &path, ' ', &made.run.expected);
    Buffer_add_char(&made.run.expected, '\n');
  }
  Path_free(&path);
  return made;
}

BoardCase BoardCase_fresh(TwoWayBfs *solver, CaseList list, int distance, Rng *rng) {
  const BoardCase *cases = list.cases;
  Board board;
  for (bool is_known = true; is_known;) {
    TwoWayBfs_board_at(solver, distance,
                       Rng_between(rng, 0, TwoWayBfs_count_at(solver, distance) - 1), &board);
    is_known = false;
    for (int i = 0; i < list.count; i++)
      is_known |= memcmp(cases[i].tiles, board.tiles, sizeof SOLVED) == 0;
  }
  return BoardCase_of(solver, &board, cases->wants_moves);
}

int BoardCase_slide(Board *board, const int64_t *tiles, int count, Path *made) {
  for (int i = 0; i < count; i++) {
    Move move;
    if (tiles[i] < 1 || tiles[i] >= BOARD_CASE_CELLS ||
        Board_run_to(board, Board_find(board, (int)tiles[i]), &move) != 1)
      return i;
    Board_slide(board, move);
    if (made)
      Path_add(made, move);
  }
  return count;
}

JudgeVerdict BoardCase_rule(const Case *own, const char *output) {
  enum { ROOM = 64 };
  const BoardCase *test = (const BoardCase *)own;
  int64_t numbers[ROOM];
  int count = Case_numbers(output, NULL, INT32_MAX);
  if (count < 1 || (!test->wants_moves && count > 1))
    return JUDGE_BAD_FORMAT;
  if (Case_numbers(output, numbers, ROOM) < 0)
    return JUDGE_WRONG_ANSWER;
  if (!test->wants_moves)
    return numbers[0] == test->distance ? JUDGE_ACCEPTED : JUDGE_WRONG_ANSWER;
  if (numbers[0] == test->distance && test->distance > 0 &&
      (count == 1 || (count == 2 && numbers[1] > 9)))
    return JUDGE_BAD_FORMAT;
  Board board;
  BoardCase_board(test, &board);
  return numbers[0] == test->distance && count == test->distance + 1 &&
                 BoardCase_slide(&board, numbers + 1, count - 1, NULL) == count - 1 &&
                 memcmp(board.tiles, SOLVED, sizeof SOLVED) == 0
             ? JUDGE_ACCEPTED
             : JUDGE_WRONG_ANSWER;
}

static int wrapped_target(Move move, int gap, Wrap wrap) {
  int cell = Move_wrapped_target(move, gap, SIDE, SIDE, wrap);
  return cell >= 0 && cell < BOARD_CASE_CELLS ? cell : -1;
}

bool BoardCase_solved_by_wrapping(const BoardCase *own, Wrap wrap, const int64_t *tiles,
                                  int count) {
  Board board;
  BoardCase_board(own, &board);
  for (int i = 0; i < count; i++) {
    int from = -1;
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      int cell = wrapped_target(move, board.gap, wrap);
      from = cell >= 0 && board.tiles[cell] == tiles[i] ? cell : from;
    }
    if (from < 0)
      return false;
    Board_swap(&board, from, board.gap);
  }
  return memcmp(board.tiles, SOLVED, sizeof SOLVED) == 0;
}

/* A depth-first search, cut short where more tiles are out of place than there are moves left. */
bool BoardCase_wraps_within(const BoardCase *own, Wrap wrap, int moves) {
  enum { DEEPEST = 32 };
  struct {
    uint16_t tiles[BOARD_CASE_CELLS];
    int gap;
    Move next;
  } stack[DEEPEST + 1] = {{.gap = 0}};
  memcpy(stack[0].tiles, own->tiles, sizeof own->tiles);
  while (own->tiles[stack[0].gap] != GAP)
    stack[0].gap++;
  for (int depth = 0; depth >= 0;) {
    int astray = 0;
    for (int cell = 0; cell < BOARD_CASE_CELLS; cell++)
      astray += stack[depth].tiles[cell] != GAP && stack[depth].tiles[cell] != SOLVED[cell];
    if (astray == 0 && depth <= moves)
      return true;
    if (stack[depth].next == MOVE_COUNT || depth + astray > min_int(moves, DEEPEST)) {
      depth--;
      continue;
    }
    int target = wrapped_target(stack[depth].next++, stack[depth].gap, wrap);
    if (target < 0 || (depth > 0 && target == stack[depth - 1].gap))
      continue;
    stack[depth + 1] = stack[depth];
    depth++;
    stack[depth].tiles[stack[depth].gap] = stack[depth].tiles[target];
    stack[depth].tiles[target] = GAP;
    stack[depth].gap = target;
    stack[depth].next = MOVE_UP;
  }
  return false;
}

typedef struct {
  TwoWayBfs *solver;
  BoardCase *cases;
  int count;
  bool wants_moves;
} Maker;

static bool add(Maker *maker, const Board *board) {
  for (int i = 0; i < maker->count; i++)
    if (memcmp(maker->cases[i].tiles, board->tiles, sizeof SOLVED) == 0)
      return false;
  maker->cases[maker->count++] = BoardCase_of(maker->solver, board, maker->wants_moves);
  return true;
}

/* The nearest boards on which each way of wrapping is a short cut. */
static void add_traps(Maker *maker) {
  enum { TRAPS_EACH = 3, FARTHEST = 14 };
  for (Wrap wrap = WRAP_TO_NEXT_ROW; wrap < WRAPS; wrap++) {
    int found = 0;
    for (int distance = 1; found < TRAPS_EACH && distance <= FARTHEST; distance++) {
      for (int i = 0; found < TRAPS_EACH && i < TwoWayBfs_count_at(maker->solver, distance); i++) {
        Board board;
        BoardCase trap = {0};
        TwoWayBfs_board_at(maker->solver, distance, i, &board);
        memcpy(trap.tiles, board.tiles, sizeof trap.tiles);
        found += BoardCase_wraps_within(&trap, wrap, distance - 1) && add(maker, &board);
      }
    }
  }
}

static void add_at_random(Maker *maker, int distance, int gap, Rng *rng) {
  Board board;
  do
    TwoWayBfs_board_at(maker->solver, distance,
                       Rng_between(rng, 0, TwoWayBfs_count_at(maker->solver, distance) - 1),
                       &board);
  while ((gap >= 0 && board.gap != gap) || !add(maker, &board));
}

static bool has_one_shortest_path(TwoWayBfs *solver, Board board, int distance) {
  for (; distance > 0; distance--) {
    int ways = 0;
    Move nearer = MOVE_UP;
    for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
      if (Board_target(&board, move) < 0)
        continue;
      Board next = board;
      Path path = {0};
      Board_slide(&next, move);
      TwoWayBfs_solve(solver, &next, &path);
      ways += path.length < distance;
      nearer = path.length < distance ? move : nearer;
      Path_free(&path);
    }
    if (ways > 1)
      return false;
    Board_slide(&board, nearer);
  }
  return true;
}

/* A search that loses a board now and then, as to a clash of hashes, goes unseen wherever another
 * path is just as short. */
static void add_with_one_path(Maker *maker, int distance, Rng *rng) {
  Board board;
  do
    TwoWayBfs_board_at(maker->solver, distance,
                       Rng_between(rng, 0, TwoWayBfs_count_at(maker->solver, distance) - 1),
                       &board);
  while (!has_one_shortest_path(maker->solver, board, distance) || !add(maker, &board));
}

static int by_distance(const void *a, const void *b) {
  const BoardCase *one = a;
  const BoardCase *other = b;
  int difference =
      (one->distance < 0 ? 99 : one->distance) - (other->distance < 0 ? 99 : other->distance);
  return difference ? difference
                    : strcmp(Buffer_text(&one->run.input), Buffer_text(&other->run.input));
}

static CaseList make(uint64_t seed, bool wants_moves) {
  static const int farther[] = {13, 16, 19, 22, 24, 25, 26, 27, 28};
  Maker maker = {BoardCases_solver(), Memory_new(MOST_CASES, sizeof(BoardCase)), 0, wants_moves};
  Rng rng = {seed};
  Board board;
  for (int distance = 0; distance <= 2; distance++) {
    for (int i = 0; i < TwoWayBfs_count_at(maker.solver, distance); i++) {
      TwoWayBfs_board_at(maker.solver, distance, i, &board);
      add(&maker, &board);
    }
  }
  /* A gap on a cell of the goal's colour, as on a chessboard, is an even number of moves away. */
  for (int gap = 0; gap < BOARD_CASE_CELLS; gap++)
    add_at_random(&maker, gap % 2 ? 7 : 8, gap, &rng);
  for (int distance = 3; distance <= 5; distance++)
    add_at_random(&maker, distance, -1, &rng);
  add_traps(&maker);
  for (int i = 0; i < LENGTH(farther); i++)
    add_with_one_path(&maker, farther[i], &rng);
  for (int i = 0; i < 2; i++)
    add_at_random(&maker, 31, -1, &rng);
  for (int i = 0; i < 4 && !wants_moves; i++) {
    Board_set(&board, SIDE, SIDE, maker.cases[i * i].tiles);
    Board_swap(&board, Board_find(&board, 7), Board_find(&board, 8));
    add(&maker, &board);
  }
  qsort(maker.cases, (size_t)maker.count, sizeof(BoardCase), by_distance);
  TwoWayBfs_free(maker.solver);
  return (CaseList){maker.cases, maker.count};
}

CaseList BoardCases_with_moves(uint64_t seed) {
  return make(seed, true);
}

CaseList BoardCases_count_only(uint64_t seed) {
  return make(seed, false);
}
