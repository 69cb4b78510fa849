/* Rows go to the sink as they come, and cannot be taken back. So if the end shows that another
 * reading was as likely, the text gets a note, or is refused; it is never read again. */
#include "tetromino/grid_reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "tetromino/grid_head.h"
#include "text/number.h"
#include "text/title.h"

typedef struct {
  Reader *reader;
  const RowSink *sink;
  Error *error;
  GridHead head;
  GridDoubts doubts;
  int rows;
  int32_t first_label; /* -1 for a name */
  bool flattened;
} Parser;

static bool check_width(const Parser *parser, const Row *row) {
  const Layout *layout = &parser->head.layout;
  if (row->delimiter != ' ' && row->delimiter == layout->delimiter &&
      row->empty_before != layout->empty_before) {
    if (row->empty_before > layout->empty_before)
      return GridHead_refuse_empty_cell(row->start, parser->error);
    return GridHead_refuse_empty_cell((Place){layout->place.line, 1}, parser->error);
  }
  if (row->count == layout->count)
    return true;
  if (row->count < layout->count && row->empty_after > (row->delimiter == '|'))
    return GridHead_refuse_empty_cell(row->end, parser->error);
  Place place = row->count > layout->count ? row->fields[layout->count].place : row->end;
  if (parser->head.sized)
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
  int32_t *room = parser->sink->room_for_row(parser->sink->context, parser->head.layout.count);
  if (!room)
    Error_out_of_memory(parser->error);
  return room;
}

static void finish_row(Parser *parser, const int32_t *values) {
  if (!parser->head.sized && (parser->rows < 2 || parser->doubts.left_counts))
    GridDoubts_see_values(&parser->doubts, parser->rows, values, parser->head.layout.count);
  parser->sink->row_done(parser->sink->context);
  parser->rows++;
}

