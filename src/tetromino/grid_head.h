/* What stands above a grid's rows: titles, a count of grids, a size line and column names. */
#ifndef TILESCOPE_TETROMINO_GRID_HEAD_H
#define TILESCOPE_TETROMINO_GRID_HEAD_H

#include "text/reader.h"

/* How a row sits in its line. All the rows of a grid must agree. */
typedef struct {
  int count, empty_before, depth;
  char delimiter;
  Place place, end;
} Layout;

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

/* Starts at the reader's row, and leaves it on the first row that is still to be taken. */
ReadStatus GridHead_read(GridHead *head, Reader *reader, Error *error);

static inline int GridHead_rows(const GridHead *head) {
  return head->opening_values[0];
}
static inline int GridHead_columns(const GridHead *head) {
  return head->opening_values[head->opening.count - 1];
}

/* How far a count from 0 or 1 must go to pass for numbering. People do write 1 2 3 as data. */
static inline int GridHead_telling_run(int32_t first) {
  return first == 0 ? 3 : 4;
}

/* Whether the header leaves the first of a row's cells without a name. */
bool GridHead_has_bare_corner(const GridHead *head, const Layout *row);

/* These two fail with their error, like Error_at. */
bool GridHead_refuse_no_grid(Place place, Error *error);
bool GridHead_refuse_empty_cell(Place place, Error *error);

/* Signs that rows with no size line above them hold more than one plain grid. They are watched for
 * as the rows go by, and become notes; none of them changes what is read. */

/* Starts zeroed. */
typedef struct {
  int32_t corner[2];            /* the first two values */
  bool top_counts, left_counts; /* the first row and column go up by one, from 0 or 1 */
  bool second_row_counts, second_column_counts; /* then counting is just the grid's pattern */
  int usual_spacing, spaced_rows;
  int second_line, wider_line; /* of the second row, and of the first that is spaced more widely */
} GridDoubts;

/* Must see the first two rows, and every row for as long as `left_counts`. */
void GridDoubts_see_values(GridDoubts *doubts, int index, const int32_t *values, int count);

/* Must see every row after the first that has any spacing. */
void GridDoubts_see_spacing(GridDoubts *doubts, int index, const Row *row);

void GridDoubts_note(const GridDoubts *doubts, const GridHead *head, int rows, Notes *notes);

#endif
