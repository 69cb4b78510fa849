/* The strategy is to guess and check. A board holds each tile once, so a wrong reading of a text
 * almost never makes one, and the reader can try several: a short row as a size line or as
 * tiles, the rows with or without their numbering, and a dialect (hexadecimal, # for the gap, or
 * cells joined by marks) where a line hints at it. */
#include "kliza/text/board_reader.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "kliza/text/tile_rows.h"

/* Puts one board together from rows of tiles. Blank lines cannot be trusted to separate boards,
 * since copied text gains and loses them, so a board ends where tiles begin to repeat. It may be
 * tried from any row, any number of times: each try has a new `attempt` number, so nothing needs
 * clearing between them. */
typedef struct {
  const TileRows *text;
  Error *error;
  /* The board being put together. */
  int rows, columns, cells;
  int next_row;
  bool nearly_a_board;
  bool has_wrong_tile; /* the last try made a rectangle, but not of the right tiles */
  bool writes_gap;     /* rather than leaving it to the highest number */
  int line_length;     /* of the last board that stood on one line */
  TileToken *tokens;
  uint32_t *seen_in; /* the `attempt` in which each value was last seen */
  uint32_t attempt;
} Assembler;

typedef struct {
  int rows, columns; /* both the same for a single number */
  bool single;
  TileToken place;
} Heading;

static inline const TileRow *row_at(const Assembler *assembler, int index) {
  return index >= 0 && index < assembler->text->row_count ? &assembler->text->rows[index] : NULL;
}

static inline const TileToken *tokens_of(const Assembler *assembler, const TileRow *row) {
  return assembler->text->tokens + row->first;
}

/* An empty cell at the edge is the gap if the row is one short of `width` without it. */
static inline int TileRow_width_with_gap(const TileRow *row, int width) {
  return row->count + (row->count + 1 == width && (row->empty_before > 0 || row->empty_after > 0));
}

static TileToken end_of(const Assembler *assembler, const TileRow *row) {
  return (TileToken){GAP, row->end_column, tokens_of(assembler, row)[row->count - 1].line};
}

static int side_of_square(int cells) {
  int side = 1;
  while (side * side < cells)
    side++;
  return side * side == cells && side >= BOARD_MIN_SIDE ? side : 0;
}

static void add_row(Assembler *assembler, const TileRow *row, int width, int margin) {
  const TileToken *tokens = tokens_of(assembler, row);
  bool lacks_gap = row->count < width;
  bool gap_first = lacks_gap && (row->empty_before > margin || row->empty_after == 0);
  if (gap_first)
    assembler->tokens[assembler->cells++] = (TileToken){GAP, 1, tokens[0].line};
  for (int i = 0; i < row->count; i++) {
    assembler->tokens[assembler->cells++] = tokens[i];
    assembler->seen_in[tokens[i].value] = assembler->attempt;
  }
  if (lacks_gap && !gap_first)
    assembler->tokens[assembler->cells++] = end_of(assembler, row);
  assembler->next_row++;
}

static int count_up_to(const Assembler *assembler, const TileRow *row, int limit) {
  int count = 0;
  for (int i = 0; i < row->count; i++)
    count += tokens_of(assembler, row)[i].value <= limit;
  return count;
}

/* Two rows of one board cannot both be made of the small numbers. */
static bool is_whole_board(const Assembler *assembler, const TileRow *row, const TileRow *next,
                           int cells) {
  if (row->shares_line && next && !next->after_break && next->shares_line &&
      next->count != row->count)
    return false;
  if (!next || cells > BOARD_MAX_SIDE)
    return true;
  int small = count_up_to(assembler, row, cells);
  if (abs(next->count - row->count) > 1)
    return 2 * small > cells &&
           (next->after_break || side_of_square(next->count) || next->count <= 2);
  return 2 * (small + count_up_to(assembler, next, cells)) > 3 * cells;
}

