/* Whether an answer is set out as the judge wants: the count on one line, the tiles on the next. */
#ifndef TILESCOPE_KLIZA_TEXT_ANSWER_LAYOUT_H
#define TILESCOPE_KLIZA_TEXT_ANSWER_LAYOUT_H

#include "kliza/text/answer_items.h"

typedef enum {
  LAYOUT_RIGHT,
  LAYOUT_BOARDS,
  LAYOUT_DIRECTIONS,
  LAYOUT_BRACKETS,
  LAYOUT_OTHER_MARKS, /* commas, comments, words, or zeros before a number */
  LAYOUT_NO_COUNT,    /* the first line is not the count alone */
  LAYOUT_MORE_LINES,
} AnswerLayout;

/* Extra spaces, and blank lines at the end, are no fault. `items` are those of the text. */
AnswerLayout AnswerLayout_of(Passage text, const AnswerItems *items);

#endif
