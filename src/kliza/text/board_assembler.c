/* Blank lines cannot be trusted to part boards, since copied text gains and loses them. But a board
 * holds each tile once, so the tiles themselves show where one ends. */
#include "kliza/text/board_assembler.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "kliza/board.h"

static TileToken end_of(const Assembler *assembler, const TileRow *row) {
  return (TileToken){GAP, row->end_column, Assembler_tokens(assembler, row)[row->count - 1].line};
}

static int side_of_square(int cells) {
  int side = 1;
  while (side * side < cells)
    side++;
  return side * side == cells && side >= BOARD_MIN_SIDE ? side : 0;
}

static void add_row(Assembler *assembler, const TileRow *row, int width, int margin) {
  const TileToken *tokens = Assembler_tokens(assembler, row);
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
    count += Assembler_tokens(assembler, row)[i].value <= limit;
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
    repeats += assembler->seen_in[Assembler_tokens(assembler, row)[i].value] == assembler->attempt;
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
  const TileRow *row = Assembler_row(assembler, assembler->next_row);
  const TileRow *after = Assembler_row(assembler, assembler->next_row + 1);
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
      Assembler_tokens(assembler, row)[row->count - 1].value ==
          TileRow_width_with_gap(after, Assembler_tokens(assembler, row)[row->count - 1].value);
  return whole_board || size_line || (after && row->after_break);
}

static bool refuse_width(const Assembler *assembler, const TileRow *row, int expected) {
  TileToken place =
      row->count > expected ? Assembler_tokens(assembler, row)[expected] : end_of(assembler, row);
  return Error_at(assembler->error, place.line, place.column,
                  P_("this row has %d cell; expected %d, like the other rows",
                     "this row has %d cells; expected %d, like the other rows", row->count),
                  row->count, expected);
}

static bool gather_rows(Assembler *assembler) {
  const TileRow *first = Assembler_row(assembler, assembler->next_row);
  const TileRow *second = Assembler_row(assembler, assembler->next_row + 1);
  const TileRow *third = Assembler_row(assembler, assembler->next_row + 2);
  const TileToken *start = Assembler_tokens(assembler, first);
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
       row = Assembler_row(assembler, assembler->next_row)) {
    if (TileRow_width_with_gap(row, assembler->columns) != assembler->columns)
      return refuse_width(assembler, row, assembler->columns);
    if (max_int(++assembler->rows, assembler->columns) > BOARD_MAX_SIDE)
      return Error_at(assembler->error, Assembler_tokens(assembler, row)->line,
                      Assembler_tokens(assembler, row)->column,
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

bool Assembler_read(Assembler *assembler, int index, const Heading *heading, uint16_t *tiles) {
  assembler->next_row = index;
  assembler->rows = assembler->cells = 0;
  assembler->has_wrong_tile = false;
  assembler->attempt++;
  const TileRow *row = Assembler_row(assembler, index);
  const TileRow *next = Assembler_row(assembler, index + 1);
  bool sized = heading && !heading->single &&
               min_int(heading->rows, heading->columns) >= BOARD_MIN_SIDE &&
               max_int(heading->rows, heading->columns) <= BOARD_MAX_SIDE &&
               heading->rows * heading->columns == row->count;
  int cells = sized || side_of_square(row->count) ? row->count
                                                  : TileRow_width_with_gap(row, row->count + 1);
  if (sized || (side_of_square(cells) && is_whole_board(assembler, row, next, cells))) {
    assembler->rows = sized ? heading->rows : side_of_square(cells);
    assembler->columns = cells / assembler->rows;
    const TileRow *neighbour = next ? next : Assembler_row(assembler, index - 1);
    int margin = neighbour ? min_int(row->empty_before, neighbour->empty_before) : 0;
    if (row->count < cells && row->empty_before > margin && row->empty_after > 0)
      return Error_at(assembler->error, Assembler_tokens(assembler, row)->line, 1,
                      _("this row has an empty cell at both ends; write X for the gap"));
    add_row(assembler, row, cells, margin);
    assembler->line_length = cells > 4 ? cells : 0;
  } else if (!gather_rows(assembler)) {
    return false;
  }
  return store_tiles(assembler, tiles);
}