static int repeats_in(const Assembler *assembler, const TileRow *row) {
  int repeats = 0;
  for (int i = 0; i < row->count; i++)
    repeats += assembler->seen_in[tokens_of(assembler, row)[i].value] == assembler->attempt;
  return repeats;
}

/* Whether the tiles so far could be a board by themselves. */
static bool is_complete(const Assembler *assembler) {
  for (int tile = 1; tile < assembler->cells; tile++)
    if (assembler->seen_in[tile] != assembler->attempt)
      return false;
  return assembler->rows >= BOARD_MIN_SIDE;
}

static bool starts_another_board(const Assembler *assembler, bool double_spaced) {
  const TileRow *row = row_at(assembler, assembler->next_row);
  const TileRow *after = row_at(assembler, assembler->next_row + 1);
  if (assembler->rows < BOARD_MIN_SIDE)
    return false;
  bool same_width = TileRow_width_with_gap(row, assembler->columns) == assembler->columns;
  int repeats = repeats_in(assembler, row);
  if (row->after_break && !double_spaced) {
    /* Otherwise the blank line is a stray one, inside the board. */
    bool group_follows = after && !after->after_break;
    return row->shares_line || !same_width || repeats > 0 ||
           (group_follows && (is_complete(assembler) || repeats_in(assembler, after) > 0));
  }
  if (row->shares_line)
    return false;
  if (!is_complete(assembler) && assembler->rows < assembler->columns)
    return false;
  if (same_width)
    return 2 * repeats > row->count;
  bool whole_board =
      repeats > 1 && side_of_square(row->count) && row->count > assembler->columns + 1;
  bool size_line =
      after && (row->number >= 0 || row->count == 2) &&
      tokens_of(assembler, row)[row->count - 1].value ==
          TileRow_width_with_gap(after, tokens_of(assembler, row)[row->count - 1].value);
  return whole_board || size_line || (after && row->after_break);
}

static bool refuse_width(const Assembler *assembler, const TileRow *row, int expected) {
  TileToken place =
      row->count > expected ? tokens_of(assembler, row)[expected] : end_of(assembler, row);
  return Error_at(assembler->error, place.line, place.column,
                  P_("this row has %d cell; expected %d, like the other rows",
                     "this row has %d cells; expected %d, like the other rows", row->count),
                  row->count, expected);
}

static bool gather_rows(Assembler *assembler) {
  const TileRow *first = row_at(assembler, assembler->next_row);
  const TileRow *second = row_at(assembler, assembler->next_row + 1);
  const TileRow *third = row_at(assembler, assembler->next_row + 2);
  const TileToken *start = tokens_of(assembler, first);
  assembler->columns = second ? TileRow_width_with_gap(first, second->count) : first->count;
  if (assembler->line_length > 0 && abs(first->count - assembler->line_length) == 1)
    return refuse_width(assembler, first, assembler->line_length);
  if (second && third && second->count == third->count && second->count != assembler->columns &&
      TileRow_width_with_gap(second, assembler->columns) != assembler->columns)
    return refuse_width(assembler, first, second->count);
  if (!second || assembler->columns < BOARD_MIN_SIDE)
    return Error_at(assembler->error, start->line, start->column,
                    P_("%d cell in a row is not a board; expected at least two rows of two, or a "
                       "square on one line",
                       "%d cells in a row are not a board; expected at least two rows of two, or a "
                       "square on one line",
                       first->count),
                    first->count);
  int margin = min_int(first->empty_before, second->empty_before);
  for (const TileRow *row = first; row && !starts_another_board(assembler, second->after_break);
       row = row_at(assembler, assembler->next_row)) {
    if (TileRow_width_with_gap(row, assembler->columns) != assembler->columns)
      return refuse_width(assembler, row, assembler->columns);
    if (max_int(++assembler->rows, assembler->columns) > BOARD_MAX_SIDE)
      return Error_at(assembler->error, tokens_of(assembler, row)->line,
                      tokens_of(assembler, row)->column,
                      _("this board is too large: the limit is %d a side"), BOARD_MAX_SIDE);
    add_row(assembler, row, assembler->columns, margin);
  }
  return true;
}

