/* Any numbers make a grid, so unlike the board reader this cannot check a guess: only the rows'
 * shape can tell a size line from data. A first row of one or two numbers is held back until the
 * next row's width decides.
 *
 * Rows go to the sink as they come, and cannot be taken back. So if the end shows that another
 * reading was as likely, the text gets a note, or is refused; it is never read again. */
#include "tetromino/grid_reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "text/lookahead.h"
#include "text/number.h"
#include "text/row.h"

/* How a row sits in its line. All the rows of a grid must agree. */
typedef struct {
  int count, empty_before, depth;
  char delimiter;
  Place place, end;
} Layout;

/* What stands above a grid's rows: titles, a count of grids, a size line and column names. */
typedef struct {
  Layout layout; /* of the rows; its count leaves out their labels */
  bool labelled; /* each row starts with a label */

  /* A first row of one or two numbers. Unless `sized`, it is data, and still to be taken. */
  Layout opening;
  int32_t opening_values[2];
  bool sized;
  int32_t grids; /* that a count above the size line promises, or 0 */
  Place grids_place;

  Layout header;                 /* of the last title, if there is one */
  bool header_is_wrapped;        /* it ends in a backslash: more columns follow further down */
  bool has_column_names;         /* it is delimited like the rows, and as wide */
  bool ruled;                    /* the first row has a Markdown rule under it */
  int title_numbers, title_line; /* of the title that has the most numbers together */
} GridHead;

static inline int GridHead_rows(const GridHead *head) {
  return head->opening_values[0];
}
static inline int GridHead_columns(const GridHead *head) {
  return head->opening_values[head->opening.count - 1];
}

/* How far a count from 0 or 1 must go to pass for numbering. People do write 1 2 3 as data. */
static inline int shortest_numbering(int32_t first) {
  return first == 0 ? 3 : 4;
}

/* Signs that rows with no size line above them hold more than one plain grid. They are watched
 * for as the rows go by, and become notes; none of them changes what is read. Starts zeroed. */
typedef struct {
  int32_t corner[2];            /* the first two values */
  bool top_counts, left_counts; /* the first row and column go up by one, from 0 or 1 */
  bool second_row_counts, second_column_counts; /* then counting is just the grid's pattern */
  int usual_spacing, spaced_rows;
  int second_line, wider_line; /* of the second row, and of the first that is spaced more widely */
} Ambiguities;

static Layout layout_of(const Row *row) {
  const Field *last = &row->fields[row->count - 1];
  Place end = {last->place.line, last->place.column};
  for (int i = 0; i < last->length; i++)
    end.column += ((uint8_t)last->text[i] & 0xC0) != 0x80;
  return (Layout){row->count,     row->empty_before,    row->depth,
                  row->delimiter, row->fields[0].place, end};
}

/* These two fail with their error, like Error_at. */
static bool refuse_no_grid(Place place, Error *error) {
  return Error_at(error, place.line, place.column,
                  _("there is no grid here; expected rows of whole numbers"));
}

static bool refuse_empty_cell(Place place, Error *error) {
  return Error_at(error, place.line, place.column,
                  _("this cell is empty; expected a whole number"));
}

/* Whether the header leaves the first of a row's cells without a name. Among spaces no cell is
 * empty, but pandas and R end each name just above its column. */
static bool has_bare_corner(const GridHead *head, const Layout *row) {
  const Layout *header = &head->header;
  if (header->delimiter != row->delimiter || header->count + 1 != row->count)
    return false;
  return row->delimiter == ' '
             ? header->place.column > row->place.column + 1 && header->end.column == row->end.column
             : header->empty_before == row->empty_before + 1;
}

/* A label is a list's number, or stands under a bare corner and is a name, a 0 or a 1. */
static bool starts_with_label(const GridHead *head, const Row *row) {
  int32_t first = Number_or_none(row, 0);
  if (row->count < 2 || first > 1)
    return false;
  Layout layout = layout_of(row);
  Row rest = Row_rest(row);
  Error ignored;
  bool is_name = !Number_read(row, 0, &first, &ignored);
  return (Number_list_label(row) == row->fields[0].length ||
          (has_bare_corner(head, &layout) && (is_name || first >= 0))) &&
         Number_read_row(&rest, NULL, &ignored);
}

static bool counts_up(const Row *row) {
  int32_t first = Number_or_none(row, 0);
  if (first < 0 || first > 1 || row->depth > 0 || row->count < 2 + first)
    return false;
  for (int i = 1; i < row->count; i++)
    if (Number_or_none(row, i) != first + i)
      return false;
  return true;
}

