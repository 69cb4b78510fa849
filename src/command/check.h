/* What the check command shares between puzzles: where the answers are, and the verdicts so far. */
#ifndef TILESCOPE_COMMAND_CHECK_H
#define TILESCOPE_COMMAND_CHECK_H

#include "command/options.h"
#include "text/passage.h"

typedef struct {
  const Options *options;
  const char *puzzle_name, *answer_name;
  char *storage;   /* of the answers' text */
  Buffer verdicts; /* scripts read them, so they are not translated */
} Check;

/* Reads ANSWER, or takes the argument itself if it `looks_like_answer` and names no file. */
bool Check_load_answers(Check *check, bool looks_like_answer, Passage *text, Error *error);

/* Ends a verdict's line. If there are several puzzles, it says which one, counted from 1. */
Status Check_end_verdict(Check *check, bool correct, const char *noun, int index, int count);

#endif