static bool refuse_tile(Assembler *assembler, const TileToken *token, int gaps) {
  int missing = 0;
  int missing_count = 0;
  for (int tile = assembler->cells - 1; tile > 0; tile--) {
    if (assembler->seen_in[tile] == assembler->attempt)
      continue;
    missing = tile;
    missing_count++;
  }
  assembler->has_wrong_tile = true;
  assembler->nearly_a_board = missing_count <= 1 + assembler->cells / 16;
  Error *error = assembler->error;
  if (token->value > assembler->cells || (token->value == assembler->cells && gaps > 0 && missing))
    return missing ? Error_at(error, token->line, token->column,
                              _("a %dx%d board has no tile %d, and tile %d is missing"),
                              assembler->rows, assembler->columns, token->value, missing)
                   : Error_at(error, token->line, token->column,
                              _("a %dx%d board has no tile %d, and the gap is missing"),
                              assembler->rows, assembler->columns, token->value);
  if (token->value == GAP)
    return Error_at(error, token->line, token->column,
                    _("this is a second gap, and tile %d is missing"), missing);
  return missing ? Error_at(error, token->line, token->column,
                            _("tile %d is repeated, and tile %d is missing"), token->value, missing)
                 : Error_at(error, token->line, token->column,
                            _("tile %d is repeated, and the gap is missing"), token->value);
}

static bool store_tiles(Assembler *assembler, uint16_t *tiles) {
  int gaps = 0;
  for (int i = 0; i < assembler->cells; i++)
    gaps += assembler->tokens[i].value == GAP;
  assembler->writes_gap = gaps > 0;
  bool placed[BOARD_MAX_CELLS + 1];
  memset(placed, 0, (size_t)assembler->cells + 1);
  for (int i = 0; i < assembler->cells; i++) {
    const TileToken *token = &assembler->tokens[i];
    tiles[i] = token->value == assembler->cells && gaps == 0 ? GAP : token->value;
    if (tiles[i] >= assembler->cells || placed[tiles[i]])
      return refuse_tile(assembler, token, gaps);
    placed[tiles[i]] = true;
  }
  return true;
}

/* Reads the board that starts at row `index`; on one line, it may have the heading's size. */
static bool assemble_board(Assembler *assembler, int index, const Heading *heading,
                           uint16_t *tiles) {
  assembler->next_row = index;
  assembler->rows = assembler->cells = 0;
  assembler->has_wrong_tile = false;
  assembler->attempt++;
  const TileRow *row = row_at(assembler, index);
  const TileRow *next = row_at(assembler, index + 1);
  bool sized = heading && !heading->single &&
               min_int(heading->rows, heading->columns) >= BOARD_MIN_SIDE &&
               max_int(heading->rows, heading->columns) <= BOARD_MAX_SIDE &&
               heading->rows * heading->columns == row->count;
  int cells = sized || side_of_square(row->count) ? row->count
                                                  : TileRow_width_with_gap(row, row->count + 1);
  if (sized || (side_of_square(cells) && is_whole_board(assembler, row, next, cells))) {
    assembler->rows = sized ? heading->rows : side_of_square(cells);
    assembler->columns = cells / assembler->rows;
    const TileRow *neighbour = next ? next : row_at(assembler, index - 1);
    int margin = neighbour ? min_int(row->empty_before, neighbour->empty_before) : 0;
    if (row->count < cells && row->empty_before > margin && row->empty_after > 0)
      return Error_at(assembler->error, tokens_of(assembler, row)->line, 1,
                      _("this row has an empty cell at both ends; write X for the gap"));
    add_row(assembler, row, cells, margin);
    assembler->line_length = cells > 4 ? cells : 0;
  } else if (!gather_rows(assembler)) {
    return false;
  }
  return store_tiles(assembler, tiles);
}

