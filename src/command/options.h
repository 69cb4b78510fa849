/* Every option of every command, and a command line once it is parsed. One table drives both the
 * parser (cli/parser.c) and --help. */
#ifndef TILESCOPE_COMMAND_OPTIONS_H
#define TILESCOPE_COMMAND_OPTIONS_H

#include "command/output.h"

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
  OPTION_PYPY,
  OPTION_REPORT,
  OPTION_EXPORT,
  OPTION_KATTIS,
  OPTION_OUTPUT,
  OPTION_SCREEN,
  OPTION_LIGHT,
  OPTION_PROGRAM,
  OPTION_LANGUAGE,
  OPTION_STARTER,
  OPTION_HELP,
  OPTION_VERSION,
  OPTIONS,
} OptionName;

typedef struct {
  const char *heading; /* starts a group in --help */
  const char *name;
  const char *value; /* what --help calls it; NULL for a flag */
  const char *help;
} OptionRow;

extern const OptionRow OPTION_TABLE[OPTIONS];

typedef uint64_t OptionSet;
_Static_assert(OPTIONS <= 64, "an OptionSet has a bit for each option");
#define OPTION(name) ((OptionSet)1 << OPTION_##name)

typedef enum {
  FORMAT_JUDGE,
  FORMAT_JSON,
  FORMAT_LENGTH,
  FORMAT_MOVES,
  FORMAT_GAP_MOVES,
  FORMAT_PICTURE,
  FORMAT_CSV,
  FORMATS,
} OutputFormat;

#define FORMAT(name) (1U << FORMAT_##name)

typedef struct CommandRow CommandRow;
typedef struct PuzzleType PuzzleType;

typedef struct {
  const CommandRow *command;
  const PuzzleType *puzzle; /* NULL if none is named */
  bool help, version;       /* with either, only those two are read */

  char **arguments; /* what is left after the command's words */
  int argument_count;
  int after_dashes;           /* how many of them, the last ones, came after "--" */
  const char *given[OPTIONS]; /* each option's value as typed, "" for a flag, or NULL */

  OutputFormat format;
  bool names_format; /* rather than leaving it at FORMAT_JUDGE */
  int threads;       /* 0 for all cores */

  uint64_t seed; /* from the clock unless given */
  bool names_seed;
  bool repeatable;   /* the same command line must always make the same puzzle */
  int rows, columns; /* 0 unless given */

  /* Each puzzle reads its own options, and sets these if they apply. */
  void **own;        /* see Options_of */
  bool makes_puzzle; /* the options make one, so standard input is not read */
  bool names_puzzle; /* they choose one, so no example may stand in for it */
  bool needs_date;

  const char *view, *zoom; /* NULL unless given */
  bool play, ascii, no_mouse, no_animation, hover;
  int theme;    /* -1 unless given */
  int language; /* a CodeLanguage */

  const char *experiment; /* NULL unless given */
  int64_t step;           /* -1 unless given; INT64_MAX for the end */
  bool projector, light;
  const char *output; /* NULL unless given */
  Spot screen;
} Options;

typedef struct {
  Options *options;
  const char *const *given; /* as in Options */
  Error *error;
} OptionParser;

/* Sets the complaint, and returns false. */
bool Option_refuse(const OptionParser *parser, OptionName name, const char *expected);

/* These leave `value` as it is if the option was not given. A NULL word only holds a place. */
bool Option_number(const OptionParser *parser, OptionName name, int low, int high, int *value);
bool Option_word(const OptionParser *parser, OptionName name, const char *const *words, int count,
                 int *value);

#endif
