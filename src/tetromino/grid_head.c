/* Any numbers make a grid, so only the rows' shape can tell a size line from data. A first row of
 * one or two numbers is held back until the next row's width decides. */
#include "tetromino/grid_head.h"

#include "base/format.h"
#include "base/i18n.h"
#include "tetromino/grid.h"
#include "text/ahead.h"
#include "text/number.h"
#include "text/title.h"

static Layout layout_of(const Row *row) {
  const Field *last = &row->fields[row->count - 1];
  Place end = {last->place.line, last->place.column};
  for (int i = 0; i < last->length; i++)
    end.column += ((uint8_t)last->text[i] & 0xC0) != 0x80;
  return (Layout){row->count,     row->empty_before,    row->depth,
                  row->delimiter, row->fields[0].place, end};
}

bool GridHead_refuse_no_grid(Place place, Error *error) {
  return Error_at(error, place.line, place.column,
                  _("there is no grid here; expected rows of whole numbers"));
}

bool GridHead_refuse_empty_cell(Place place, Error *error) {
  return Error_at(error, place.line, place.column,
                  _("this cell is empty; expected a whole number"));
}

/* Among spaces no cell is empty, but pandas and R end each name just above its column. */
bool GridHead_has_bare_corner(const GridHead *head, const Layout *row) {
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
          (GridHead_has_bare_corner(head, &layout) && (is_name || first >= 0))) &&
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
  int length = reader->row.delimiter == '|' ? Ahead_span(reader->source, "|-:+ ") : 0;
  return length >= 3 && Ahead_byte(reader->source, length) == '\n' &&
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
    return is_indented && Ahead_cells(reader->source).cells == row->count + 1;
  if (is_indented)
    return true;
  if (row->count < GridHead_telling_run(Number_or_none(row, 0)))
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

static bool skip_titles(GridHead *head, Reader *reader, Suspect *suspect, Error *error) {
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
      Suspect_note(suspect, row, kind, error);
    ReadStatus status = Reader_next(reader, error);
    if (status == READ_FAILED)
      return false;
    if (status == READ_END)
      break;
  }
  /* Rows with a column of words all pass for titles. That word is then the cause to name. */
  return Suspect_clear(suspect, suspect->width ? suspect->width : -1, error) &&
         GridHead_refuse_no_grid(first, error);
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
  return columns > 2 && Ahead_cells(reader->source).cells == columns;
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
      return GridHead_refuse_empty_cell((Place){head->opening.place.line, 1}, error), READ_FAILED;
    head->layout = layout_of(row);
    head->labelled = width == GridHead_columns(head) + 1 && starts_with_label(head, row);
  }
  if (head->layout.delimiter == head->opening.delimiter)
    head->layout.empty_before = head->opening.empty_before;
  head->layout.count = GridHead_columns(head);
  return check_size(head, error) ? status : READ_FAILED;
}

ReadStatus GridHead_read(GridHead *head, Reader *reader, Error *error) {
  *head = (GridHead){0};
  const Row *row = &reader->row;
  Suspect suspect = {0};
  if (!skip_titles(head, reader, &suspect, error))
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
  return Suspect_clear(&suspect, head->layout.count, error) ? status : READ_FAILED;
}

static bool goes_up_by_one(const int32_t *values, int count) {
  for (int i = 1; i < count; i++)
    if (values[i] != values[0] + i)
      return false;
  return true;
}

void GridDoubts_see_values(GridDoubts *doubts, int index, const int32_t *values, int count) {
  if (count < 2)
    return;
  if (index == 0) {
    doubts->corner[0] = values[0];
    doubts->corner[1] = values[1];
    doubts->left_counts = doubts->second_column_counts = values[0] == 0 || values[0] == 1;
    doubts->top_counts = doubts->left_counts && goes_up_by_one(values, count);
  }
  if (index == 1)
    doubts->second_row_counts = goes_up_by_one(values, count);
  doubts->left_counts &= values[0] == doubts->corner[0] + index;
  doubts->second_column_counts &= values[1] == doubts->corner[1] + index;
}

void GridDoubts_see_spacing(GridDoubts *doubts, int index, const Row *row) {
  doubts->spaced_rows += row->spacing > 0;
  if (index == 1) {
    doubts->usual_spacing = row->spacing;
    doubts->second_line = row->fields[0].place.line;
  } else if (row->spacing > doubts->usual_spacing && !doubts->wider_line) {
    doubts->wider_line = row->fields[0].place.line;
  }
}

/* Evenly spaced rows are one grid. Otherwise, this is the line where another may start. */
static int line_of_parting(const GridDoubts *doubts, const GridHead *head, int rows) {
  if (doubts->wider_line)
    return doubts->wider_line;
  bool first_stands_apart =
      doubts->usual_spacing > 0 && doubts->spaced_rows < rows - 1 && !head->ruled;
  return first_stands_apart ? doubts->second_line : 0;
}

void GridDoubts_note(const GridDoubts *doubts, const GridHead *head, int rows, Notes *notes) {
  const Layout *layout = &head->layout;
  int line = layout->place.line;
  if (head->title_numbers >= layout->count)
    Notes_add(
        notes, head->title_line,
        _("this line was left out as a title; if its numbers are a row, remove its words, and "
          "if not, start it with #"));

  int telling = GridHead_telling_run(doubts->corner[0]);
  bool is_table = layout->depth == 0 && !head->labelled && rows > 1;
  bool has_names = head->header.count == layout->count || head->header.count == layout->count - 1;
  bool top_is_numbering = doubts->top_counts && !doubts->second_row_counts &&
                          layout->count >= telling && !head->has_column_names;
  bool left_is_numbering =
      doubts->left_counts && !doubts->second_column_counts && rows >= telling - has_names;
  if (is_table && (top_is_numbering || (head->ruled && doubts->spaced_rows < max_int(rows - 1, 2))))
    Notes_add(notes, line,
              PHRASE(_("this row was read as data; if it is a header, start it with #, and if not, "
                       "add the size line '%d %d' above"),
                     rows, layout->count));
  if (is_table && (left_is_numbering || GridHead_has_bare_corner(head, layout)))
    Notes_add(notes, line,
              PHRASE(_("the first column was read as data; if it is row labels, remove it, and if "
                       "not, add the size line '%d %d' above"),
                     rows, layout->count));

  int parting = line_of_parting(doubts, head, rows);
  if (parting)
    Notes_add(notes, parting,
              PHRASE(_("these rows were read as one %dx%d grid; if a second grid starts here, give "
                       "each its own size line"),
                     rows, layout->count));
}
