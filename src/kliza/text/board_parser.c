/* Blank lines cannot be trusted to part boards, since copied text gains and loses them. But a board
 * holds each tile once, so the tiles themselves show where one ends, and whether a short first row
 * is a size line, a count or a row. */
#include "kliza/text/board_parser.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"

/* The parser guesses and lets the tiles judge. A row that could be a heading is read both as one
 * and as tiles, and the reading that makes a whole board stands. If neither does, the error shown
 * is that of the likelier reading. Each try has a new `attempt` number, so nothing needs clearing
 * between tries. */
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
} Parser;

static const TileRow *row_at(const Parser *parser, int index) {
  return index >= 0 && index < parser->text->row_count ? &parser->text->rows[index] : NULL;
}

static const TileToken *tokens_of(const Parser *parser, const TileRow *row) {
  return parser->text->tokens + row->first;
}

static TileToken end_of(const Parser *parser, const TileRow *row) {
  return (TileToken){GAP, row->end_column, tokens_of(parser, row)[row->count - 1].line};
}

static int side_of_square(int cells) {
  int side = 1;
  while (side * side < cells)
    side++;
  return side * side == cells && side >= BOARD_MIN_SIDE ? side : 0;
}

/* An empty cell at the edge is the gap if the row is one short of `width` without it. */
static int width_with_gap(const TileRow *row, int width) {
  return row->count + (row->count + 1 == width && (row->empty_before > 0 || row->empty_after > 0));
}

static void add_row(Parser *parser, const TileRow *row, int width, int margin) {
  const TileToken *tokens = tokens_of(parser, row);
  bool lacks_gap = row->count < width;
  bool gap_first = lacks_gap && (row->empty_before > margin || row->empty_after == 0);
  if (gap_first)
    parser->tokens[parser->cells++] = (TileToken){GAP, 1, tokens[0].line};
  for (int i = 0; i < row->count; i++) {
    parser->tokens[parser->cells++] = tokens[i];
    parser->seen_in[tokens[i].value] = parser->attempt;
  }
  if (lacks_gap && !gap_first)
    parser->tokens[parser->cells++] = end_of(parser, row);
  parser->next_row++;
}

static int count_up_to(const Parser *parser, const TileRow *row, int limit) {
  int count = 0;
  for (int i = 0; i < row->count; i++)
    count += tokens_of(parser, row)[i].value <= limit;
  return count;
}

/* Two rows of one board cannot both be made of the small numbers. */
static bool is_whole_board(const Parser *parser, const TileRow *row, const TileRow *next,
                           int cells) {
  if (row->shares_line && next && !next->after_break && next->shares_line &&
      next->count != row->count)
    return false;
  if (!next || cells > BOARD_MAX_SIDE)
    return true;
  int small = count_up_to(parser, row, cells);
  if (abs(next->count - row->count) > 1)
    return 2 * small > cells &&
           (next->after_break || side_of_square(next->count) || next->count <= 2);
  return 2 * (small + count_up_to(parser, next, cells)) > 3 * cells;
}

static int repeats_in(const Parser *parser, const TileRow *row) {
  int repeats = 0;
  for (int i = 0; i < row->count; i++)
    repeats += parser->seen_in[tokens_of(parser, row)[i].value] == parser->attempt;
  return repeats;
}

/* Whether the tiles so far could be a board by themselves. */
static bool is_complete(const Parser *parser) {
  for (int tile = 1; tile < parser->cells; tile++)
    if (parser->seen_in[tile] != parser->attempt)
      return false;
  return parser->rows >= BOARD_MIN_SIDE;
}

