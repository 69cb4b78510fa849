/* The command line, parsed and checked. */
#ifndef TILESCOPE_CLI_OPTIONS_H
#define TILESCOPE_CLI_OPTIONS_H

#include "cli/option_table.h"
#include "content/example_code.h"
#include "judge/problem.h"
#include "kliza/goal.h"
#include "kliza/solve/scramble.h"
#include "kliza/solve/solver.h"
#include "store/puzzle.h"

/* Sorts the words of a command line into a command, its puzzle, its arguments and its options.
 * What the options' values mean is left to options.h. */

typedef struct {
  const CommandRow *command;
  PuzzleKind kind;
  char **arguments; /* what is left after the command's words */
  int argument_count;
  int after_dashes;           /* how many of them, the last ones, came after "--" */
  const char *given[OPTIONS]; /* each option's value, "" for a flag, or NULL */
} CommandLine;

bool CommandLine_takes(const CommandRow *command, PuzzleKind kind, OptionName name);

/* The word for each OutputFormat that the command has, and NULL for the others. */
void CommandLine_formats(const CommandRow *command, PuzzleKind kind, const char *words[FORMATS]);

struct Options {
  const CommandRow *command;
  bool help, version;        /* with either, only `command` and `kind` are read */

  PuzzleKind kind;
  char **arguments; /* what is left after the command's words */
  int argument_count;
  int after_dashes; /* how many of them, the last ones, came after "--" */

  OutputFormat format;
  bool names_format; /* rather than leaving it at FORMAT_JUDGE */
  GoalChoice goal;
  SolverOptions solver;
  int method; /* a HumanMethod; -1 unless given */

  uint64_t seed;     /* from the clock unless given */
  int rows, columns; /* 0 unless given */
  Scramble scramble;
  int32_t smallest, largest;
  int shape; /* -1 unless given */
  int count;

  const char *view, *zoom; /* NULL unless given */
  bool play, resume, ascii, no_mouse, no_animation, hover;
  int theme; /* -1 unless given */
  CodeLanguage language;

  const char *experiment; /* NULL unless given */
  int64_t step;           /* -1 unless given; INT64_MAX for the end */
  bool projector, light, distinct;
  const char *output; /* NULL unless given */
  Spot screen;

  const Problem *problem; /* NULL unless the command judges */
  UserProgram program;    /* its limits and its sandbox only */
  bool names_seed, show;
  const char *export_folder; /* NULL unless given */
};

/* May reorder `argv`. On failure, `error` is the whole complaint. */
bool Options_parse(Options *options, const CommandRow *commands, int argc, char **argv,
                   Error *error);

#endif
