/* Any numbers make a grid, so only the rows' shape can tell a size line from data. A first row of
 * one or two numbers is held back until the next row's width decides. Rows then go to the sink as
 * they come, and cannot be taken back; so if the height shows at the end that the other reading was
 * as likely, the text is refused rather than guessed at. */
#include "tetromino/grid_reader.h"

#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "text/number.h"
#include "text/title.h"

/* How a row sits in its line. All the rows of a grid must agree. */
typedef struct {
  int count, empty_before;
  char delimiter;
  Place place;
} Layout;

typedef struct {
  Reader *reader;
  const RowSink *sink;
  Error *error;
  Layout layout;
  int rows;
  /* A first row of one or two numbers, which may be a size line or data. */
  Layout opening;
  int32_t opening_values[2];
  bool sized;
  Layout header; /* of the last title */
  Suspect suspect;
} Parser;

static Layout layout_of(const Row *row) {
  return (Layout){row->count, row->empty_before, row->delimiter, row->fields[0].place};
}

static bool read_values(const Row *row, int32_t *values, Error *error) {
  for (int i = 0; i < row->count; i++) {
    int32_t value;
    if (!Number_read(row, i, &value, error))
      return false;
    if (values)
      values[i] = value;
  }
  return true;
}

static bool skip_titles(Parser *parser) {
  const Row *row = &parser->reader->row;
  Error *error = parser->error;
  Place first = {1, 1};
  for (int titles = 0; titles <= READER_MOST_TITLES; titles++) {
    ReadStatus status = Reader_next(parser->reader, error);
    if (status == READ_FAILED)
      return false;
    if (status == READ_END)
      break;
    if (titles == 0)
      first = row->fields[0].place;
    RowKind kind = Row_kind(row);
    if (kind == ROW_DATA)
      return true;
    parser->header = layout_of(row);
    if (kind != ROW_TITLE && !read_values(row, NULL, error))
      Suspect_note(&parser->suspect, row, kind, error);
  }
  return Error_at(error, first.line, first.column,
                  _("there is no grid here; expected rows of whole numbers"));
}

static int promised_rows(const Parser *parser) {
  return parser->opening_values[0];
}
static int promised_columns(const Parser *parser) {
  return parser->opening_values[parser->opening.count - 1];
}

static bool check_size_line(const Parser *parser) {
  int rows = promised_rows(parser);
  int columns = promised_columns(parser);
  if (min_int(rows, columns) >= 1 && max_int(rows, columns) <= GRID_MAX_SIDE)
    return true;
  return Error_at(parser->error, parser->opening.place.line, parser->opening.place.column,
                  _("the size line says %dx%d; each side must be from 1 to %s"), rows, columns,
                  COUNT(GRID_MAX_SIDE));
}

static bool refuse_empty_cell(const Parser *parser, Place place) {
  return Error_at(parser->error, place.line, place.column,
                  _("this cell is empty; expected a whole number"));
}

static bool check_width(const Parser *parser, const Row *row) {
  const Layout *layout = &parser->layout;
  if (row->delimiter != ' ' && row->delimiter == layout->delimiter &&
      row->empty_before != layout->empty_before) {
    if (row->empty_before > layout->empty_before)
      return refuse_empty_cell(parser, row->start);
    return refuse_empty_cell(parser, (Place){layout->place.line, 1});
  }
  if (row->count == layout->count)
    return true;
  if (row->count < layout->count && row->empty_after > (row->delimiter == '|'))
    return refuse_empty_cell(parser, row->end);
  Place place = row->count > layout->count ? row->fields[layout->count].place : row->end;
  if (parser->sized)
    return Error_at(parser->error, place.line, place.column,
                    P_("this row has %d number; expected %d, as the size line says",
                       "this row has %d numbers; expected %d, as the size line says", row->count),
                    row->count, layout->count);
  return Error_at(parser->error, place.line, place.column,
                  P_("this row has %d number; expected %d, as on line %d",
                     "this row has %d numbers; expected %d, as on line %d", row->count),
                  row->count, layout->count, layout->place.line);
}

static int32_t *room_for_row(const Parser *parser) {
  int32_t *room = parser->sink->room_for_row(parser->sink->context, parser->layout.count);
  if (!room)
    Error_out_of_memory(parser->error);
  return room;
}