static bool starts_another_board(const Parser *parser, bool double_spaced) {
  const TileRow *row = row_at(parser, parser->next_row);
  const TileRow *after = row_at(parser, parser->next_row + 1);
  if (parser->rows < BOARD_MIN_SIDE)
    return false;
  bool same_width = width_with_gap(row, parser->columns) == parser->columns;
  int repeats = repeats_in(parser, row);
  if (row->after_break && !double_spaced) {
    /* Otherwise the blank line is a stray one, inside the board. */
    bool group_follows = after && !after->after_break;
    return row->shares_line || !same_width || repeats > 0 ||
           (group_follows && (is_complete(parser) || repeats_in(parser, after) > 0));
  }
  if (row->shares_line)
    return false;
  if (!is_complete(parser) && parser->rows < parser->columns)
    return false;
  if (same_width)
    return 2 * repeats > row->count;
  bool whole_board = repeats > 1 && side_of_square(row->count) && row->count > parser->columns + 1;
  bool size_line = after && (row->number >= 0 || row->count == 2) &&
                   tokens_of(parser, row)[row->count - 1].value ==
                       width_with_gap(after, tokens_of(parser, row)[row->count - 1].value);
  return whole_board || size_line || (after && row->after_break);
}

static bool refuse_width(const Parser *parser, const TileRow *row, int expected) {
  TileToken place = row->count > expected ? tokens_of(parser, row)[expected] : end_of(parser, row);
  return Error_at(parser->error, place.line, place.column,
                  P_("this row has %d cell; expected %d, like the other rows",
                     "this row has %d cells; expected %d, like the other rows", row->count),
                  row->count, expected);
}

static bool gather_rows(Parser *parser) {
  const TileRow *first = row_at(parser, parser->next_row);
  const TileRow *second = row_at(parser, parser->next_row + 1);
  const TileRow *third = row_at(parser, parser->next_row + 2);
  const TileToken *start = tokens_of(parser, first);
  parser->columns = second ? width_with_gap(first, second->count) : first->count;
  if (parser->line_length > 0 && abs(first->count - parser->line_length) == 1)
    return refuse_width(parser, first, parser->line_length);
  if (second && third && second->count == third->count && second->count != parser->columns &&
      width_with_gap(second, parser->columns) != parser->columns)
    return refuse_width(parser, first, second->count);
  if (!second || parser->columns < BOARD_MIN_SIDE)
    return Error_at(parser->error, start->line, start->column,
                    P_("%d cell in a row is not a board; expected at least two rows of two, or a "
                       "square on one line",
                       "%d cells in a row are not a board; expected at least two rows of two, or a "
                       "square on one line",
                       first->count),
                    first->count);
  int margin = min_int(first->empty_before, second->empty_before);
  for (const TileRow *row = first; row && !starts_another_board(parser, second->after_break);
       row = row_at(parser, parser->next_row)) {
    if (width_with_gap(row, parser->columns) != parser->columns)
      return refuse_width(parser, row, parser->columns);
    if (max_int(++parser->rows, parser->columns) > BOARD_MAX_SIDE)
      return Error_at(parser->error, tokens_of(parser, row)->line, tokens_of(parser, row)->column,
                      _("this board is too large: the limit is %d a side"), BOARD_MAX_SIDE);
    add_row(parser, row, parser->columns, margin);
  }
  return true;
}

static bool refuse_tile(Parser *parser, const TileToken *token, int gaps) {
  int missing = 0;
  int missing_count = 0;
  for (int tile = parser->cells - 1; tile > 0; tile--) {
    if (parser->seen_in[tile] == parser->attempt)
      continue;
    missing = tile;
    missing_count++;
  }
  parser->has_wrong_tile = true;
  parser->nearly_a_board = missing_count <= 1 + parser->cells / 16;
  Error *error = parser->error;
  if (token->value > parser->cells || (token->value == parser->cells && gaps > 0 && missing))
    return missing ? Error_at(error, token->line, token->column,
                              _("a %dx%d board has no tile %d, and tile %d is missing"),
                              parser->rows, parser->columns, token->value, missing)
                   : Error_at(error, token->line, token->column,
                              _("a %dx%d board has no tile %d, and the gap is missing"),
                              parser->rows, parser->columns, token->value);
  if (token->value == GAP)
    return Error_at(error, token->line, token->column,
                    _("this is a second gap, and tile %d is missing"), missing);
  return missing ? Error_at(error, token->line, token->column,
                            _("tile %d is repeated, and tile %d is missing"), token->value, missing)
                 : Error_at(error, token->line, token->column,
                            _("tile %d is repeated, and the gap is missing"), token->value);
}

