/* Every option of every command. One table drives both the parser and --help. */
#ifndef TILESCOPE_CLI_OPTION_TABLE_H
#define TILESCOPE_CLI_OPTION_TABLE_H

#include "cli/output.h"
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

/* What a command accepts, and what runs it: one row of the table in commands.c. */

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

/* What may follow a command's word: "tetromino", "kliza", or neither. */
enum { FOR_GRID = 1 << PUZZLE_GRID, FOR_BOARDS = 1 << PUZZLE_BOARDS, FOR_ANY = 1 << PUZZLE_ANY };

typedef struct Options Options;

typedef struct {
  const char *word; /* NULL in a table's last row, which takes every other command line */
  /* For --help: what follows "tilescope", a line for each form; what it does, untranslated; and
   * what follows "tilescope" in an example. */
  const char *synopsis, *about, *example;
  unsigned puzzles;
  int fewest, most;  /* arguments, after the command's word and the puzzle's */
  const char *usage; /* the complaint about a wrong puzzle or count; needed if `fewest` is not 0 */
  /* Those of the other puzzle are refused even so. A command that has no use for --threads ignores
   * it. */
  OptionSet options;
  unsigned formats;
  bool needs_locale; /* even in English */
  /* Its word was once free to be a FILE, and still is where there is one, if it is the only
   * argument and has no --format or -o. */
  bool yields_to_file;
  /* Optional: refuses arguments that are right in number, before any option is read. */
  bool (*accepts)(char *const *arguments, Error *error);
  Status (*run)(const Options *options);
} CommandRow;

/* The screen's row but for `run`, so that tests can parse its command lines without curses. */
#define SCREEN_SYNTAX                                                                              \
  .puzzles = FOR_GRID | FOR_BOARDS | FOR_ANY, .most = 1,                                           \
  .options = OPTION(VIEW) | OPTION(ZOOM) | OPTION(PLAY) | OPTION(RESUME) | OPTION(THEME) |         \
             OPTION(ASCII) | OPTION(NO_MOUSE) | OPTION(NO_ANIMATION) | OPTION(SEED) |              \
             OPTION(SIZE) | OPTION(DIFFICULTY) | OPTION(DISTANCE) | OPTION(DAILY) | OPTION(GOAL) | \
             OPTION(OPTIMAL) | OPTION(HOVER) | OPTION(STEP) | OPTION(EXPERIMENT) |                 \
             OPTION(PROJECTOR) | OPTION(LANGUAGE) | OPTION(THREADS)

#endif