void BoardList_get(const BoardList *list, int index, Board *board) {
  assert(list->entries && index < list->count);
  const BoardEntry *entry = &list->entries[index];
  Board_set(board, entry->rows, entry->columns, list->tiles + entry->first);
}

bool BoardList_only(const BoardList *list, Board *board, Error *error) {
  BoardList_get(list, 0, board);
  return list->count == 1 ||
         Error_at(error, list->entries[1].line, 1, _("this is a second board; expected only one"));
}

void BoardList_free(BoardList *list) {
  free(list->entries);
  free(list->tiles);
  list->entries = NULL;
  list->tiles = NULL;
  list->count = 0;
  list->entry_capacity = 0;
}

/* The parser guesses and lets the tiles judge. A short row may be a size line, a count or a row, so
 * it is read both as a heading and as tiles, and the reading that makes a whole board stands. If
 * neither does, the error shown is that of the likelier reading. */

static bool heading_at(const Assembler *assembler, int index, Heading *heading) {
  const TileRow *row = row_at(assembler, index);
  const TileToken *tokens = tokens_of(assembler, row);
  const TileRow *next = row_at(assembler, index + 1);
  bool has_cross =
      next && row->count == 3 && row->names_gap && tokens[1].value == GAP && !row->shares_line;
  if (has_cross && (tokens[0].value == tokens[2].value || row->packed)) {
    *heading = (Heading){tokens[0].value, tokens[2].value, false, tokens[0]};
    return true;
  }
  if (!next || row->names_gap || (row->shares_line && row->packed))
    return false;
  if (row->number >= 0)
    *heading = (Heading){row->number, row->number, true, tokens[0]};
  else if (row->count == 2)
    *heading = (Heading){tokens[0].value, tokens[1].value, false, tokens[0]};
  else
    return false;
  return true;
}

static bool matches(const Assembler *assembler, const Heading *heading) {
  return assembler->rows == heading->rows && assembler->columns == heading->columns;
}

static bool refuse_heading(const Assembler *assembler, const Heading *heading) {
  return Error_at(assembler->error, heading->place.line, heading->place.column,
                  _("the size line says %dx%d, but the board is %dx%d"), heading->rows,
                  heading->columns, assembler->rows, assembler->columns);
}

/* After a failure: a lost or doubled row explains wrong tiles better than the tiles do. */
static void blame_height(Assembler *assembler, const Heading *heading) {
  if (!assembler->has_wrong_tile || assembler->columns != heading->columns ||
      assembler->rows == heading->rows)
    return;
  Error_at(assembler->error, heading->place.line, heading->place.column,
           P_("the size line says %d row, but the board has %d",
              "the size line says %d rows, but the board has %d", heading->rows),
           heading->rows, assembler->rows);
}

/* When neither reading works, this picks whose error to show. */
static bool looks_like_heading(const Assembler *assembler, int index, const Heading *heading) {
  const TileRow *row = row_at(assembler, index);
  const TileRow *next = row_at(assembler, index + 1);
  if (row->packed)
    return row->count <= 6 && !(next->packed && next->count == row->count);
  /* A spreadsheet row that has lost an edge cell. */
  if (!heading->single && TileRow_width_with_gap(row, next->count) == 3 &&
      (row->empty_before > next->empty_before || heading->columns != next->count))
    return false;
  return heading->single || next->count != 2 ||
         (heading->columns == 2 && heading->rows == assembler->text->row_count - index - 1);
}

/* Reads a board with or without a line above it. A single number above the first board is left
 * in `opening`, as only the whole text can tell a count from a size. */
