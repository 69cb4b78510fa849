/* Whole numbers as people and spreadsheets write them: +5, 007, 3.0, 1e3, "1,000". */
#ifndef TILESCOPE_TEXT_NUMBER_H
#define TILESCOPE_TEXT_NUMBER_H

#include "base/error.h"
#include "text/row.h"

enum { NUMBER_LIMIT = 100000000 }; /* four of them still fit an int32_t */

/* Reads field `index` of the row, or says why it is not a whole number within the limit.
 * The rest of the row decides whether 1.000 can be trusted to mean one. */
bool Number_read(const Row *row, int index, int32_t *value, Error *error);

/* Reads every field. `values` may be NULL. */
bool Number_read_row(const Row *row, int32_t *values, Error *error);

/* One field, where the cause is of no interest: -1 unless it is a whole number from 0 up. */
int32_t Number_or_none(const Row *row, int index);

/* The length of a list's numbering, such as "1." or "2)" or "3:", at the start of the row, or 0. */
int Number_list_label(const Row *row);

/* Reads a size such as 4x5 or 4 x 5 from the start of the row. Returns where it ends, or NULL. */
const char *Number_size(const Row *row, int32_t sides[2]);

#endif