static int most_rows(const Parser *parser) {
  return parser->head.sized ? GridHead_rows(&parser->head) : GRID_MAX_SIDE;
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

static bool refuse_bare_column(Place place, Error *error) {
  return Error_at(error, place.line, place.column,
                  _("this column has no name in the header, so it may be row numbers; remove it, "
                    "or name it"));
}

/* Labels are all names, or all count up by one. Anything else may be data, and is not dropped. */
static bool check_label(Parser *parser, const Row *row) {
  Field bare = row->fields[0];
  bool is_listed = Number_list_label(row) > 0;
  bare.length -= is_listed;
  int32_t label = Number_or_none(&(Row){.fields = &bare, .count = 1}, 0);
  if (parser->rows == 0)
    parser->first_label = label;
  if (row->count > 1 &&
      label == (parser->first_label < 0 ? -1 : parser->first_label + parser->rows))
    return true;
  return Error_at(parser->error, bare.place.line, bare.place.column,
                  _("the first column looks like row labels, but '%s' is out of step; remove the "
                    "labels"),
                  Field_excerpt(row->fields).text);
}

/* Whether the reader's row fits the grid. Its numbers go to `values`, unless that is NULL. */
static bool read_row(Parser *parser, int32_t *values) {
  const Row *whole = &parser->reader->row;
  if (parser->head.labelled && !check_label(parser, whole))
    return false;
  Row row = parser->head.labelled ? Row_rest(whole) : *whole;
  const Layout *layout = &parser->head.layout;
  /* A mistyped cell explains a wrong width better than the width does. */
  if (row.count != layout->count && !Number_read_row(&row, NULL, parser->error))
    return false;
  if (!check_width(parser, &row) || !Number_read_row(&row, values, parser->error))
    return false;
  Place place = row.fields[0].place;
  return row.depth == layout->depth || min_int(row.depth, layout->depth) == 0 ||
         Error_at(parser->error, place.line, place.column,
                  _("this list is not nested like the first row; keep only the grid's list"));
}

static bool take_row(Parser *parser) {
  const Row *row = &parser->reader->row;
  if (parser->rows == GRID_MAX_SIDE)
    return Error_at(parser->error, row->fields[0].place.line, row->fields[0].place.column,
                    _("too many rows: the limit is %s"), COUNT(GRID_MAX_SIDE));
  int32_t *room = room_for_row(parser);
  if (!room || !read_row(parser, room))
    return false;
  if (parser->rows == 0)
    parser->flattened = !parser->head.sized && could_be_flattened(row);
  else
    GridDoubts_see_spacing(&parser->doubts, parser->rows, row);
  finish_row(parser, room);
  return true;
}

static bool take_opening(Parser *parser) {
  int32_t *room = room_for_row(parser);
  if (!room)
    return false;
  memcpy(room, parser->head.opening_values, (size_t)parser->head.opening.count * sizeof *room);
  finish_row(parser, room);
  return true;
}

/* The fast way, for as long as the lines are plain. */
static bool take_plain_rows(Parser *parser) {
  const Layout *layout = &parser->head.layout;
  const RowSink *sink = parser->sink;
  if (layout->empty_before > 0 || parser->head.labelled)
    return true;
  while (parser->rows < most_rows(parser)) {
    int32_t *room = room_for_row(parser);
    if (!room)
      return false;
    if (!Reader_plain_row(parser->reader, layout->delimiter, room, layout->count))
      break;
    finish_row(parser, room);
    if (sink->leap && !parser->doubts.left_counts)
      parser->rows += sink->leap(sink->context, parser->reader, layout->delimiter,
                                 most_rows(parser) - parser->rows);
  }
  return true;
}

static bool leaves_list(const Parser *parser, const Row *row) {
  return parser->rows > 0 && row->after_break && max_int(row->depth, parser->head.layout.depth) > 1;
}

/* A size line or a closing bracket says where a grid ends. Without them it takes two signs, since
 * one alone may be a stray blank line or a damaged row. */
static bool grid_ends_before(const Parser *parser, const Row *row) {
  const GridHead *head = &parser->head;
  if (leaves_list(parser, row))
    return true;
  if (head->sized)
    return parser->rows == GridHead_rows(head);
  bool parted = row->after_break && parser->doubts.spaced_rows < parser->rows - 1;
  bool other_width = row->count != head->layout.count + head->labelled &&
                     !(head->labelled && row->count == head->layout.count);
  bool titled_again =
      (parted || other_width) && head->header.count > 0 && Row_kind(row) == ROW_TITLE;
  return parted + other_width + titled_again >= 2 && !head->header_is_wrapped && parser->rows > 1 &&
         Grid_fits_a_piece(parser->rows, head->layout.count);
}

/* "500 500" over rows of two numbers is likelier a file gone wrong than a narrow grid. */
static bool looks_like_a_size(const Parser *parser) {
  int smaller = min_int(GridHead_rows(&parser->head), GridHead_columns(&parser->head));
  return parser->head.opening.count == 2 && parser->head.opening.delimiter == ' ' &&
         (smaller > 1000 || (smaller >= PIECE_CELLS &&
                             GridHead_rows(&parser->head) == GridHead_columns(&parser->head)));
}

static bool check_height(const Parser *parser) {
  Place place = parser->head.opening.count ? parser->head.opening.place : parser->head.layout.place;
  if (parser->head.sized && parser->rows < GridHead_rows(&parser->head))
    return Error_at(parser->error, place.line, place.column,
                    P_("the size line promises %d row, but the text ends after %d",
                       "the size line promises %d rows, but the text ends after %d",
                       GridHead_rows(&parser->head)),
                    GridHead_rows(&parser->head), parser->rows);
  int below = parser->rows - 1;
  bool half_fits = !parser->head.sized && parser->head.opening.count > 0 &&
                   Grid_fits_a_piece(parser->rows, parser->head.layout.count) &&
                   (looks_like_a_size(parser) || GridHead_rows(&parser->head) == below ||
                    (GridHead_rows(&parser->head) == parser->head.layout.count &&
                     GridHead_columns(&parser->head) == below));
  if (half_fits || (parser->flattened && parser->rows == 1))
    return Error_at(parser->error, place.line, place.column,
                    _("this starts like a size line, but the rows do not match it; if it is data, "
                      "add the size line '%d %d' above"),
                    parser->rows, parser->head.layout.count);
  return true;
}

/* Says what is wrong with the row after the grid, in case it starts no other. */
static void describe_stray(Parser *parser, Error *stray) {
  const Row *row = &parser->reader->row;
  Place place = row->fields[0].place;
  if (!parser->head.sized && !read_row(parser, NULL))
    *stray = *parser->error;
  else if (parser->head.sized && Row_kind(row) == ROW_DATA)
    Error_at(stray, place.line, place.column,
             _("this is row %d; expected only %d, as the size line says"), parser->rows + 1,
             parser->rows);
  else
    Error_at(stray, place.line, place.column,
             _("'%s' comes after the last row; remove it, or start the line with #"),
             Field_excerpt(row->fields).text);
}

static bool refuse_stray(const GridReader *grids, Error *error) {
  *error = grids->reader->source->failed ? grids->reader->source->error : grids->stray;
  return false;
}

/* Judges end a series of cases with a size that no grid has: 0, 0 0 or -1. */
static bool is_terminator(const Parser *parser, const Row *row) {
  int32_t values[2];
  Error ignored;
  return parser->head.sized && row->count <= 2 && row->count != parser->head.layout.count &&
         Number_read_row(row, values, &ignored) && values[0] == values[row->count - 1] &&
         (values[0] == 0 || values[0] == -1);
}

/* With the reader on the row after a grid. */
static bool look_beyond(GridReader *grids, Parser *parser) {
  const Row *row = &parser->reader->row;
  int line = row->fields[0].place.line;
  describe_stray(parser, &grids->stray);
  if (is_terminator(parser, row))
    return Reader_next(parser->reader, parser->error) == READ_END ||
           refuse_stray(grids, parser->error);
  grids->has_more = true;
  grids->needs_size = parser->head.sized && Row_kind(row) != ROW_TITLE;
  return grids->count < GRID_READER_MOST_GRIDS ||
         Error_at(parser->error, line, 1, _("too many grids: the limit is %s in one file"),
                  COUNT(GRID_READER_MOST_GRIDS));
}

static ReadStatus read_head(GridReader *grids, GridHead *head, Error *error) {
  ReadStatus status = grids->count > 0 ? READ_ROW : Reader_next(grids->reader, error);
  if (status == READ_END)
    GridHead_refuse_no_grid((Place){1, 1}, error);
  if (status != READ_ROW)
    return READ_FAILED;
  status = GridHead_read(head, grids->reader, error);
  if (grids->count == 0) {
    grids->promised = head->grids;
    grids->promise = head->grids_place;
  } else if (status != READ_ROW || head->grids || (grids->needs_size && !head->sized)) {
    return refuse_stray(grids, error), READ_FAILED;
  }
  if (status == READ_ROW && !head->sized && !head->labelled && head->layout.delimiter != ' ' &&
      GridHead_has_bare_corner(head, &head->layout))
    return refuse_bare_column(head->layout.place, error), READ_FAILED;
  return status;
}

bool GridReader_next(GridReader *grids, const RowSink *sink, Error *error) {
  Reader *reader = grids->reader;
  Parser parser = {.reader = reader, .sink = sink, .error = error};
  const GridHead *head = &parser.head;
  ReadStatus status = read_head(grids, &parser.head, error);
  if (status == READ_FAILED || (head->opening.count > 0 && !head->sized && !take_opening(&parser)))
    return false;
  for (; status == READ_ROW && !grid_ends_before(&parser, &reader->row);
       status = Reader_next(reader, error))
    if (!take_row(&parser) || !take_plain_rows(&parser))
      return false;
  if (status == READ_FAILED)
    return false;
  /* A lone row or column after a grid is likelier a remark, or the answer, than another grid. */
  bool is_scrap = min_int(parser.rows, head->layout.count) < 2 && head->layout.depth < 2;
  if (grids->count > 0 && !head->sized && is_scrap)
    return refuse_stray(grids, error);
  if (!check_height(&parser))
    return false;
  if (!head->sized)
    GridDoubts_note(&parser.doubts, head, parser.rows, &reader->notes);
  grids->count++;
  grids->line = head->opening.count ? head->opening.place.line : head->layout.place.line;
  grids->has_more = false;
  if (status == READ_ROW && !look_beyond(grids, &parser))
    return false;
  return grids->has_more || !grids->promised || grids->promised == grids->count ||
         Error_at(error, grids->promise.line, grids->promise.column,
                  P_("the count says %d, but there is %d grid",
                     "the count says %d, but there are %d grids", grids->count),
                  grids->promised, grids->count);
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

static bool load_next(GridReader *grids, GridList *list, Error *error) {
  if (!Memory_reserve(&list->items, &list->capacity, (size_t)list->count + 1, sizeof(Grid)))
    return Error_out_of_memory(error);
  Collector collector = {&list->items[list->count++], 0};
  *collector.grid = (Grid){0};
  return GridReader_next(grids, &(RowSink){&collector, grow_grid, count_row, NULL}, error);
}

bool GridList_load(Source *source, GridList *list, Notes *notes, Error *error) {
  *list = (GridList){0};
  Reader reader;
  Reader_init(&reader, source);
  GridReader grids = {.reader = &reader};
  bool read = load_next(&grids, list, error);
  while (read && grids.has_more)
    read = load_next(&grids, list, error);
  *notes = reader.notes;
  Reader_free(&reader);
  if (!read)
    GridList_free(list);
  return read;
}

bool GridList_get(const GridList *list, int index, Grid *grid) {
  const Grid *item = &list->items[index];
  return Grid_copy_resized(grid, item, item->rows, item->columns);
}

void GridList_free(GridList *list) {
  for (int i = 0; i < list->count; i++)
    Grid_free(&list->items[i]);
  free(list->items);
  *list = (GridList){0};
}
