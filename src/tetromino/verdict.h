/* Somebody's answers to grids, and whether they are right. The words are the caller's. */
#ifndef TILESCOPE_TETROMINO_VERDICT_H
#define TILESCOPE_TETROMINO_VERDICT_H

#include "tetromino/grid.h"
#include "text/passage.h"
#include "text/row.h"

typedef struct {
  int64_t sum;
  Place place;
  bool is_plain; /* the whole text is in the judge's layout */
} GridAnswer;

typedef struct {
  GridAnswer *answers;
  int count;
  size_t capacity;
} GridAnswers;

/* Reads every number of a text, which may hold none. Free the list either way. */
bool GridAnswers_read(GridAnswers *list, Passage text, Error *error);
void GridAnswers_free(GridAnswers *list);

typedef enum {
  SUM_IS_LARGEST,
  SUM_RIGHTLY_MISSING, /* no piece fits */
  SUM_WRONGLY_GIVEN,   /* likewise */
  SUM_IS_MISSING,
  SUM_BREAKS_LAYOUT,
  SUM_IS_TOO_LOW,
  SUM_IS_TOO_HIGH,
} SumVerdict;

/* `answer` is NULL for no output, and `largest` is NO_SUM if no piece fits. */
SumVerdict SumVerdict_of(const GridAnswer *answer, int32_t largest, bool must_be_plain);

static inline bool SumVerdict_is_correct(SumVerdict verdict) {
  return verdict == SUM_IS_LARGEST || verdict == SUM_RIGHTLY_MISSING;
}

#endif