static bool read_entry(Assembler *assembler, int index, Heading *opening, uint16_t *tiles) {
  Heading heading;
  if (!heading_at(assembler, index, &heading))
    return assemble_board(assembler, index, NULL, tiles);
  const TileRow *row = row_at(assembler, index);
  if ((row->packed || (heading.single && row->empty_before + row->empty_after > 0)) &&
      assemble_board(assembler, index, NULL, tiles))
    return true;
  bool may_count = heading.single && !opening->single && index == 0;
  bool likely = looks_like_heading(assembler, index, &heading);
  if (may_count && likely) {
    *opening = heading;
    return true;
  }
  bool read = assemble_board(assembler, index + 1, &heading, tiles);
  if (read && matches(assembler, &heading))
    return true;
  if (read)
    refuse_heading(assembler, &heading);
  else
    blame_height(assembler, &heading);
  Error with_heading = *assembler->error;
  bool nearly_a_board = assembler->nearly_a_board;
  if (assemble_board(assembler, index, NULL, tiles))
    return true;
  if (likely) {
    *assembler->error = with_heading;
    assembler->nearly_a_board = nearly_a_board;
  }
  return false;
}

static bool read_boards(Assembler *assembler, BoardList *list) {
  Heading opening = {0};
  int headings = 0;
  bool gaps_written = false;
  for (int index = 0, used = 0; index < assembler->text->row_count; index = assembler->next_row) {
    if (!read_entry(assembler, index, &opening, list->tiles + used)) {
      if (opening.single && list->count == 0 && assembler->next_row == assembler->text->row_count)
        blame_height(assembler, &opening);
      return false;
    }
    if (index == 0 && opening.single) {
      assembler->next_row = 1;
      continue;
    }
    const BoardEntry *previous = list->count > 0 ? &list->entries[list->count - 1] : NULL;
    if (previous && gaps_written && !assembler->writes_gap &&
        assembler->columns == previous->columns && assembler->rows < previous->rows)
      return Error_at(assembler->error, assembler->tokens[0].line, 1,
                      P_("this board has no gap, and only %d of the %d row of the one before",
                         "this board has no gap, and only %d of the %d rows of the one before",
                         previous->rows),
                      assembler->rows, previous->rows);
    gaps_written = assembler->writes_gap;
    if (!Memory_reserve(&list->entries, &list->entry_capacity, (size_t)list->count + 1,
                        sizeof(BoardEntry)))
      return Error_out_of_memory(assembler->error);
    list->entries[list->count++] = (BoardEntry){
        used, assembler->tokens[0].line, (uint8_t)assembler->rows, (uint8_t)assembler->columns};
    used += assembler->cells;
    headings += assembler->tokens[0].line != tokens_of(assembler, row_at(assembler, index))->line;
  }
  assert(list->entries); /* a number is only taken for a count when rows follow it */
  if (!opening.single || opening.rows == list->count)
    return true;
  /* Several boards under one number that is not their count are a file cut short, unless each
   * has a size line of its own. */
  if (headings < list->count - 1)
    return Error_at(assembler->error, opening.place.line, opening.place.column,
                    P_("the count says %d, but there is %d board",
                       "the count says %d, but there are %d boards", list->count),
                    opening.rows, list->count);
  assembler->rows = list->entries[0].rows;
  assembler->columns = list->entries[0].columns;
  return matches(assembler, &opening) || refuse_heading(assembler, &opening);
}

/* Fills a list that has no boards yet. Free it whether or not this succeeds. */
static bool assemble_boards(const TileRows *text, BoardList *list, Error *error) {
  assert(text->row_count > 0 && text->token_count >= 0);
  /* Each row may gain a gap. */
  int cells = text->token_count + text->row_count;
  int largest = min_int(cells, BOARD_MAX_CELLS + BOARD_MAX_SIDE);
  for (int i = 0; i < text->token_count; i++)
    largest = max_int(largest, text->tokens[i].value);
  Assembler assembler = {.text = text,
                         .error = error,
                         .tokens = malloc((size_t)largest * sizeof(TileToken)),
                         .seen_in = calloc((size_t)largest + 1, sizeof(uint32_t))};
  list->tiles = malloc((size_t)cells * sizeof *list->tiles);
  bool read = assembler.tokens && assembler.seen_in && list->tiles ? read_boards(&assembler, list)
                                                                   : Error_out_of_memory(error);
  list->nearly_a_board = !read && assembler.nearly_a_board;
  free(assembler.tokens);
  free(assembler.seen_in);
  return read;
}

