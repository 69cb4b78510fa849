/* A board holds each tile once, so a wrong reading of a text next to never makes one. That lets the
 * reader try several: a dialect where a line hints at it, and, when the rows make no boards as they
 * stand, the rows without their trimmings. */
#include "kliza/text/board_reader.h"

#include <string.h>

#include "base/i18n.h"
#include "kliza/text/board_parser.h"
#include "kliza/text/trimmings.h"

typedef struct {
  BoardList list;
  Error error;
  int dialect_lines[DIALECT_COUNT];
  int gap_row_width; /* of the first row that has a symbol for the gap */
} Reading;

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

static bool assemble(TileRows *text, BoardList *list, Error *error) {
  if (BoardParser_assemble(text, list, error))
    return true;
  if (Trimmings_explain_unmarked_gap(text, error) || !Trimmings_remove(text))
    return false;
  BoardList trimmed = {.notes = list->notes};
  Error trimmed_error;
  note_style(text, &trimmed);
  bool read = BoardParser_assemble(text, &trimmed, &trimmed_error);
  if (!read && trimmed.nearly_a_board)
    *error = trimmed_error;
  BoardList_free(read ? list : &trimmed);
  if (read)
    *list = trimmed;
  return read;
}

static bool read_as(Dialect dialect, Source *source, Reading *reading) {
  *reading = (Reading){0};
  Reader reader;
  Reader_init(&reader, source);
  reader.dialect = dialect;
  TileRows text;
  bool read = TileRows_read(&text, &reader, &reading->error);
  memcpy(reading->dialect_lines, reader.dialect_lines, sizeof reader.dialect_lines);
  reading->list.notes = reader.notes;
  Reader_free(&reader);
  note_style(&text, &reading->list);
  for (int i = 0; i < text.row_count && !reading->gap_row_width; i++)
    reading->gap_row_width = text.rows[i].names_gap ? text.rows[i].count : 0;
  read = read && assemble(&text, &reading->list, &reading->error);
  TileRows_free(&text);
  if (!read)
    BoardList_free(&reading->list);
  return read;
}

/* A dialect that makes boards has found a use for more of the text, so it wins. One that fails may
 * still explain the plain reading's failure, or cast doubt on its success. */
static void try_dialect(Dialect dialect, Source *source, Reading *best) {
  Source_keep(source);
  Source_rewind(source);
  Reading other;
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
  Reading best;
  read_as(DIALECT_PLAIN, source, &best);
  for (Dialect dialect = DIALECT_PLAIN + 1; dialect < DIALECT_COUNT; dialect++)
    if (best.dialect_lines[dialect] && !source->forgot)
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
