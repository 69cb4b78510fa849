/* What the judge made of one program. */
#ifndef TILESCOPE_JUDGE_REPORT_H
#define TILESCOPE_JUDGE_REPORT_H

#include "base/clock.h"
#include "base/format.h"
#include "judge/causes.h"
#include "kliza/path.h"
#include "process/process.h"
#include "tetromino/grid.h"

typedef enum {
  JUDGE_ACCEPTED,
  JUDGE_WRONG_ANSWER,
  JUDGE_BAD_FORMAT,
  JUDGE_RUNTIME_ERROR,
  JUDGE_TIME_LIMIT,
  JUDGE_MEMORY_LIMIT,
  JUDGE_OUTPUT_LIMIT,
  JUDGE_COMPILE_ERROR,
  JUDGE_VERDICTS,
} JudgeVerdict;

/* Scripts get them as they are, and people get them translated. */
extern const char *const JUDGE_VERDICT_NAMES[JUDGE_VERDICTS];

/* What the runs have shown. */
typedef struct {
  const char *code;   /* for scripts; NULL if nothing was confirmed */
  Phrase seen;        /* translated */
  const Cause *cause; /* NULL unless what it predicts came true on new inputs */
} Finding;

/* A line of the user's source at which something went wrong. */
typedef struct {
  int number;  /* from 1; 0 if none was found */
  Phrase file; /* without its folder */
  Phrase text; /* printable, and without its indentation */
  Phrase what; /* translated, or in a tool's own words; empty where the report's `errors` say it */
} FaultyLine;

enum { MOST_COUNTED_CELLS = 8 };

typedef struct {
  Grid grid;
  Placement best;
  int counted_count; /* the cells that the program was shown to add up, if any; one may repeat */
  Spot counted[MOST_COUNTED_CELLS];
  bool missed[SHAPE_COUNT]; /* the shapes that no run saw found */
  bool is_about_shapes;     /* those are the whole finding, and `best` is one of them */
} GridEvidence;

typedef struct {
  Board board;
  bool solvable;
  Path shortest;
  Path made;        /* the program's moves, as far as they are legal */
  int64_t bad_tile; /* the one after those, or -1 if all are legal */
} BoardEvidence;

typedef struct {
  Phrase program;
  JudgeVerdict verdict;
  Phrase ending; /* how the failing run ended, if not by itself; translated */
  /* Of the smallest failing case. After a compile error, `errors` is the compiler's. */
  Buffer input, expected, output, errors;
  Finding finding;
  Finding second;  /* the mistake that remains when extra output is passed over */
  int experiment;  /* the mode's one with the likely mistake, if it fails this case too; or 0 */
  FaultyLine line; /* of an accepted program, this is a warning */
  Limits limits;
  int allowance; /* the percentage by which this machine's speed set the time limit; or 0 */
  atomic_int slow_milliseconds; /* see SLOW_RUN_BUDGET */
  int runs;
  Micros slowest;
  int64_t most_memory; /* bytes; 0 if it was too little to measure */
  GridEvidence on_grid;
  BoardEvidence on_board;
} Report;

void Report_free(Report *report);

/* The one line of a compiler's or a runtime's messages that says what went wrong; may be empty. */
Phrase Report_error(const Report *report);

/* Whether that line says more than the finding does, where there is room for only one. */
bool Report_rests_on_error(const Report *report);

/* "mine.c:12: what went wrong there", or why no line was looked for; may be empty. */
Phrase Report_place(const Report *report);

bool Finding_is(const Finding *finding, const char *code);

/* "What was seen. Likely cause: ..."; empty if there is no finding. */
Phrase Finding_text(const Finding *finding);

Finding Finding_of(const char *code, CauseKind cause, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
