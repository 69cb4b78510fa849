#include "kliza/text/tile_rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "kliza/board.h"
#include "text/number.h"
#include "text/title.h"

enum { LONGEST_PACKED = 10 };

static bool is_gap_symbol(char c) {
  return c == 'X' || c == 'x' || c == '_' || c == '.' || c == '*';
}

static void add_token(TileRows *rows, int value, Place place) {
  rows->tokens[rows->token_count++] =
      (TileToken){(uint16_t)value, (uint16_t)min_int(place.column, UINT16_MAX), place.line};
}

static bool is_packed(const Row *row) {
  const Field *field = row->fields;
  if (row->count != 1 || field->length < 2 || field->length > LONGEST_PACKED)
    return false;
  if (field->length == 3 && is_digit(field->text[0]) && memcmp(field->text + 1, ".0", 2) == 0)
    return false;
  for (int i = 0; i < field->length; i++)
    if (!is_digit(field->text[i]) && !is_gap_symbol(field->text[i]))
      return false;
  return true;
}

static void add_packed(TileRows *rows, const Field *field, TileRow *added) {
  int64_t number = 0;
  for (int i = 0; i < field->length; i++) {
    int value = is_digit(field->text[i]) ? field->text[i] - '0' : GAP;
    added->names_gap |= !is_digit(field->text[i]);
    number = number * 10 + value;
    add_token(rows, value, (Place){field->place.line, field->place.column + i});
  }
  added->packed = true;
  added->number = added->names_gap || number > INT32_MAX ? -1 : (int32_t)number;
}

static bool add_fields(TileRows *rows, const Row *row, TileRow *added, Error *error) {
  for (int i = 0; i < row->count; i++) {
    const Field *field = &row->fields[i];
    int32_t value = GAP;
    if (field->length == 1 && is_digit(field->text[0]))
      value = field->text[0] - '0';
    else if (field->length == 0 || (field->length == 1 && is_gap_symbol(field->text[0])))
      added->names_gap = true;
    else if (!Number_read(row, i, &value, error) || value < 0)
      return Error_at(error, field->place.line, field->place.column,
                      _("'%s' is not a tile; expected a whole number, or X for the gap"),
                      Field_excerpt(field).text);
    if (value > BOARD_MAX_CELLS)
      return Error_at(error, field->place.line, field->place.column,
                      _("%d is too large for a tile: the limit is %d a side"), value,
                      BOARD_MAX_SIDE);
    add_token(rows, value, field->place);
  }
  added->number = row->count == 1 && !added->names_gap ? rows->tokens[added->first].value : -1;
  return true;
}

static bool reserve(TileRows *rows, const Row *row, Error *error) {
  Place place = row->fields[0].place;
  if (row->count > BOARD_MAX_CELLS)
    return Error_at(error, place.line, place.column,
                    _("this row is too long for a board: the limit is %d a side"), BOARD_MAX_SIDE);
  if (rows->token_count + row->count > TILE_ROWS_MOST_CELLS)
    return Error_at(error, place.line, place.column,
                    _("too many boards: the limit is %s cells in one file"),
                    COUNT(TILE_ROWS_MOST_CELLS));
  size_t tokens = (size_t)rows->token_count + (size_t)row->count + LONGEST_PACKED;
  return (Memory_reserve(&rows->tokens, &rows->token_capacity, tokens, sizeof(TileToken)) &&
          Memory_reserve(&rows->rows, &rows->row_capacity, (size_t)rows->row_count + 1,
                         sizeof(TileRow))) ||
         Error_out_of_memory(error);
}

static bool add_row(TileRows *rows, const Row *row, bool after_title, Error *error) {
  TileRow added = {
      .first = rows->token_count,
      .end_column = (uint16_t)min_int(row->end.column, UINT16_MAX),
      .empty_before = (uint8_t)clamp_int(row->empty_before - (row->delimiter == '|'), 0, UINT8_MAX),
      .empty_after = (uint8_t)clamp_int(
          row->empty_after - (row->delimiter == '|' && row->empty_before > 0), 0, UINT8_MAX),
      .after_break = row->after_break || after_title,
      .shares_line = row->shares_line};
  if (is_packed(row)) {
    add_packed(rows, row->fields, &added);
  } else if (!add_fields(rows, row, &added, error)) {
    rows->token_count = added.first;
    return false;
  }
  added.count = (uint16_t)(rows->token_count - added.first);
  rows->rows[rows->row_count++] = added;
  return true;
}

bool TileRows_read(TileRows *rows, Reader *reader, Error *error) {
  *rows = (TileRows){0};
  reader->slash_ends_row = true;
  const Row *row = &reader->row;
  int titles = 0;
  Error first_title = {.line = 1, .column = 1};
  Suspect suspect = {0};
  ReadStatus status;
  while ((status = Reader_next(reader, error)) == READ_ROW && titles <= READER_MOST_TITLES) {
    if (!reserve(rows, row, error))
      return false;
    if (add_row(rows, row, titles > 0, error)) {
      if (!Suspect_clear(&suspect, row->count, error))
        return false;
      suspect.width = titles = 0;
      continue;
    }
    RowKind kind = Row_kind(row);
    if (kind == ROW_DATA || (row->shares_line && row->depth == 0))
      return false;
    if (kind != ROW_TITLE)
      Suspect_note(&suspect, row, kind, error);
    if (titles++ == 0)
      first_title = *error;
  }
  if (status == READ_FAILED)
    return false;
  if (rows->row_count == 0 && suspect.width == 0)
    return Error_at(error, first_title.line, first_title.column,
                    _("there is no board here; expected rows of tiles, such as 1 2 3/4 5 6/7 8 X"));
  /* A title with nothing under it is a mistyped row. */
  if (titles > 0)
    *error = first_title;
  return titles == 0;
}

void TileRows_free(TileRows *rows) {
  free(rows->tokens);
  free(rows->rows);
  *rows = (TileRows){0};
}
