/* The two halves of the check command. Each adds a line to `verdicts` for every puzzle, or reports
 * trouble. */
#ifndef TILESCOPE_CLI_CHECK_H
#define TILESCOPE_CLI_CHECK_H

#include "cli/options.h"
#include "text/passage.h"

typedef struct {
  const Options *options;
  const char *puzzle_name, *answer_name;
  char *storage; /* of the answers' text */
  Buffer verdicts;
} Check;

/* Reads ANSWER, or takes the argument itself if it `looks_like_answer` and names no file. */
bool Check_load_answers(Check *check, bool looks_like_answer, Passage *text, Error *error);

/* Ends a verdict's line. If there are several puzzles, it says which one, counted from 1. */
Status Check_end_verdict(Check *check, bool correct, const char *noun, int index, int count);

Status Check_grids(Check *check);
Status Check_boards(Check *check);

#endif
