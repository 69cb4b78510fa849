/* Chooses the moments of a search that are worth a question, and what to show with each. */
#ifndef TILESCOPE_KLIZA_TRACE_QUIZ_H
#define TILESCOPE_KLIZA_TRACE_QUIZ_H

#include "kliza/trace/trace.h"

enum { QUIZ_CHOICES = 3, QUIZ_NEW = 1 /* the choice that says "neither" */ };

typedef enum {
  QUIZ_REPEAT, /* is the next slide's board one of two that are stored? */
  QUIZ_NEXT,   /* which of three waiting boards is popped next? */
  QUIZ_DEPTH,  /* what depth has the next slide's board? */
} QuizKind;

typedef struct {
  QuizKind kind;
  int step;                  /* the one after it gives the answer */
  int choices[QUIZ_CHOICES]; /* visits, or depths */
  int right;
} Quiz;

/* The next question at `step` or later; false if there is none. */
bool Quiz_next(Quiz *quiz, const BoardTrace *trace, int step);

#endif
