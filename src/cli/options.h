/* The command line, parsed and checked. One table drives both this and --help. */
#ifndef TILESCOPE_CLI_OPTIONS_H
#define TILESCOPE_CLI_OPTIONS_H

#include "kliza/goal.h"
#include "kliza/solve/scramble.h"
#include "kliza/solve/solver.h"
#include "store/puzzle.h"

typedef enum {
  COMMAND_SCREEN,
  COMMAND_SOLVE,
  COMMAND_GEN,
  COMMAND_CHECK,
  COMMAND_HELP,
  COMMAND_VERSION
} CommandName;

typedef enum {
  FORMAT_JUDGE,
  FORMAT_JSON,
  FORMAT_LENGTH,
  FORMAT_MOVES,
  FORMAT_GAP_MOVES,
  FORMAT_PICTURE
} OutputFormat;

typedef struct {
  CommandName command;
  PuzzleKind kind;
  char **arguments; /* what is left after the command's words */
  int argument_count;

  OutputFormat format;
  GoalChoice goal;
  SolverOptions solver;

  uint64_t seed;     /* from the clock unless given */
  int rows, columns; /* 0 unless given */
  Scramble scramble;
  int32_t smallest, largest;
  int shape; /* -1 unless given */
  int count;

  const char *view; /* NULL unless given */
  bool play, resume, ascii, no_mouse, no_animation;
  int theme; /* -1 unless given */
} Options;

/* May reorder `argv`. On failure, `error` is the whole complaint. */
bool Options_parse(Options *options, int argc, char **argv, Error *error);

/* Appends the option lines of --help. */
void Options_describe(Buffer *text);

#endif
