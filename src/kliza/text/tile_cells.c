#include "kliza/text/tile_cells.h"

#include "base/i18n.h"
#include "kliza/board.h"
#include "text/number.h"

static bool is_gap_symbol(char c) {
  return c == 'X' || c == 'x' || c == '_' || c == '.' || c == '*' || c == '#';
}

int TileCells_tile_of(char c, Dialect dialect) {
  if (is_digit(c))
    return c - '0';
  if (dialect == DIALECT_HEX && (c | 0x20) >= 'a' && (c | 0x20) <= 'f')
    return (c | 0x20) - 'a' + 10;
  return is_gap_symbol(c) && (c != '#' || dialect == DIALECT_HASH_GAP) ? GAP : NO_TILE;
}

static void add_token(TileRows *rows, int value, Place place) {
  rows->tokens[rows->token_count++] =
      (TileToken){(uint16_t)value, (uint16_t)min_int(place.column, UINT16_MAX), place.line};
}

static bool is_packed(const Row *row, Dialect dialect) {
  const Field *field = row->fields;
  if (row->count != 1 || field->length < 2 ||
      field->length > (dialect == DIALECT_HEX ? LONGEST_HEX : LONGEST_PACKED))
    return false;
  if (field->length == 3 && is_digit(field->text[0]) && memcmp(field->text + 1, ".0", 2) == 0)
    return false;
  for (int i = 0; i < field->length; i++)
    if (TileCells_tile_of(field->text[i], dialect) == NO_TILE)
      return false;
  return true;
}

static void add_packed(TileRows *rows, const Field *field, Dialect dialect, TileRow *added) {
  int64_t number = 0;
  bool is_number = true;
  for (int i = 0; i < field->length; i++) {
    int value = TileCells_tile_of(field->text[i], dialect);
    added->names_gap |= is_gap_symbol(field->text[i]);
    is_number &= is_digit(field->text[i]);
    number = number * 10 + value;
    add_token(rows, value, (Place){field->place.line, field->place.column + i});
  }
  added->packed = true;
  added->number = is_number && number <= INT32_MAX ? (int32_t)number : -1;
}

static bool refuse_field(const TileRows *rows, const Row *row, int index, bool is_negative,
                         Error *error) {
  const Field *field = &row->fields[index];
  if (is_negative && rows->row_count == 0 && row->count == 2)
    return Error_at(error, field->place.line, field->place.column,
                    _("'%s' has no meaning in a size line; expected the side, or rows and columns"),
                    Field_excerpt(field).text);
  return Error_at(error, field->place.line, field->place.column,
                  _("'%s' is not a tile; expected a whole number, or X for the gap"),
                  Field_excerpt(field).text);
}

static bool add_fields(TileRows *rows, const Row *row, Dialect dialect, TileRow *added,
                       Error *error) {
  for (int i = 0; i < row->count; i++) {
    const Field *field = &row->fields[i];
    int32_t value = field->length == 0   ? GAP
                    : field->length == 1 ? TileCells_tile_of(field->text[0], dialect)
                                         : NO_TILE;
    added->names_gap |= value == GAP && (field->length == 0 || field->text[0] != '0');
    bool is_number = value != NO_TILE || Number_read(row, i, &value, error);
    if (!is_number || value < 0)
      return refuse_field(rows, row, i, is_number, error);
    if (value > BOARD_MAX_CELLS)
      return Error_at(error, field->place.line, field->place.column,
                      _("%d is too large for a tile: the limit is %d a side"), value,
                      BOARD_MAX_SIDE);
    add_token(rows, value, field->place);
  }
  added->number = row->count == 1 && !added->names_gap ? rows->tokens[added->first].value : -1;
  return true;
}

bool TileCells_add_row(TileRows *rows, const Row *row, Dialect dialect, bool after_title,
                       Error *error) {
  TileRow added = {
      .first = rows->token_count,
      .end_column = (uint16_t)min_int(row->end.column, UINT16_MAX),
      .empty_before = (uint8_t)clamp_int(row->empty_before - (row->delimiter == '|'), 0, UINT8_MAX),
      .empty_after = (uint8_t)clamp_int(
          row->empty_after - (row->delimiter == '|' && row->empty_before > 0), 0, UINT8_MAX),
      .after_break = row->after_break || after_title,
      .spaced = row->spacing > 0,
      .shares_line = row->shares_line};
  if (is_packed(row, dialect)) {
    add_packed(rows, row->fields, dialect, &added);
  } else if (!add_fields(rows, row, dialect, &added, error)) {
    rows->token_count = added.first;
    return false;
  }
  added.count = (uint16_t)(rows->token_count - added.first);
  rows->rows[rows->row_count++] = added;
  return true;
}

void TileCells_add_size_line(TileRows *rows, const int32_t sides[2], Place place) {
  rows->rows[rows->row_count++] =
      (TileRow){.first = rows->token_count,
                .number = -1,
                .count = 2,
                .end_column = (uint16_t)min_int(place.column, UINT16_MAX),
                .after_break = true};
  add_token(rows, sides[0], place);
  add_token(rows, sides[1], place);
}
