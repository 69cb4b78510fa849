/* The parser guesses and lets the tiles judge. A short row may be a size line, a count or a row, so
 * it is read both as a heading and as tiles, and the reading that makes a whole board stands. If
 * neither does, the error shown is that of the likelier reading. */
#include "kliza/text/board_parser.h"

#include <assert.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "kliza/text/board_assembler.h"

static bool heading_at(const Assembler *assembler, int index, Heading *heading) {
  const TileRow *row = Assembler_row(assembler, index);
  const TileToken *tokens = Assembler_tokens(assembler, row);
  const TileRow *next = Assembler_row(assembler, index + 1);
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
  const TileRow *row = Assembler_row(assembler, index);
  const TileRow *next = Assembler_row(assembler, index + 1);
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
    return Assembler_read(assembler, index, NULL, tiles);
  const TileRow *row = Assembler_row(assembler, index);
  if ((row->packed || (heading.single && row->empty_before + row->empty_after > 0)) &&
      Assembler_read(assembler, index, NULL, tiles))
    return true;
  bool may_count = heading.single && !opening->single && index == 0;
  bool likely = looks_like_heading(assembler, index, &heading);
  if (may_count && likely) {
    *opening = heading;
    return true;
  }
  bool read = Assembler_read(assembler, index + 1, &heading, tiles);
  if (read && matches(assembler, &heading))
    return true;
  if (read)
    refuse_heading(assembler, &heading);
  else
    blame_height(assembler, &heading);
  Error with_heading = *assembler->error;
  bool nearly_a_board = assembler->nearly_a_board;
  if (Assembler_read(assembler, index, NULL, tiles))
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
    headings += assembler->tokens[0].line !=
                Assembler_tokens(assembler, Assembler_row(assembler, index))->line;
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

bool BoardParser_assemble(const TileRows *text, BoardList *list, Error *error) {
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