static bool store_tiles(Parser *parser, uint16_t *tiles) {
  int gaps = 0;
  for (int i = 0; i < parser->cells; i++)
    gaps += parser->tokens[i].value == GAP;
  parser->writes_gap = gaps > 0;
  bool placed[BOARD_MAX_CELLS + 1];
  memset(placed, 0, (size_t)parser->cells + 1);
  for (int i = 0; i < parser->cells; i++) {
    const TileToken *token = &parser->tokens[i];
    tiles[i] = token->value == parser->cells && gaps == 0 ? GAP : token->value;
    if (tiles[i] >= parser->cells || placed[tiles[i]])
      return refuse_tile(parser, token, gaps);
    placed[tiles[i]] = true;
  }
  return true;
}

typedef struct {
  int rows, columns; /* both the same for a single number */
  bool single;
  TileToken place;
} Heading;

/* Reads the board that starts at row `index`; on one line, it may have the heading's size. */
static bool read_board(Parser *parser, int index, const Heading *heading, uint16_t *tiles) {
  parser->next_row = index;
  parser->rows = parser->cells = 0;
  parser->has_wrong_tile = false;
  parser->attempt++;
  const TileRow *row = row_at(parser, index);
  const TileRow *next = row_at(parser, index + 1);
  bool sized = heading && !heading->single &&
               min_int(heading->rows, heading->columns) >= BOARD_MIN_SIDE &&
               max_int(heading->rows, heading->columns) <= BOARD_MAX_SIDE &&
               heading->rows * heading->columns == row->count;
  int cells =
      sized || side_of_square(row->count) ? row->count : width_with_gap(row, row->count + 1);
  if (sized || (side_of_square(cells) && is_whole_board(parser, row, next, cells))) {
    parser->rows = sized ? heading->rows : side_of_square(cells);
    parser->columns = cells / parser->rows;
    const TileRow *neighbour = next ? next : row_at(parser, index - 1);
    int margin = neighbour ? min_int(row->empty_before, neighbour->empty_before) : 0;
    if (row->count < cells && row->empty_before > margin && row->empty_after > 0)
      return Error_at(parser->error, tokens_of(parser, row)->line, 1,
                      _("this row has an empty cell at both ends; write X for the gap"));
    add_row(parser, row, cells, margin);
    parser->line_length = cells > 4 ? cells : 0;
  } else if (!gather_rows(parser)) {
    return false;
  }
  return store_tiles(parser, tiles);
}

