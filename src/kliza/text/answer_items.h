/* The numbers and directions that an answer is written in, before any is given a meaning. The
 * answer to a large board is one line, far longer than a row of a table may be, so this does not go
 * through the table reader. */
#ifndef TILESCOPE_KLIZA_TEXT_ANSWER_ITEMS_H
#define TILESCOPE_KLIZA_TEXT_ANSWER_ITEMS_H

#include "base/format.h"
#include "kliza/board.h"
#include "text/passage.h"

/* Stands for every number from here up. */
enum { ITEM_HUGE = 1000000000 };

typedef struct {
  int32_t *values; /* a number, or a direction as -1 - Move */
  int count;
  size_t capacity;
  int32_t negative;    /* an opening -1 or the like, which is not among the values; else 0 */
  bool first_is_alone; /* on its line */
  bool has_directions;
  Word huge; /* how the first ITEM_HUGE was written, cut short if long */
} AnswerItems;

/* Free the items either way. */
bool AnswerItems_read(AnswerItems *items, Passage text, Error *error);
void AnswerItems_free(AnswerItems *items);

static inline bool AnswerItems_are_one_number(const AnswerItems *items) {
  return items->count == 1 && !items->has_directions && !items->negative;
}

/* MOVE_COUNT for a number. Whether the tile or the gap goes that way is the caller's to say. */
static inline Move Item_direction(int32_t item) {
  return item < 0 ? (Move)(-1 - item) : MOVE_COUNT;
}

#endif