static void finish_row(Parser *parser) {
  parser->sink->row_done(parser->sink->context);
  parser->rows++;
}

static int most_rows(const Parser *parser) {
  return parser->sized ? promised_rows(parser) : GRID_MAX_SIDE;
}

static bool take_row(Parser *parser) {
  const Row *row = &parser->reader->row;
  Place place = row->fields[0].place;
  if (row->depth > 1 && row->after_break && parser->rows > 0)
    return Error_at(parser->error, place.line, place.column,
                    _("this is a second grid; expected only one"));
  if (parser->rows == most_rows(parser)) {
    if (Row_kind(row) != ROW_DATA)
      return Error_at(parser->error, place.line, place.column,
                      _("'%s' comes after the last row; remove it, or start the line with #"),
                      Field_excerpt(row->fields).text);
    if (parser->sized)
      return Error_at(parser->error, place.line, place.column,
                      _("this is row %d; expected only %d, as the size line says"),
                      parser->rows + 1, parser->rows);
    return Error_at(parser->error, place.line, place.column, _("too many rows: the limit is %s"),
                    COUNT(GRID_MAX_SIDE));
  }
  /* A mistyped cell explains a wrong width better than the width does. */
  if (row->count != parser->layout.count && !read_values(row, NULL, parser->error))
    return false;
  if (!check_width(parser, row))
    return false;
  int32_t *room = room_for_row(parser);
  if (!room || !read_values(row, room, parser->error))
    return false;
  finish_row(parser);
  return true;
}

static bool take_opening_as_row(Parser *parser) {
  parser->layout = parser->opening;
  int32_t *room = room_for_row(parser);
  if (!room)
    return false;
  memcpy(room, parser->opening_values, (size_t)parser->opening.count * sizeof *room);
  finish_row(parser);
  return true;
}

/* "2 2 1 2 3 4" is a 1x6 grid, or a 2x2 one whose line ends were lost. */
static bool could_be_flattened(const Row *row) {
  int32_t rows;
  int32_t columns;
  Error ignored;
  return row->count >= 6 && Number_read(row, 0, &rows, &ignored) &&
         Number_read(row, 1, &columns, &ignored) && rows > 0 &&
         (int64_t)rows * columns == row->count - 2;
}

/* Settles the layout, leaving the reader on the first row that is still to be taken. */
static ReadStatus read_opening(Parser *parser) {
  const Row *row = &parser->reader->row;
  parser->layout = layout_of(row);
  if (row->count > GRID_MAX_SIDE) {
    Place place = row->fields[GRID_MAX_SIDE].place;
    Error_at(parser->error, place.line, place.column, _("too many columns: the limit is %s"),
             COUNT(GRID_MAX_SIDE));
    return READ_FAILED;
  }
  bool under_header = row->delimiter != ' ' && row->delimiter == parser->header.delimiter &&
                      row->count == parser->header.count && row->empty_after == 0;
  if (row->count > 2 || row->depth > 0 || under_header)
    return READ_ROW;
  parser->opening = parser->layout;
  if (!read_values(row, parser->opening_values, parser->error))
    return READ_FAILED;
  ReadStatus status = Reader_next(parser->reader, parser->error);
  /* A header of column names may follow the size line. */
  if (status == READ_ROW && row->count == promised_columns(parser) && row->count > 1 &&
      Row_kind(row) == ROW_TITLE)
    status = Reader_next(parser->reader, parser->error);
  if (status == READ_FAILED)
    return status;
  int width = status == READ_ROW ? row->count : 0;
  parser->sized = width != parser->opening.count ||
                  (width == 2 && promised_columns(parser) == 2 && promised_rows(parser) > 0);
  if (!parser->sized)
    return take_opening_as_row(parser) ? status : READ_FAILED;
  if (status == READ_ROW && row->delimiter == parser->opening.delimiter &&
      row->empty_before < parser->opening.empty_before)
    return refuse_empty_cell(parser, (Place){parser->opening.place.line, 1}), READ_FAILED;
  if (status == READ_ROW)
    parser->layout = layout_of(row);
  if (parser->layout.delimiter == parser->opening.delimiter)
    parser->layout.empty_before = parser->opening.empty_before;
  parser->layout.count = promised_columns(parser);
  return check_size_line(parser) ? status : READ_FAILED;
}

