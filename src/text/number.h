/* Whole numbers as people and spreadsheets write them: +5, 007, 3.0, 1e3, "1,000". */
#ifndef TILESCOPE_TEXT_NUMBER_H
#define TILESCOPE_TEXT_NUMBER_H

#include "base/error.h"
#include "text/row.h"

enum { NUMBER_LIMIT = 100000000 }; /* four of them still fit an int32_t */

/* Reads field `index` of the row, or says why it is not a whole number within the limit.
 * The rest of the row decides whether 1.000 can be trusted to mean one. */
bool Number_read(const Row *row, int index, int32_t *value, Error *error);

#endif