static bool rule_follows(Reader *reader) {
  int length = reader->row.delimiter == '|' ? Lookahead_span(reader->source, "|-:+ ") : 0;
  return length >= 3 && Lookahead_byte(reader->source, length) == '\n' &&
         memchr(reader->source->at, '-', (size_t)length) &&
         memchr(reader->source->at, '|', (size_t)length);
}

/* 0 1 2 or 1 2 3 numbers the columns if it leaves a corner for row labels, or heads a Markdown
 * table. Such a table must have a header, so its first row may have been pressed into that. */
static bool numbers_the_columns(Reader *reader) {
  const Row *row = &reader->row;
  if (!counts_up(row))
    return false;
  bool is_indented = row->delimiter == ' ' ? row->fields[0].place.column > 2
                                           : row->empty_before > (row->delimiter == '|');
  if (!rule_follows(reader))
    return is_indented && Lookahead_cells(reader->source).cells == row->count + 1;
  if (is_indented)
    return true;
  if (row->count < shortest_numbering(Number_or_none(row, 0)))
    return false;
  Notes_add(&reader->notes, row->fields[0].place.line,
            _("this row was left out as the table's header; if it is data, remove the rule under "
              "it"));
  return true;
}

static bool is_crossed_size(const Row *row, int32_t sides[2]) {
  return row->depth == 0 && Number_size(row, sides) == Row_text_end(row);
}

static bool is_under_header(const GridHead *head, const Row *row) {
  return row->delimiter != ' ' && row->delimiter == head->header.delimiter &&
         row->count == head->header.count;
}

static void pass_title(GridHead *head, const Row *row) {
  head->header = layout_of(row);
  head->header_is_wrapped = Row_text_end(row)[-1] == '\\';
}

static bool skip_titles(GridHead *head, Reader *reader, SkippedLine *skipped, Error *error) {
  const Row *row = &reader->row;
  Place first = row->fields[0].place;
  for (int titles = 0; titles <= READER_MOST_TITLES; titles++) {
    RowKind kind = Row_kind(row);
    if (starts_with_label(head, row))
      return true;
    if (kind == ROW_DATA && (is_under_header(head, row) || !numbers_the_columns(reader)))
      return true;
    pass_title(head, row);
    if (kind != ROW_DATA && Title_numbers(row) > head->title_numbers) {
      head->title_numbers = Title_numbers(row);
      head->title_line = row->fields[0].place.line;
    }
    if (kind != ROW_TITLE && !Number_read_row(row, NULL, error))
      SkippedLine_note(skipped, row, kind, error);
    ReadStatus status = Reader_next(reader, error);
    if (status == READ_FAILED)
      return false;
    if (status == READ_END)
      break;
  }
  /* Rows with a column of words all pass for titles. That word is then the cause to name. */
  return SkippedLine_is_title(skipped, skipped->width ? skipped->width : -1, error) &&
         refuse_no_grid(first, error);
}

static bool could_be_size(const GridHead *head, const Row *row) {
  bool under_header = is_under_header(head, row) && row->empty_after == 0;
  return row->count <= 2 && row->depth == 0 && !under_header && !starts_with_label(head, row);
}

/* Holds the reader's row as the opening, and moves on. */
static ReadStatus hold_opening(GridHead *head, Reader *reader, Error *error) {
  const Row *row = &reader->row;
  head->opening = layout_of(row);
  head->sized = is_crossed_size(row, head->opening_values);
  if (head->sized)
    head->opening.count = 2;
  else if (!Number_read_row(row, head->opening_values, error))
    return READ_FAILED;
  return Reader_next(reader, error);
}

/* One number is a count of grids if a size line follows, and then a row too wide to be another. */
static bool opening_is_count(const GridHead *head, Reader *reader) {
  const Row *row = &reader->row;
  if (head->opening.count != 1 || GridHead_rows(head) < 1 || row->count > 2 || row->depth > 0)
    return false;
  int32_t columns = Number_or_none(row, row->count - 1);
  return columns > 2 && Lookahead_cells(reader->source).cells == columns;
}