/* "500 500" over rows of two numbers is likelier a file gone wrong than a narrow grid. */
static bool looks_like_a_size(const Parser *parser) {
  int smaller = min_int(promised_rows(parser), promised_columns(parser));
  return parser->opening.count == 2 && parser->opening.delimiter == ' ' &&
         (smaller > 1000 ||
          (smaller >= PIECE_CELLS && promised_rows(parser) == promised_columns(parser)));
}

/* Without a size line, nothing vouches for what was passed over above the rows. */
static bool check_titles(const Parser *parser) {
  const Layout *header = &parser->header;
  const Layout *layout = &parser->layout;
  if (parser->sized)
    return true;
  if (header->delimiter == layout->delimiter && header->empty_before == layout->empty_before + 1 &&
      header->count + 1 == layout->count)
    return Error_at(parser->error, layout->place.line, layout->place.column,
                    _("this column has no name in the header, so it may be row numbers; remove it, "
                      "or name it"));
  return Suspect_clear(&parser->suspect, layout->count, parser->error);
}

static bool check_height(const Parser *parser, bool flattened) {
  Place place = parser->opening.count ? parser->opening.place : parser->layout.place;
  if (parser->sized && parser->rows < promised_rows(parser))
    return Error_at(parser->error, place.line, place.column,
                    P_("the size line promises %d row, but the text ends after %d",
                       "the size line promises %d rows, but the text ends after %d",
                       promised_rows(parser)),
                    promised_rows(parser), parser->rows);
  int below = parser->rows - 1;
  bool half_fits =
      !parser->sized && parser->opening.count > 0 &&
      Grid_fits_a_piece(parser->rows, parser->layout.count) &&
      (looks_like_a_size(parser) || promised_rows(parser) == below ||
       (promised_rows(parser) == parser->layout.count && promised_columns(parser) == below));
  if (half_fits || (flattened && parser->rows == 1))
    return Error_at(parser->error, place.line, place.column,
                    _("this starts like a size line, but the rows do not match it; if it is data, "
                      "add the size line '%d %d' above"),
                    parser->rows, parser->layout.count);
  return true;
}

bool GridReader_stream(Reader *reader, const RowSink *sink, Error *error) {
  Parser parser = {.reader = reader, .sink = sink, .error = error};
  if (!skip_titles(&parser))
    return false;
  bool flattened = could_be_flattened(&reader->row);
  ReadStatus status = read_opening(&parser);
  if (status == READ_FAILED || !check_titles(&parser))
    return false;
  for (; status == READ_ROW; status = Reader_next(reader, error)) {
    if (!take_row(&parser))
      return false;
    while (parser.rows < most_rows(&parser) && parser.layout.empty_before == 0) {
      int32_t *room = room_for_row(&parser);
      if (!room)
        return false;
      if (!Reader_plain_row(reader, parser.layout.delimiter, room, parser.layout.count))
        break;
      finish_row(&parser);
      if (sink->leap)
        parser.rows += sink->leap(sink->context, reader, parser.layout.delimiter,
                                  most_rows(&parser) - parser.rows);
    }
  }
  return status == READ_END && check_height(&parser, flattened);
}

typedef struct {
  Grid *grid;
  size_t capacity;
} Collector;

/* The grid grows with the rows that really arrive, whatever the size line promises. */
static int32_t *grow_grid(void *context, int columns) {
  Collector *collector = context;
  Grid *grid = collector->grid;
  grid->columns = columns;
  if (!Memory_reserve(&grid->values, &collector->capacity,
                      ((size_t)grid->rows + 1) * (size_t)columns, sizeof(int32_t)))
    return NULL;
  return Grid_cell(grid, (Spot){grid->rows, 0});
}

static void count_row(void *context) {
  const Collector *collector = context;
  collector->grid->rows++;
}

bool GridReader_load(Source *source, Grid *grid, Error *error) {
  *grid = (Grid){0};
  Collector collector = {grid, 0};
  Reader reader;
  Reader_init(&reader, source);
  bool read = GridReader_stream(&reader, &(RowSink){&collector, grow_grid, count_row, NULL}, error);
  Reader_free(&reader);
  if (!read)
    Grid_free(grid);
  return read;
}