static int value_at(const TileRows *text, int row, int index) {
  return text->tokens[text->rows[row].first + index].value;
}

/* Where each case starts with its size, judges end the series with 0 or 0 0. */
static bool has_terminator(const TileRows *text) {
  int last = text->row_count - 1;
  const TileRow *row = &text->rows[last];
  return last > 1 && text->rows[0].count <= 2 && row->count <= 2 && !row->names_gap &&
         row->count != text->rows[last - 1].count && value_at(text, last, 0) == 0 &&
         value_at(text, last, row->count - 1) == 0;
}

static bool numbers_columns(const TileRows *text) {
  const TileRow *top = text->rows;
  for (int i = 0; i < top->count; i++)
    if (value_at(text, 0, i) != value_at(text, 0, 0) + i)
      return false;
  return text->row_count > 2 && top->count > 1 && !top->names_gap && value_at(text, 0, 0) <= 1;
}

static bool numbers_rows(const TileRows *text, int from) {
  for (int i = from; i < text->row_count; i++)
    if (text->rows[i].packed || text->rows[i].count < 3 ||
        value_at(text, i, 0) != value_at(text, from, 0) + i - from)
      return false;
  return text->row_count - from >= 2;
}

/* Removes numbers that are no tiles: a closing 0, and the numbering of columns and of rows. False
 * if there are none. */
static bool remove_numbering(TileRows *text) {
  if (has_terminator(text)) {
    text->token_count = text->rows[--text->row_count].first;
    return true;
  }
  /* A header leaves a corner for the labels, or has a rule under it. */
  bool has_header =
      numbers_columns(text) &&
      (text->rows[1].count == text->rows[0].count ? text->rows[1].spaced : numbers_rows(text, 1));
  bool has_labels = numbers_rows(text, has_header);
  if (!has_header && !has_labels)
    return false;
  text->row_count -= has_header;
  text->token_count = 0;
  for (int i = 0; i < text->row_count; i++) {
    TileRow row = text->rows[i + has_header];
    row.count -= has_labels;
    memmove(text->tokens + text->token_count, text->tokens + row.first + has_labels,
            row.count * sizeof(TileToken));
    row.first = text->token_count;
    text->token_count += row.count;
    text->rows[i] = row;
  }
  return true;
}

/* True, with the error replaced, if all that is wrong is a gap written as mere space. */
static bool explain_unmarked_gap(const TileRows *text, Error *error) {
  int from = text->rows[0].count == 1 && text->row_count > 2; /* past a size line */
  int rows = text->row_count - from;
  int tiles = text->token_count - text->rows[from].first;
  int columns = (tiles + 1) / rows;
  if (rows < BOARD_MIN_SIDE || rows * columns != tiles + 1 || tiles >= BOARD_MAX_CELLS)
    return false;
  bool seen[BOARD_MAX_CELLS] = {[GAP] = true};
  for (int i = text->rows[from].first; i < text->token_count; i++) {
    int tile = text->tokens[i].value;
    if (tile > tiles || seen[tile])
      return false;
    seen[tile] = true;
  }
  const TileRow *row = text->rows + from;
  while (row->count >= columns)
    row++;
  Error_at(error, text->tokens[row->first].line, row->end_column,
           P_("this row has %d cell; expected %d, and no gap is marked: write X for it",
              "this row has %d cells; expected %d, and no gap is marked: write X for it",
              row->count),
           row->count, columns);
  return true;
}

typedef struct {
  BoardList list;
  Error error;
  int dialect_lines[DIALECT_COUNT];
  int gap_row_width; /* of the first row that has a symbol for the gap */
} Attempt;

