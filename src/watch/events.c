#include "watch/events.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/quoting.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"

enum { SIDE = 3, TILES = SIDE * SIDE, LONGEST_LINE = 8 << 20 };

static const char *const KIND_NAMES[WATCH_KINDS] = {"call", "return", "read", "mark", "unmark",
                                                    "path", "score",  "push", "pop"};
static const char *const REASON_NAMES[STOP_REASONS] = {"finished", "crashed", "time", "memory",
                                                       "bound"};
static const char *const RECOGNISED_NAMES[RECOGNISED_LEVELS] = {"nothing", "lines", "cells",
                                                                "pieces", "boards"};

static bool has_one_cell(int kind) {
  return kind == WATCH_READ || kind == WATCH_MARK || kind == WATCH_UNMARK;
}

static bool has_cells(int kind) {
  return kind == WATCH_PATH || kind == WATCH_SCORE;
}

static bool has_board(int kind) {
  return kind == WATCH_PUSH || kind == WATCH_POP;
}

BoardDigits BoardDigits_of(const Board *board) {
  BoardDigits digits = 0;
  for (int cell = 0; cell < TILES; cell++)
    digits = digits * 10 + board->tiles[cell];
  return digits;
}

void BoardDigits_board(BoardDigits digits, Board *board) {
  uint16_t tiles[TILES];
  for (int cell = TILES - 1; cell >= 0; cell--, digits /= 10)
    tiles[cell] = (uint16_t)(digits % 10);
  Board_set(board, SIDE, SIDE, tiles);
}

void Recording_free(Recording *recording) {
  Grid_free(&recording->grid);
  free(recording->events);
  free(recording->cells);
  Buffer_free(&recording->output);
  Buffer_free(&recording->source);
  *recording = (Recording){0};
}

bool Recording_add(Recording *recording, WatchEvent event, const Spot *cells) {
  size_t cell_count = recording->cell_count + event.cell_count;
  if (recording->count == WATCH_MOST_EVENTS || cell_count > WATCH_MOST_CELLS ||
      !Memory_reserve(&recording->events, &recording->event_capacity, (size_t)recording->count + 1,
                      sizeof event) ||
      !Memory_reserve(&recording->cells, &recording->cell_capacity, cell_count + 1,
                      sizeof *cells)) {
    recording->reason = STOP_BOUND;
    return false;
  }
  if (!has_board(event.kind))
    event.first_cell = (uint32_t)recording->cell_count;
  for (int i = 0; i < event.cell_count; i++)
    recording->cells[recording->cell_count++] = cells[i];
  recording->events[recording->count++] = event;
  Recognised level = has_board(event.kind)       ? RECOGNISED_BOARDS
                     : event.kind == WATCH_SCORE ? RECOGNISED_PIECES
                     : event.cell_count > 0      ? RECOGNISED_CELLS
                                                 : RECOGNISED_LINES;
  if (level > recording->recognised)
    recording->recognised = level;
  return true;
}

static bool take_board(Recording *recording, const BoardList *boards, Error *error) {
  Board board;
  if (!BoardList_only(boards, &board, error))
    return false;
  if (board.rows != SIDE || board.columns != SIDE)
    return Error_set(error, _("the problem's boards are 3x3, and this one is %dx%d"), board.rows,
                     board.columns);
  if (recording->board && recording->board != BoardDigits_of(&board))
    return Error_set(error, _("this is not the puzzle that was given as FILE"));
  recording->board = BoardDigits_of(&board);
  return true;
}

bool Recording_take_puzzle(Recording *recording, const Puzzle *puzzle, Error *error) {
  recording->puzzle = puzzle->type;
  if (puzzle->type == &KLIZA_PUZZLE)
    return take_board(recording, Puzzle_boards(puzzle), error);
  const Grids *grids = Puzzle_grids(puzzle);
  const Grid *grid = &grids->first;
  Grid *own = &recording->grid;
  if (grids->list.count > 1)
    return Error_set(error, _("it holds several grids; expected only one"));
  if (grid->rows > WATCH_MOST_SIDE || grid->columns > WATCH_MOST_SIDE)
    return Error_set(error, _("the problem's grids are from 4x4 to 500x500, and this one is %dx%d"),
                     grid->rows, grid->columns);
  if (!own->values)
    return Grid_copy_resized(own, grid, grid->rows, grid->columns) || Error_out_of_memory(error);
  return (own->rows == grid->rows && own->columns == grid->columns &&
          memcmp(own->values, grid->values, (size_t)Grid_size(grid) * sizeof *own->values) == 0) ||
         Error_set(error, _("this is not the puzzle that was given as FILE"));
}

