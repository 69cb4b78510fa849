#include "screens/recordings.h"

#include <stdlib.h>
#include <string.h>

#include "addons/watch.h"
#include "base/memory.h"
#include "kliza/goal.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"
#include "screens/driver.h"

static Recording blank(const PuzzleType *puzzle) {
  Recording recording = {.puzzle = puzzle, .language = "Python"};
  for (int line = 1; line <= 60; line++)
    Buffer_printf(&recording.source, "\tcode %d;\r\n", line);
  return recording;
}

void set_output(Recording *recording, const char *output) {
  Buffer_clear(&recording->output);
  Buffer_add_text(&recording->output, output);
}

typedef struct {
  Recording recording;
  unsigned style;
  bool marked[20][20];
  Spot path[PIECE_CELLS + 1];
  int32_t best, largest;
} GridProgram;

/* Each kind of event has its own line: 5, 10, 15 and so on. */
static void emit(GridProgram *program, WatchKind kind, int depth, const Spot *cells, int count) {
  Recording_add(&program->recording,
                (WatchEvent){.kind = (uint8_t)kind,
                             .cell_count = (uint16_t)count,
                             .line = 5 * ((int)kind + 1),
                             .depth = depth},
                cells);
}

static int32_t sum_of(const GridProgram *program, const Spot *cells, int count) {
  int32_t sum = 0;
  for (int i = 0; i < count; i++)
    sum += *Grid_cell(&program->recording.grid, cells[i]);
  return sum;
}

static void score(GridProgram *program, int depth, const Spot *cells, int count) {
  emit(program, WATCH_SCORE, depth, cells, count);
  program->best = max_int(program->best, sum_of(program, cells, count));
}

static void set_mark(GridProgram *program, int depth, Spot cell, bool marked) {
  if (program->style & NEVER_MARKS)
    return;
  program->marked[cell.row][cell.column] = marked;
  emit(program, marked ? WATCH_MARK : WATCH_UNMARK, depth, &cell, 1);
}

