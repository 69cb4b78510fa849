#include "kliza/text/tile_rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "kliza/board.h"
#include "text/number.h"
#include "text/row.h"

enum { LONGEST_PACKED = 10, LONGEST_HEX = 16, NO_TILE = -1 };

static bool is_gap_symbol(char c) {
  return c == 'X' || c == 'x' || c == '_' || c == '.' || c == '*' || c == '#';
}

/* The tile that one character stands for, or NO_TILE. */
static int tile_of(char c, Dialect dialect) {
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
    if (tile_of(field->text[i], dialect) == NO_TILE)
      return false;
  return true;
}

static void add_packed(TileRows *rows, const Field *field, Dialect dialect, TileRow *added) {
  int64_t number = 0;
  bool is_number = true;
  for (int i = 0; i < field->length; i++) {
    int value = tile_of(field->text[i], dialect);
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
                    : field->length == 1 ? tile_of(field->text[0], dialect)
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

/* These append a row, for which there must be room. A failure leaves the rows as they were. */
static bool add_row(TileRows *rows, const Row *row, Dialect dialect, bool after_title,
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

static void add_size_line(TileRows *rows, const int32_t sides[2], Place place) {
  rows->rows[rows->row_count++] =
      (TileRow){.first = rows->token_count,
                .number = -1,
                .count = 2,
                .end_column = (uint16_t)min_int(place.column, UINT16_MAX),
                .after_break = true};
  add_token(rows, sides[0], place);
  add_token(rows, sides[1], place);
}

static bool reserve(TileRows *rows, const Row *row, Error *error) {
  Place place = row->fields[0].place;
  if (row->count > BOARD_MAX_CELLS)
    return Error_at(error, place.line, place.column,
                    _("this row is too long for a board: the limit is %d a side"), BOARD_MAX_SIDE);
  if (rows->token_count + row->count > TILE_ROWS_MOST_CELLS)
    return Error_at(error, place.line, place.column,
                    P_("too many boards: the limit is %s cell in one file",
                       "too many boards: the limit is %s cells in one file", TILE_ROWS_MOST_CELLS),
                    COUNT(TILE_ROWS_MOST_CELLS));
  size_t tokens =
      (size_t)rows->token_count + (size_t)row->count + LONGEST_HEX + 2; /* and a size line */
  return (Memory_reserve(&rows->tokens, &rows->token_capacity, tokens, sizeof(TileToken)) &&
          Memory_reserve(&rows->rows, &rows->row_capacity, (size_t)rows->row_count + 2,
                         sizeof(TileRow))) ||
         Error_out_of_memory(error);
}

/* The row without the first `length` bytes of its text. `spare` keeps the field that is cut. */
static Row without_label(Row row, int length, Field *spare) {
  *spare = row.fields[0];
  if (length == spare->length)
    return Row_rest(&row);
  while (length < spare->length && spare->text[length] == ' ')
    length++;
  row.fields[0] = (Field){spare->text + length,
                          spare->length - length,
                          {spare->place.line, spare->place.column + length}};
  return row;
}

/* A line may start with its number in a list, as in "1) 123/45X", or with its size, as in the game
 * ID "3x3:1,0,3,...". A size such as 10x10 cannot be tiles, so it needs no colon. */
static bool add_line(TileRows *rows, Reader *reader, bool after_title, Error *error) {
  Row *row = &reader->row;
  const Field *first = row->fields;
  bool is_too_short_for_label =
      first->length < 2 || (first->length == 2 && is_digit(first->text[1]));
  if (is_too_short_for_label)
    return add_row(rows, row, reader->dialect, after_title, error);
  int32_t sides[2];
  const char *size_end = Number_size(row, sides);
  bool is_size = size_end && max_int(sides[0], sides[1]) <= BOARD_MAX_SIDE;
  if (is_size && size_end == Row_text_end(row) && sides[0] == sides[1] && sides[0] >= 10 &&
      !row->shares_line) {
    add_size_line(rows, sides, first->place);
    return true;
  }
  is_size = is_size && size_end < first->text + first->length && *size_end == ':';
  int label = is_size ? (int)(size_end + 1 - first->text) : Number_list_label(row);
  if (label == 0 || first->text + label == Row_text_end(row))
    return add_row(rows, row, reader->dialect, after_title, error);
  if (is_size && sides[0] != sides[1] && row->count == sides[0] * sides[1])
    return Error_at(error, first->place.line, first->place.column,
                    _("%dx%d could give the rows or the columns first; put a / between the rows"),
                    sides[0], sides[1]);
  int row_count = rows->row_count;
  int token_count = rows->token_count;
  if (is_size && row->count == sides[0] * sides[1])
    add_size_line(rows, sides, first->place);
  Field whole;
  Row rest = without_label(*row, label, &whole);
  bool added = add_row(rows, &rest, reader->dialect, after_title, error);
  row->fields[0] = whole;
  if (!added) {
    rows->row_count = row_count;
    rows->token_count = token_count;
  }
  return added;
}

static bool could_be_hex(const Row *row) {
  for (const char *at = row->fields[0].text; at < Row_text_end(row); at++)
    if (tile_of(*at, DIALECT_HEX) == NO_TILE && !is_among(*at, " \t,;|/\"'"))
      return false;
  return true;
}

/* Whether a title ends in a word such as 123/45X, with each tile once. */
static bool ends_in_packed_board(const Row *row) {
  unsigned seen = 0;
  int count = 0;
  for (const char *at = Row_text_end(row); at-- > row->fields[0].text;) {
    int tile = tile_of(*at, DIALECT_PLAIN);
    if (tile == NO_TILE && *at != '/')
      break;
    seen |= tile == NO_TILE ? 0 : 1U << tile;
    count += tile != NO_TILE;
  }
  return count >= 6 && count <= LONGEST_PACKED &&
         (seen & 1 ? seen : seen >> 1) == (1U << count) - 1;
}

static void look_over_title(Reader *reader) {
  const Row *row = &reader->row;
  if (Title_numbers(row) >= 3 || ends_in_packed_board(row))
    Notes_add(
        &reader->notes, row->fields[0].place.line,
        _("this line was left out as a title; if its numbers are tiles, remove its words, and "
          "if not, start it with #"));
}

bool TileRows_read(TileRows *rows, Reader *reader, Error *error) {
  *rows = (TileRows){0};
  reader->slash_ends_row = true;
  const Row *row = &reader->row;
  int titles = 0;
  Error first_title = {.line = 1, .column = 1};
  SkippedLine skipped = {0};
  ReadStatus status;
  while ((status = Reader_next(reader, error)) == READ_ROW && titles <= READER_MOST_TITLES) {
    if (!reserve(rows, row, error))
      return false;
    if (add_line(rows, reader, titles > 0, error)) {
      if (!SkippedLine_is_title(&skipped, row->count, error))
        return false;
      skipped.width = titles = 0;
      continue;
    }
    if (!reader->dialect_lines[DIALECT_HEX] && could_be_hex(row))
      reader->dialect_lines[DIALECT_HEX] = row->fields[0].place.line;
    RowKind kind = Row_kind(row);
    if (kind == ROW_DATA || (row->shares_line && row->depth == 0))
      return false;
    if (kind != ROW_TITLE)
      SkippedLine_note(&skipped, row, kind, error);
    look_over_title(reader);
    if (titles++ == 0)
      first_title = *error;
  }
  if (status == READ_FAILED)
    return false;
  if (rows->row_count == 0 && skipped.width == 0)
    return Error_at(error, first_title.line, first_title.column,
                    _("there is no board here; expected rows of tiles, such as 1 2 3/4 5 6/7 8 X"));
  /* A title with nothing under it is a mistyped row. */
  if (titles > 0)
    *error = rows->row_count == 0 ? skipped.error : first_title;
  return titles == 0;
}

void TileRows_free(TileRows *rows) {
  free(rows->tokens);
  free(rows->rows);
  *rows = (TileRows){0};
}