/* Writing. */

static void write_board(BoardDigits digits, Buffer *text) {
  char word[] = "\".../.../...\"";
  for (int cell = TILES - 1; cell >= 0; cell--, digits /= 10)
    word[1 + cell + cell / SIDE] = "X123456789"[digits % 10];
  Buffer_add_text(text, word);
}

static void write_number(const char *before, int number, Buffer *text) {
  Buffer_add_text(text, before);
  Buffer_add_number(text, number);
}

static void write_event(const Recording *recording, const WatchEvent *event, Buffer *text) {
  Buffer_add_text(text, KIND_NAMES[event->kind]);
  Buffer_add_text(text, has_board(event->kind)      ? "\",\"board\":"
                        : has_one_cell(event->kind) ? "\",\"cell\":"
                        : has_cells(event->kind)    ? "\",\"cells\":["
                                                    : "\"");
  if (has_board(event->kind))
    write_board(event->board, text);
  for (int i = 0; i < event->cell_count; i++) {
    Spot cell = Recording_cells(recording, event)[i];
    write_number(i > 0 ? ",[" : "[", cell.row, text);
    write_number(",", cell.column, text);
    Buffer_add_char(text, ']');
  }
  if (has_cells(event->kind))
    Buffer_add_char(text, ']');
  if (event->outside > 0)
    write_number(",\"outside\":", event->outside, text);
  if (event->line > 0)
    write_number(",\"line\":", event->line, text);
  if (event->depth != WATCH_NO_DEPTH)
    write_number(",\"depth\":", event->depth, text);
}

static void write_start(const Recording *recording, Buffer *text) {
  Buffer_add_text(text, "start\",\"puzzle\":");
  if (recording->board) {
    write_board(recording->board, text);
  } else {
    Buffer input = {0};
    Grid_write(&recording->grid, &input);
    Quoting_json(text, input.bytes, input.length);
    Buffer_free(&input);
  }
  write_number(",\"line\":", recording->count > 0 ? max_int(recording->events[0].line, 1) : 1,
               text);
}

static void write_end(const Recording *recording, Buffer *text) {
  Buffer_printf(text, "end\",\"reason\":\"%s\",\"recognised\":\"%s\",\"output\":",
                REASON_NAMES[recording->reason], RECOGNISED_NAMES[recording->recognised]);
  Quoting_json(text, Buffer_text(&recording->output), recording->output.length);
  if (recording->output_differs)
    Buffer_add_text(text, ",\"same_output\":false");
  if (recording->message.text[0]) {
    Buffer_add_text(text, ",\"message\":");
    Quoting_json(text, recording->message.text, strlen(recording->message.text));
  }
  int line = recording->last_line > 0 ? recording->last_line
             : recording->count > 0   ? recording->events[recording->count - 1].line
                                      : 1;
  write_number(",\"line\":", max_int(line, 1), text);
}

void Recording_write_line(const Recording *recording, int index, Buffer *text) {
  Buffer_add_text(text, "{\"event\":\"");
  if (index < 0)
    write_start(recording, text);
  else if (index == recording->count)
    write_end(recording, text);
  else
    write_event(recording, &recording->events[index], text);
  Buffer_add_text(text, "}\n");
}

/* Reading. Errors are set without a place, and Recording_read adds the line. */

typedef struct {
  Recording *recording;
  Error *error;
  bool has_begun, has_ended, is_full;
} Reading;

static bool expected(const Reading *reading, const char *key, const char *what) {
  return Error_set(reading->error, _("expected \"%s\" to be %s"), key, what);
}

/* Leaves `value` as it is if the key is absent. */
static bool read_number(const Reading *reading, const Json *object, const char *key, int most,
                        int64_t *value) {
  const Json *member = Json_member(object, key);
  return !member || Json_integer(member, 0, most, value) ||
         expected(reading, key, PHRASE(_("a whole number from 0 to %s"), COUNT(most)));
}

static bool read_choice(const Reading *reading, const Json *object, const char *key,
                        const char *const *choices, int count, int *choice) {
  const Json *member = Json_member(object, key);
  if (member)
    *choice = Json_string(member) ? Format_choice(member->text, choices, count) : -1;
  Phrase list = {""};
  for (int i = 0; i < count; i++)
    Format_add_to_list(&list, choices[i]);
  return *choice >= 0 || expected(reading, key, PHRASE(_("one of: %s"), list.text));
}

