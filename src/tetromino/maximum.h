/* The answer alone, found as the rows stream by, in memory that does not grow with their number. */
#ifndef TILESCOPE_TETROMINO_MAXIMUM_H
#define TILESCOPE_TETROMINO_MAXIMUM_H

#include "tetromino/grid.h"
#include "text/reader.h"

typedef struct {
  int rows, columns;
  int32_t sum;  /* NO_SUM when no piece fits */
  Grid band;    /* the rows around the winner */
  int band_top; /* the grid row at which the band starts */
} Maximum;

/* Free the result only after success. */
bool Maximum_read(Maximum *maximum, Reader *reader, Error *error);
void Maximum_free(Maximum *maximum);

/* The placement that the search would name. The sum must not be NO_SUM. */
Placement Maximum_winner(const Maximum *maximum);

#endif
