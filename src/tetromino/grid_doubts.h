/* Signs that rows with no size line above them hold more than one plain grid. They are watched for
 * as the rows go by, and become notes; none of them changes what is read. */
#ifndef TILESCOPE_TETROMINO_GRID_DOUBTS_H
#define TILESCOPE_TETROMINO_GRID_DOUBTS_H

#include "tetromino/grid_head.h"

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
