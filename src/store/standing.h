/* What the records of one size and goal add up to: the best time and the averages. */
#ifndef TILESCOPE_STORE_STANDING_H
#define TILESCOPE_STORE_STANDING_H

#include "store/records.h"

/* In place of a time: there is none yet, or too many games were abandoned. */
#define TIME_NONE ((int64_t)-1)
#define TIME_UNFINISHED INT64_MAX

enum { AVERAGES = 3 };

/* Of `length` games in a row, without the best and the worst 5%, rounded up. An abandoned game is
 * the worst, and one that cannot be dropped makes the average TIME_UNFINISHED. */
typedef struct {
  int length;
  int64_t current, best;
} Average;

/* Assisted games count only in `played`, and abandoned ones only there and in the averages. Boards
 * with a short par would set times that no real scramble can beat, so they count for the times only
 * until a longer one has been solved. */
typedef struct {
  int played, counted, at_par;
  int best_index; /* of the record with the best time, or -1 */
  int64_t best;
  Average averages[AVERAGES]; /* of 5, 12 and 100 */
} Standing;

Standing Standing_of(const Records *records, Category category);

#endif
