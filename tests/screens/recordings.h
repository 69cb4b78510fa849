/* Recordings of made-up programs, right and wrong, for the Watch screen. No tracer is involved. */
#ifndef TILESCOPE_TESTS_SCREENS_RECORDINGS_H
#define TILESCOPE_TESTS_SCREENS_RECORDINGS_H

#include "watch/events.h"

enum {
  NO_TS = 1 << 0,
  NEVER_UNMARKS = 1 << 1,
  NEVER_MARKS = 1 << 2,
  FIVE_DEEP = 1 << 3,
  PRUNES = 1 << 4,
  NEW_MARKS_EACH_START = 1 << 5, /* so the start cell is not unmarked */
  NO_PATHS = 1 << 6,             /* the tracer saw only marks */
  BY_TABLE = 1 << 7,
  TABLE_WRAPS = 1 << 8,
};

enum {
  AS_STACK = 1 << 0,
  NO_SEEN = 1 << 1,
  FROM_GOAL = 1 << 2,
  BOTH_ENDS = 1 << 3, /* with a queue for each, which take turns */
  A_STAR = 1 << 4,
  POPS_LATE = 1 << 5,
  SLIDES_WRAP = 1 << 6,
  RUNS_ON = 1 << 7,
};

/* Each has the output that it would print, and a source of 60 lines that say "code N". */
Recording grid_program(const char *grid, unsigned style);
Recording board_program(BoardDigits start, unsigned style); /* for problem 1525 */

void set_output(Recording *recording, const char *output);

/* Opens the screen on the recording, and takes it over. */
void watch_recording(Recording recording);

/* As `watch tetromino PATH`, or `watch kliza --problem 1525 PATH`. */
void watch_file(const PuzzleType *puzzle, const char *path);

#endif