static bool heading_at(const Parser *parser, int index, Heading *heading) {
  const TileRow *row = row_at(parser, index);
  const TileToken *tokens = tokens_of(parser, row);
  const TileRow *next = row_at(parser, index + 1);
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

static bool matches(const Parser *parser, const Heading *heading) {
  return parser->rows == heading->rows && parser->columns == heading->columns;
}

static bool refuse_heading(const Parser *parser, const Heading *heading) {
  return Error_at(parser->error, heading->place.line, heading->place.column,
                  _("the size line says %dx%d, but the board is %dx%d"), heading->rows,
                  heading->columns, parser->rows, parser->columns);
}

/* After a failure: a lost or doubled row explains wrong tiles better than the tiles do. */
static void blame_height(Parser *parser, const Heading *heading) {
  if (!parser->has_wrong_tile || parser->columns != heading->columns ||
      parser->rows == heading->rows)
    return;
  Error_at(parser->error, heading->place.line, heading->place.column,
           P_("the size line says %d row, but there are %d",
              "the size line says %d rows, but there are %d", heading->rows),
           heading->rows, parser->rows);
}

/* When neither reading works, this picks whose error to show. */
static bool looks_like_heading(const Parser *parser, int index, const Heading *heading) {
  const TileRow *row = row_at(parser, index);
  const TileRow *next = row_at(parser, index + 1);
  if (row->packed)
    return row->count <= 6 && !(next->packed && next->count == row->count);
  /* A spreadsheet row that has lost an edge cell. */
  if (!heading->single && width_with_gap(row, next->count) == 3 &&
      (row->empty_before > next->empty_before || heading->columns != next->count))
    return false;
  return heading->single || next->count != 2 ||
         (heading->columns == 2 && heading->rows == parser->text->row_count - index - 1);
}

/* Reads a board with or without a line above it. A single number above the first board is left
 * in `opening`, as only the whole text can tell a count from a size. */
static bool read_entry(Parser *parser, int index, Heading *opening, uint16_t *tiles) {
  Heading heading;
  if (!heading_at(parser, index, &heading))
    return read_board(parser, index, NULL, tiles);
  const TileRow *row = row_at(parser, index);
  if ((row->packed || (heading.single && row->empty_before + row->empty_after > 0)) &&
      read_board(parser, index, NULL, tiles))
    return true;
  bool may_count = heading.single && !opening->single && index == 0;
  bool likely = looks_like_heading(parser, index, &heading);
  if (may_count && likely) {
    *opening = heading;
    return true;
  }
  bool read = read_board(parser, index + 1, &heading, tiles);
  if (read && matches(parser, &heading))
    return true;
  if (read)
    refuse_heading(parser, &heading);
  else
    blame_height(parser, &heading);
  Error with_heading = *parser->error;
  bool nearly_a_board = parser->nearly_a_board;
  if (read_board(parser, index, NULL, tiles))
    return true;
  if (likely) {
    *parser->error = with_heading;
    parser->nearly_a_board = nearly_a_board;
  }
  return false;
}

static bool read_boards(Parser *parser, BoardList *list) {
  Heading opening = {0};
  int headings = 0;
  bool gaps_written = false;
  for (int index = 0, used = 0; index < parser->text->row_count; index = parser->next_row) {
    if (!read_entry(parser, index, &opening, list->tiles + used)) {
      if (opening.single && list->count == 0 && parser->next_row == parser->text->row_count)
        blame_height(parser, &opening);
      return false;
    }
    if (index == 0 && opening.single) {
      parser->next_row = 1;
      continue;
    }
    const BoardEntry *previous = list->count > 0 ? &list->entries[list->count - 1] : NULL;
    if (previous && gaps_written && !parser->writes_gap && parser->columns == previous->columns &&
        parser->rows < previous->rows)
      return Error_at(parser->error, parser->tokens[0].line, 1,
                      _("this board has no gap, and only %d of the %d rows of the one before"),
                      parser->rows, previous->rows);
    gaps_written = parser->writes_gap;
    if (!Memory_reserve(&list->entries, &list->entry_capacity, (size_t)list->count + 1,
                        sizeof(BoardEntry)))
      return Error_out_of_memory(parser->error);
    list->entries[list->count++] =
        (BoardEntry){used, parser->tokens[0].line, (uint8_t)parser->rows, (uint8_t)parser->columns};
    used += parser->cells;
    headings += parser->tokens[0].line != tokens_of(parser, row_at(parser, index))->line;
  }
  assert(list->entries); /* a number is only taken for a count when rows follow it */
  if (!opening.single || opening.rows == list->count)
    return true;
  /* Several boards under one number that is not their count are a file cut short, unless each
   * has a size line of its own. */
  if (headings < list->count - 1)
    return Error_at(parser->error, opening.place.line, opening.place.column,
                    _("the count says %d, but there are %d boards"), opening.rows, list->count);
  parser->rows = list->entries[0].rows;
  parser->columns = list->entries[0].columns;
  return matches(parser, &opening) || refuse_heading(parser, &opening);
}

bool BoardParser_assemble(const TileRows *text, BoardList *list, Error *error) {
  assert(text->row_count > 0 && text->token_count >= 0);
  /* Each row may gain a gap. */
  int cells = text->token_count + text->row_count;
  int largest = min_int(cells, BOARD_MAX_CELLS + BOARD_MAX_SIDE);
  for (int i = 0; i < text->token_count; i++)
    largest = max_int(largest, text->tokens[i].value);
  Parser parser = {.text = text,
                   .error = error,
                   .tokens = malloc((size_t)largest * sizeof(TileToken)),
                   .seen_in = calloc((size_t)largest + 1, sizeof(uint32_t))};
  list->tiles = malloc((size_t)cells * sizeof *list->tiles);
  bool read = parser.tokens && parser.seen_in && list->tiles ? read_boards(&parser, list)
                                                             : Error_out_of_memory(error);
  list->nearly_a_board = !read && parser.nearly_a_board;
  free(parser.tokens);
  free(parser.seen_in);
  return read;
}