static bool read_cell(const Reading *reading, const Json *pair, const char *key, Spot *cell) {
  const Grid *grid = &reading->recording->grid;
  int64_t row;
  int64_t column;
  if (!pair || pair->kind != JSON_ARRAY || pair->length != 2 ||
      !Json_integer(&pair->items[0], INT32_MIN, INT32_MAX, &row) ||
      !Json_integer(&pair->items[1], INT32_MIN, INT32_MAX, &column))
    return expected(reading, key, strcmp(key, "cell") == 0 ? "[0,1]" : "[[0,0],[0,1],...]");
  *cell = (Spot){(int)row, (int)column};
  return Grid_contains(grid, *cell) ||
         Error_set(reading->error, _("[%d,%d] is not on the %dx%d grid; cells count from 0"),
                   cell->row, cell->column, grid->rows, grid->columns);
}

static bool read_cells(const Reading *reading, const Json *object, WatchEvent *event, Spot *cells) {
  if (!reading->recording->grid.values)
    return Error_set(reading->error, _("the puzzle is not known: give FILE, or a \"start\" event"));
  if (has_one_cell(event->kind)) {
    event->cell_count = 1;
    return read_cell(reading, Json_member(object, "cell"), "cell", cells);
  }
  const Json *list = Json_member(object, "cells");
  if (!list || list->kind != JSON_ARRAY)
    return read_cell(reading, NULL, "cells", cells);
  if (list->length > WATCH_MOST_CELLS_EACH)
    return expected(reading, "cells",
                    PHRASE(_("a list no longer than %s"), COUNT(WATCH_MOST_CELLS_EACH)));
  for (; event->cell_count < list->length; event->cell_count++)
    if (!read_cell(reading, &list->items[event->cell_count], "cells", &cells[event->cell_count]))
      return false;
  int64_t outside = 0;
  bool is_read = read_number(reading, object, "outside", UINT8_MAX, &outside);
  event->outside = (uint8_t)outside;
  return is_read;
}

/* The gap may be X, 0 or 9, and the slashes may be left out. */
static bool read_board(const Reading *reading, const Json *object, BoardDigits *digits) {
  const Json *board = Json_member(object, "board");
  unsigned seen = 0;
  int count = 0;
  for (size_t at = 0; Json_string(board) && at < board->length; at++) {
    char letter = board->text[at];
    if (letter == '/' && count % SIDE == 0)
      continue;
    bool is_gap = letter == 'X' || letter == 'x' || letter == '9';
    unsigned tile = is_gap ? GAP : (unsigned)(letter - '0');
    tile = tile < TILES ? tile : TILES;
    seen |= 1U << tile;
    *digits = *digits * 10 + tile;
    count++;
  }
  return (count == TILES && seen == (1U << TILES) - 1) ||
         expected(reading, "board", _("the tiles 1 to 8 and X, once each, as \"413/725/X86\""));
}

static bool read_event(Reading *reading, const Json *object, WatchEvent event) {
  Recording *recording = reading->recording;
  Spot cells[WATCH_MOST_CELLS_EACH];
  bool is_of_grid = has_one_cell(event.kind) || has_cells(event.kind);
  if (recording->puzzle == &KLIZA_PUZZLE ? is_of_grid : has_board(event.kind))
    return Error_set(reading->error, _("\"%s\" is an event of %s, not of %s"),
                     KIND_NAMES[event.kind], is_of_grid ? TETROMINO_NAME : KLIZA_NAME,
                     recording->puzzle->name);
  if ((is_of_grid && !read_cells(reading, object, &event, cells)) ||
      (has_board(event.kind) && !read_board(reading, object, &event.board)))
    return false;
  if (has_board(event.kind) && !recording->board)
    recording->board = event.board;
  reading->is_full = !Recording_add(recording, event, cells);
  return true;
}

static bool read_start(const Reading *reading, const Json *object) {
  const Json *text = Json_member(object, "puzzle");
  if (reading->has_begun)
    return Error_set(reading->error, _("\"start\" must be the first event"));
  if (!Json_string(text))
    return expected(reading, "puzzle", _("a string"));
  Puzzle puzzle = {0};
  bool is_read = Puzzle_parse(&puzzle, text->text, text->length,
                              read_as(reading->recording->puzzle), reading->error) &&
                 Recording_take_puzzle(reading->recording, &puzzle, reading->error);
  Puzzle_free(&puzzle);
  Error cause = *reading->error;
  return is_read || Error_set(reading->error, "\"puzzle\": %s", cause.message);
}