static bool check_size(const GridHead *head, Error *error) {
  int rows = GridHead_rows(head);
  int columns = GridHead_columns(head);
  if (min_int(rows, columns) >= 1 && max_int(rows, columns) <= GRID_MAX_SIDE)
    return true;
  return Error_at(error, head->opening.place.line, head->opening.place.column,
                  _("the size line says %dx%d; each side must be from 1 to %s"), rows, columns,
                  COUNT(GRID_MAX_SIDE));
}

static ReadStatus read_opening(GridHead *head, Reader *reader, Error *error) {
  const Row *row = &reader->row;
  ReadStatus status = hold_opening(head, reader, error);
  if (status == READ_ROW && opening_is_count(head, reader)) {
    head->grids = GridHead_rows(head);
    head->grids_place = head->opening.place;
    status = hold_opening(head, reader, error);
  }
  /* A header of column names may follow the size line. */
  if (status == READ_ROW && row->count == GridHead_columns(head) && row->count > 1 &&
      Row_kind(row) == ROW_TITLE) {
    pass_title(head, row);
    status = Reader_next(reader, error);
  }
  if (status == READ_FAILED)
    return status;
  int width = status == READ_ROW ? row->count : 0;
  head->layout = head->opening;
  head->sized |= width != head->opening.count ||
                 (width == 2 && GridHead_columns(head) == 2 && GridHead_rows(head) > 0);
  if (!head->sized)
    return status;
  if (status == READ_ROW) {
    if (row->delimiter == head->opening.delimiter && row->empty_before < head->opening.empty_before)
      return refuse_empty_cell((Place){head->opening.place.line, 1}, error), READ_FAILED;
    head->layout = layout_of(row);
    head->labelled = width == GridHead_columns(head) + 1 && starts_with_label(head, row);
  }
  if (head->layout.delimiter == head->opening.delimiter)
    head->layout.empty_before = head->opening.empty_before;
  head->layout.count = GridHead_columns(head);
  return check_size(head, error) ? status : READ_FAILED;
}

/* Starts at the reader's row, and leaves it on the first row that is still to be taken. */
static ReadStatus read_grid_head(GridHead *head, Reader *reader, Error *error) {
  *head = (GridHead){0};
  const Row *row = &reader->row;
  SkippedLine skipped = {0};
  if (!skip_titles(head, reader, &skipped, error))
    return READ_FAILED;
  if (row->count > GRID_MAX_SIDE) {
    Place place = row->fields[GRID_MAX_SIDE].place;
    Error_at(error, place.line, place.column, _("too many columns: the limit is %s"),
             COUNT(GRID_MAX_SIDE));
    return READ_FAILED;
  }
  ReadStatus status = READ_ROW;
  int32_t sides[2];
  head->has_column_names = is_under_header(head, row);
  head->ruled = !head->has_column_names && rule_follows(reader);
  if (could_be_size(head, row) || is_crossed_size(row, sides)) {
    status = read_opening(head, reader, error);
  } else {
    head->layout = layout_of(row);
    head->labelled = starts_with_label(head, row);
    head->layout.count -= head->labelled;
  }
  /* Without a size line, nothing vouches for what was passed over above the rows. */
  if (status == READ_FAILED || head->sized)
    return status;
  return SkippedLine_is_title(&skipped, head->layout.count, error) ? status : READ_FAILED;
}

static bool goes_up_by_one(const int32_t *values, int count) {
  for (int i = 1; i < count; i++)
    if (values[i] != values[0] + i)
      return false;
  return true;
}

/* Must see the first two rows, and every row for as long as `left_counts`. */
static void track_values(Ambiguities *ambiguities, int index, const int32_t *values, int count) {
  if (count < 2)
    return;
  if (index == 0) {
    ambiguities->corner[0] = values[0];
    ambiguities->corner[1] = values[1];
    ambiguities->left_counts = ambiguities->second_column_counts = values[0] == 0 || values[0] == 1;
    ambiguities->top_counts = ambiguities->left_counts && goes_up_by_one(values, count);
  }
  if (index == 1)
    ambiguities->second_row_counts = goes_up_by_one(values, count);
  ambiguities->left_counts &= values[0] == ambiguities->corner[0] + index;
  ambiguities->second_column_counts &= values[1] == ambiguities->corner[1] + index;
}

/* Must see every row after the first that has any spacing. */
static void track_spacing(Ambiguities *ambiguities, int index, const Row *row) {
  ambiguities->spaced_rows += row->spacing > 0;
  if (index == 1) {
    ambiguities->usual_spacing = row->spacing;
    ambiguities->second_line = row->fields[0].place.line;
  } else if (row->spacing > ambiguities->usual_spacing && !ambiguities->wider_line) {
    ambiguities->wider_line = row->fields[0].place.line;
  }
}