// NOLINTNEXTLINE(misc-no-recursion): five deep at most
static void dfs(GridProgram *program, int depth, Spot cell) {
  static const Spot ways[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  unsigned style = program->style;
  program->path[depth - 1] = cell;
  set_mark(program, depth - 1, cell, true);
  emit(program, WATCH_READ, depth - 1, &cell, 1);
  emit(program, WATCH_CALL, depth, NULL, 0);
  if (!(style & NO_PATHS))
    emit(program, WATCH_PATH, depth, program->path, depth);
  bool is_full = depth == PIECE_CELLS + !!(style & FIVE_DEEP);
  bool is_hopeless = style & PRUNES && sum_of(program, program->path, depth) +
                                               (PIECE_CELLS - depth) * program->largest <=
                                           program->best;
  if (is_full && !is_hopeless)
    score(program, depth, program->path, depth);
  for (int way = 0; way < LENGTH(ways) && !is_full && !is_hopeless; way++) {
    Spot next = {cell.row + ways[way].row, cell.column + ways[way].column};
    if (Grid_contains(&program->recording.grid, next) && !program->marked[next.row][next.column])
      dfs(program, depth + 1, next);
  }
  emit(program, WATCH_RETURN, depth - 1, NULL, 0);
  if (!(style & (depth == 1 ? NEW_MARKS_EACH_START : NEVER_UNMARKS)))
    set_mark(program, depth - 1, cell, false);
}

static void score_shapes(GridProgram *program, Spot corner, int first, int end) {
  const Grid *grid = &program->recording.grid;
  for (int shape = first; shape < end; shape++) {
    Spot cells[PIECE_CELLS];
    bool fits = true;
    for (int i = 0; i < PIECE_CELLS; i++) {
      cells[i] = Placement_cell(&(Placement){shape, corner, 0}, i);
      if (program->style & TABLE_WRAPS)
        cells[i].column %= grid->columns;
      fits &= Grid_contains(grid, cells[i]);
    }
    if (fits)
      score(program, 0, cells, PIECE_CELLS);
  }
}

Recording grid_program(const char *grid, unsigned style) {
  enum { FIRST_T = SHAPE_COUNT - 4 };
  GridProgram program = {.recording = blank(&TETROMINO_PUZZLE), .style = style};
  Puzzle puzzle = {0};
  Error error;
  assert_true(Puzzle_parse(&puzzle, grid, strlen(grid), read_as(&TETROMINO_PUZZLE), &error) &&
              Recording_take_puzzle(&program.recording, &puzzle, &error));
  Puzzle_free(&puzzle);
  const Grid *own = &program.recording.grid;
  Grid_range(own, &(int32_t){0}, &program.largest);
  for (int i = 0; i < Grid_size(own); i++) {
    Spot cell = {i / own->columns, i % own->columns};
    if (style & NEW_MARKS_EACH_START)
      memset(program.marked, 0, sizeof program.marked);
    if (!(style & BY_TABLE))
      dfs(&program, 1, cell);
    score_shapes(&program, cell, style & BY_TABLE ? 0 : FIRST_T,
                 style & NO_TS ? FIRST_T : SHAPE_COUNT);
  }
  set_output(&program.recording, PHRASE("%d\n", program.best));
  return program.recording;
}

enum { MOST_ENTRIES = 200000, SLOTS = 1 << 19 };

typedef struct {
  BoardDigits board;
  int depth, key;
  bool from_goal, has_left;
} Entry;

typedef struct {
  Recording recording;
  unsigned style;
  Homes homes;
  Entry entries[MOST_ENTRIES];
  int count, answer;
  int slots[SLOTS]; /* a board's latest entry + 1 */
} BoardProgram;

static int *slot_of(BoardProgram *program, BoardDigits board) {
  size_t at = board * 2654435761U % SLOTS;
  while (program->slots[at] && program->entries[program->slots[at] - 1].board != board)
    at = (at + 1) % SLOTS;
  return &program->slots[at];
}

static void emit_board(BoardProgram *program, WatchKind kind, BoardDigits board) {
  Recording_add(
      &program->recording,
      (WatchEvent){.kind = (uint8_t)kind, .board = board, .line = 5 * ((int)kind + 1), .depth = 1},
      NULL);
}

static void push(BoardProgram *program, const Board *board, int depth, bool from_goal) {
  int *slot = slot_of(program, BoardDigits_of(board));
  const Entry *known = *slot ? &program->entries[*slot - 1] : NULL;
  if (known && known->from_goal != from_goal &&
      (program->answer < 0 || depth + known->depth < program->answer))
    program->answer = depth + known->depth;
  if (known && !(program->style & NO_SEEN) && !(program->style & A_STAR && depth < known->depth))
    return;
  program->entries[program->count] =
      (Entry){BoardDigits_of(board), depth, depth + Board_manhattan(board, &program->homes),
              from_goal, false};
  *slot = ++program->count;
  emit_board(program, WATCH_PUSH, BoardDigits_of(board));
}

/* `oldest` is the first that waits. From both ends, the goal's side goes a whole level ahead. */
static Entry *next_out(BoardProgram *program, int oldest) {
  Entry *chosen = &program->entries[oldest];
  for (int i = program->count - 1; i > oldest && program->style & (AS_STACK | A_STAR | BOTH_ENDS);
       i--) {
    Entry *entry = &program->entries[i];
    if (entry->has_left)
      continue;
    if (program->style & AS_STACK)
      return entry;
    if (program->style & A_STAR
            ? entry->key < chosen->key
            : entry->depth - 2 * entry->from_goal < chosen->depth - 2 * chosen->from_goal)
      chosen = entry;
  }
  return chosen;
}

static void expand(BoardProgram *program, const Entry *entry) {
  static const int offsets[] = {1, 3, -1, -3};
  for (int way = 0; way < LENGTH(offsets); way++) {
    Board board;
    BoardDigits_board(entry->board, &board);
    int cell = board.gap + offsets[way];
    if (cell < 0 || cell >= Board_cells(&board) ||
        (Board_span(&board, board.gap, cell) > 1 && !(program->style & SLIDES_WRAP)))
      continue;
    Board_swap(&board, board.gap, cell);
    push(program, &board, entry->depth + 1, entry->from_goal);
  }
}

Recording board_program(BoardDigits start, unsigned style) {
  BoardProgram *program = Memory_new(1, sizeof *program);
  program->recording = blank(&KLIZA_PUZZLE);
  program->recording.board = start;
  program->style = style;
  program->answer = -1;
  Board ends[2];
  BoardDigits_board(start, &ends[0]);
  Goal_make(&ends[1], GOAL_STANDARD, 3, 3);
  Board_homes(&ends[1], &program->homes);
  bool from_goal = style & FROM_GOAL;
  push(program, &ends[from_goal], 0, from_goal);
  if (style & BOTH_ENDS)
    push(program, &ends[1], 0, true);
  for (int oldest = 0; oldest < program->count && (program->answer < 0 || style & RUNS_ON);) {
    Entry *entry = next_out(program, oldest);
    entry->has_left = true;
    if (!(style & POPS_LATE))
      emit_board(program, WATCH_POP, entry->board);
    if (entry->board == BoardDigits_of(&ends[!entry->from_goal]))
      program->answer = entry->depth;
    if (program->answer >= 0 && !(style & RUNS_ON))
      break;
    expand(program, entry);
    if (style & POPS_LATE)
      emit_board(program, WATCH_POP, entry->board);
    while (oldest < program->count && program->entries[oldest].has_left)
      oldest++;
    if (program->count + MOVE_COUNT > MOST_ENTRIES) {
      program->recording.reason = STOP_MEMORY;
      break;
    }
  }
  Recording recording = program->recording;
  set_output(&recording, recording.reason == STOP_FINISHED ? PHRASE("%d\n", program->answer) : "");
  free(program);
  return recording;
}

static void watch(Recording *recording, const char *path) {
  const char *number = recording->puzzle == &KLIZA_PUZZLE ? "1525" : NULL;
  start_addon(&WATCH_ADDON,
              &(WatchRequest){.submission = {.problem = Problem_find(recording->puzzle, number),
                                             .program.path = path},
                              .recording = recording,
                              .is_recorded = Recording_has_input(recording)});
}

void watch_recording(Recording recording) {
  watch(&recording, "mine.txt");
}

void watch_file(const PuzzleType *puzzle, const char *path) {
  watch(&(Recording){.puzzle = puzzle}, path);
}
