/* The answers to a list of boards, in order: where one ends and the next begins. */
#ifndef TILESCOPE_KLIZA_TEXT_ANSWER_SHEET_H
#define TILESCOPE_KLIZA_TEXT_ANSWER_SHEET_H

#include "kliza/goal.h"
#include "kliza/text/answer_reader.h"
#include "kliza/text/board_reader.h"

typedef enum {
  PART_AT_COUNTS,   /* a count and the lines up to the next one */
  PART_AFTER_COUNT, /* a count and that many moves, on any lines */
  PART_FILLED_LINES,
  PART_ALL_LINES, /* an empty one is an answer too */
  PART_PARAGRAPHS,
  PART_NOWHERE,
} Separator;

typedef struct {
  Passage rest;
  Separator separator;
} AnswerSheet;

/* Picks the separator that makes most sense of the text; one board gets all of it. Fails if there
 * are more answers than boards. */
bool AnswerSheet_open(AnswerSheet *sheet, Passage text, AnswerForm form, const BoardList *boards,
                      const GoalChoice *goal, Error *error);

/* The next answer, for Answer_read; empty once they run out. */
Passage AnswerSheet_next(AnswerSheet *sheet);

#endif