static bool read_end(Reading *reading, const Json *object, int line) {
  Recording *recording = reading->recording;
  const Json *output = Json_member(object, "output");
  const Json *message = Json_member(object, "message");
  const Json *same = Json_member(object, "same_output");
  int reason = STOP_FINISHED;
  int recognised = (int)recording->recognised;
  if (!read_choice(reading, object, "reason", REASON_NAMES, STOP_REASONS, &reason) ||
      !read_choice(reading, object, "recognised", RECOGNISED_NAMES, RECOGNISED_LEVELS, &recognised))
    return false;
  if ((output && !Json_string(output)) || (message && !Json_string(message)))
    return expected(reading, output && !Json_string(output) ? "output" : "message", _("a string"));
  if (same && same->kind != JSON_TRUE && same->kind != JSON_FALSE)
    return expected(reading, "same_output", PHRASE(_("one of: %s"), "true, false"));
  recording->reason = (StopReason)reason;
  recording->recognised = (Recognised)min_int(recognised, (int)recording->recognised);
  recording->last_line = line;
  recording->output_differs = same && same->kind == JSON_FALSE;
  if (output)
    Buffer_add(&recording->output, output->text, output->length);
  if (message)
    recording->message = Format_phrase("%s", message->text);
  reading->has_ended = true;
  return true;
}

static bool read_object(Reading *reading, const Json *object) {
  const char *name = Json_string(Json_member(object, "event"));
  if (!name)
    return Error_set(reading->error, _("expected an event, such as %s"),
                     reading->recording->puzzle == &KLIZA_PUZZLE
                         ? "{\"event\":\"pop\",\"board\":\"413/725/X86\"}"
                         : "{\"event\":\"score\",\"cells\":[[0,0],[0,1],[1,1],[2,1]]}");
  int kind = Format_choice(name, KIND_NAMES, WATCH_KINDS);
  bool is_start = strcmp(name, "start") == 0;
  if (kind < 0 && !is_start && strcmp(name, "end") != 0)
    return read_choice(reading, object, "event", KIND_NAMES, WATCH_KINDS, &kind);
  if (reading->has_ended)
    return Error_set(reading->error, _("\"end\" must be the last event"));
  int64_t line = 0;
  int64_t depth = WATCH_NO_DEPTH;
  bool is_read = read_number(reading, object, "line", INT32_MAX, &line) &&
                 read_number(reading, object, "depth", INT32_MAX, &depth) &&
                 (kind >= 0  ? read_event(reading, object,
                                          (WatchEvent){.kind = (uint8_t)kind,
                                                       .line = (int32_t)line,
                                                       .depth = (int32_t)depth})
                  : is_start ? read_start(reading, object)
                             : read_end(reading, object, (int)line));
  reading->has_begun = true;
  return is_read;
}

/* Brings a whole line into the window, or LONGEST_LINE bytes of it, and gives its length. */
static size_t fill_line(Source *source) {
  size_t length = 0;
  while (length < LONGEST_LINE &&
         (source->at + length < source->end || Source_fill(source, length + 1)) &&
         source->at[length] != '\n' && source->at[length] != '\r')
    length++;
  return length;
}

static bool read_line(Reading *reading, const char *text, size_t length) {
  size_t start = length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  size_t first = start;
  while (first < length && (text[first] == ' ' || text[first] == '\t'))
    first++;
  if (length == LONGEST_LINE)
    return Error_set(reading->error, _("this line is too long to be an event"));
  Json object = {0};
  bool is_read =
      first == length || (Json_read(text + start, length - start, &object, reading->error) &&
                          read_object(reading, &object));
  Json_free(&object);
  return is_read;
}

bool Recording_read(Recording *recording, Source *source, Error *error) {
  Reading reading = {.recording = recording, .error = error};
  *error = (Error){0};
  int line = 1;
  for (; !reading.is_full && line < INT32_MAX && Source_fill(source, 1); line++) {
    size_t length = fill_line(source);
    if (source->failed)
      break;
    if (!read_line(&reading, source->at, length)) {
      error->line = line;
      error->column = max_int(error->column, 1);
      return false;
    }
    source->at += length;
    if (Source_fill(source, 2) && source->at[0] == '\r' && source->at[1] == '\n')
      source->at++;
    source->at += source->at < source->end;
  }
  if (source->failed) {
    *error = source->error;
    error->line = line;
    error->column = 1;
    return false;
  }
  if (!reading.has_begun)
    return Error_set(error, _("it holds no events"));
  return Recording_has_input(recording) ||
         Error_set(error, _("the puzzle is not known: give FILE, or a \"start\" event"));
}