static void note_style(const TileRows *text, BoardList *list) {
  for (int i = 0; i < text->row_count; i++)
    list->names_gap |= text->rows[i].names_gap;
  for (int i = 0; i < text->token_count && !list->has_zero; i++)
    list->has_zero = text->tokens[i].value == GAP;
  const TileRow *rows = text->rows;
  list->has_two_sides = text->row_count > 1 && rows[0].count == 2 && !rows[0].packed &&
                        text->tokens[1].value == rows[1].count &&
                        text->tokens[0].value == text->row_count - 1;
}

static bool assemble_or_trim(TileRows *text, BoardList *list, Error *error) {
  if (assemble_boards(text, list, error))
    return true;
  if (explain_unmarked_gap(text, error) || !remove_numbering(text))
    return false;
  BoardList trimmed = {.notes = list->notes};
  Error trimmed_error;
  note_style(text, &trimmed);
  bool read = assemble_boards(text, &trimmed, &trimmed_error);
  if (!read && trimmed.nearly_a_board)
    *error = trimmed_error;
  BoardList_free(read ? list : &trimmed);
  if (read)
    *list = trimmed;
  return read;
}

static bool read_as(Dialect dialect, Source *source, Attempt *result) {
  *result = (Attempt){0};
  Reader reader;
  Reader_init(&reader, source);
  reader.dialect = dialect;
  TileRows text;
  bool read = TileRows_read(&text, &reader, &result->error);
  memcpy(result->dialect_lines, reader.dialect_lines, sizeof reader.dialect_lines);
  result->list.notes = reader.notes;
  Reader_free(&reader);
  note_style(&text, &result->list);
  for (int i = 0; i < text.row_count && !result->gap_row_width; i++)
    result->gap_row_width = text.rows[i].names_gap ? text.rows[i].count : 0;
  read = read && assemble_or_trim(&text, &result->list, &result->error);
  TileRows_free(&text);
  if (!read)
    BoardList_free(&result->list);
  return read;
}

/* A dialect that makes boards has found a use for more of the text, so it wins. One that fails may
 * still explain the plain reading's failure, or cast doubt on its success. */
static void try_dialect(Dialect dialect, Source *source, Attempt *best) {
  Source_keep(source);
  Source_rewind(source);
  Attempt other;
  BoardList *list = &best->list;
  if (read_as(dialect, source, &other)) {
    /* A header of A B C over the tiles 1 to 9 would pass for one more row. */
    const BoardEntry *first = other.list.entries;
    if (dialect == DIALECT_HEX && list->count > 0 && first->rows * first->columns != 16) {
      BoardList_free(&other.list);
      return;
    }
    BoardList_free(list);
    *list = other.list;
  } else if (list->count == 0 && other.list.nearly_a_board && !list->nearly_a_board) {
    best->error = other.error;
  } else if (dialect == DIALECT_HASH_GAP && list->count > 0 && !list->has_zero &&
             other.gap_row_width == list->entries[0].columns) {
    Notes_add(&list->notes, best->dialect_lines[dialect],
              _("# was read as a comment, and the highest number as the gap; if # is the gap, "
                "write X"));
  }
}

bool BoardReader_load(Source *source, BoardList *list, Error *error) {
  Source_keep(source);
  Attempt best;
  read_as(DIALECT_PLAIN, source, &best);
  for (Dialect dialect = DIALECT_PLAIN + 1; dialect < DIALECT_COUNT; dialect++)
    /* Boards that read plainly have their marks in dates or times above them. */
    if (best.dialect_lines[dialect] && !source->forgot &&
        (dialect != DIALECT_JOINED || best.list.count == 0))
      try_dialect(dialect, source, &best);
  Source_release(source);
  *list = best.list;
  if (list->count == 0)
    *error = best.error;
  return list->count > 0;
}

bool BoardReader_parse(const char *text, Board *board, Error *error) {
  Source source;
  Source_from_memory(&source, text, strlen(text));
  BoardList list;
  bool read = BoardReader_load(&source, &list, error);
  Source_close(&source);
  if (!read)
    return false;
  read = BoardList_only(&list, board, error);
  BoardList_free(&list);
  return read;
}
