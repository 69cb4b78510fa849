/* Every option of every command. One table drives both the parser and --help. */
#ifndef TILESCOPE_CLI_OPTION_TABLE_H
#define TILESCOPE_CLI_OPTION_TABLE_H

#include "store/puzzle.h"

typedef enum {
  OPTION_VIEW,
  OPTION_ZOOM,
  OPTION_STEP,
  OPTION_EXPERIMENT,
  OPTION_PROJECTOR,
  OPTION_PLAY,
  OPTION_RESUME,
  OPTION_THEME,
  OPTION_ASCII,
  OPTION_NO_MOUSE,
  OPTION_NO_ANIMATION,
  OPTION_HOVER,
  OPTION_SEED,
  OPTION_SIZE,
  OPTION_DIFFICULTY,
  OPTION_DISTANCE,
  OPTION_DAILY,
  OPTION_COUNT,
  OPTION_DISTINCT,
  OPTION_MIN,
  OPTION_MAX,
  OPTION_SHAPE,
  OPTION_FORMAT,
  OPTION_GOAL,
  OPTION_METHOD,
  OPTION_OPTIMAL,
  OPTION_THREADS,
  OPTION_PROBLEM,
  OPTION_SHOW,
  OPTION_TIME_LIMIT,
  OPTION_MEMORY_LIMIT,
  OPTION_SANDBOX,
  OPTION_EXPORT,
  OPTION_OUTPUT,
  OPTION_SCREEN,
  OPTION_LIGHT,
  OPTION_LANGUAGE,
  OPTION_HELP,
  OPTION_VERSION,
  OPTIONS,
} OptionName;

typedef struct {
  const char *heading; /* starts a group in --help */
  const char *name;
  const char *value; /* what --help calls it; NULL for a flag */
  PuzzleKind puzzle; /* the only one that it makes sense for, or PUZZLE_ANY */
  const char *help;
} OptionRow;

extern const OptionRow OPTION_TABLE[OPTIONS];

typedef uint64_t OptionSet;
_Static_assert(OPTIONS <= 64, "an OptionSet has a bit for each option");
#define OPTION(name) ((OptionSet)1 << OPTION_##name)

#endif