/* Evenly spaced rows are one grid. Otherwise, this is the line where another may start. */
static int line_of_second_grid(const Ambiguities *ambiguities, const GridHead *head, int rows) {
  if (ambiguities->wider_line)
    return ambiguities->wider_line;
  bool first_stands_apart =
      ambiguities->usual_spacing > 0 && ambiguities->spaced_rows < rows - 1 && !head->ruled;
  return first_stands_apart ? ambiguities->second_line : 0;
}

static void note_ambiguities(const Ambiguities *ambiguities, const GridHead *head, int rows,
                             Notes *notes) {
  const Layout *layout = &head->layout;
  int line = layout->place.line;
  if (head->title_numbers >= layout->count)
    Notes_add(
        notes, head->title_line,
        _("this line was left out as a title; if its numbers are a row, remove its words, and "
          "if not, start it with #"));

  int shortest = shortest_numbering(ambiguities->corner[0]);
  bool is_table = layout->depth == 0 && !head->labelled && rows > 1;
  bool has_names = head->header.count == layout->count || head->header.count == layout->count - 1;
  bool top_is_numbering = ambiguities->top_counts && !ambiguities->second_row_counts &&
                          layout->count >= shortest && !head->has_column_names;
  bool left_is_numbering = ambiguities->left_counts && !ambiguities->second_column_counts &&
                           rows >= shortest - has_names;
  if (is_table &&
      (top_is_numbering || (head->ruled && ambiguities->spaced_rows < max_int(rows - 1, 2))))
    Notes_add(notes, line,
              PHRASE(_("this row was read as data; if it is a header, start it with #, and if not, "
                       "add the size line '%d %d' above"),
                     rows, layout->count));
  if (is_table && (left_is_numbering || has_bare_corner(head, layout)))
    Notes_add(notes, line,
              PHRASE(_("the first column was read as data; if it is row labels, remove it, and if "
                       "not, add the size line '%d %d' above"),
                     rows, layout->count));

  int second_grid = line_of_second_grid(ambiguities, head, rows);
  if (second_grid)
    Notes_add(notes, second_grid,
              PHRASE(_("these rows were read as one %dx%d grid; if a second grid starts here, give "
                       "each its own size line"),
                     rows, layout->count));
}

typedef struct {
  Reader *reader;
  const RowSink *sink;
  Error *error;
  GridHead head;
  Ambiguities ambiguities;
  int rows;
  int32_t first_label; /* -1 for a name */
  bool flattened;
} Parser;

static bool check_width(const Parser *parser, const Row *row) {
  const Layout *layout = &parser->head.layout;
  if (row->delimiter != ' ' && row->delimiter == layout->delimiter &&
      row->empty_before != layout->empty_before) {
    if (row->empty_before > layout->empty_before)
      return refuse_empty_cell(row->start, parser->error);
    return refuse_empty_cell((Place){layout->place.line, 1}, parser->error);
  }
  if (row->count == layout->count)
    return true;
  if (row->count < layout->count && row->empty_after > (row->delimiter == '|'))
    return refuse_empty_cell(row->end, parser->error);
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
  if (!parser->head.sized && (parser->rows < 2 || parser->ambiguities.left_counts))
    track_values(&parser->ambiguities, parser->rows, values, parser->head.layout.count);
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
    track_spacing(&parser->ambiguities, parser->rows, row);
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
    if (sink->skip_ahead && !parser->ambiguities.left_counts)
      parser->rows += sink->skip_ahead(sink->context, parser->reader, layout->delimiter,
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
  bool parted = row->after_break && parser->ambiguities.spaced_rows < parser->rows - 1;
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
    refuse_no_grid((Place){1, 1}, error);
  if (status != READ_ROW)
    return READ_FAILED;
  status = read_grid_head(head, grids->reader, error);
  if (grids->count == 0) {
    grids->promised = head->grids;
    grids->promise = head->grids_place;
  } else if (status != READ_ROW || head->grids || (grids->needs_size && !head->sized)) {
    return refuse_stray(grids, error), READ_FAILED;
  }
  if (status == READ_ROW && !head->sized && !head->labelled && head->layout.delimiter != ' ' &&
      has_bare_corner(head, &head->layout))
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
    note_ambiguities(&parser.ambiguities, head, parser.rows, &reader->notes);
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
