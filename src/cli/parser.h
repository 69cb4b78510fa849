/* Sorts a command line into a command, its puzzle, its arguments and its options, and checks them.
 */
#ifndef TILESCOPE_CLI_PARSER_H
#define TILESCOPE_CLI_PARSER_H

#include "puzzles/puzzle.h"

/* Whether a puzzle's name follows a command's word. */
typedef enum { PUZZLE_REQUIRED, PUZZLE_OPTIONAL, PUZZLE_NEVER } PuzzleWord;

/* What a command accepts, and what runs it: one row of the table in commands.c. */
struct CommandRow {
  const char *word; /* NULL in a table's last row, which takes every other command line */
  /* For --help: what follows "tilescope", a line for each form; what it does, untranslated; and
   * what follows "tilescope" in an example. */
  const char *synopsis, *about, *example;
  PuzzleWord puzzle_word;
  int fewest, most;  /* arguments, after the command's word and the puzzle's */
  const char *usage; /* the complaint about a wrong puzzle or count; needed if `fewest` is not 0 */
  /* Those of another puzzle are refused even so. A command that has no use for --threads ignores
   * it. */
  OptionSet options;
  unsigned formats;
  bool repeatable;   /* see Options */
  bool needs_locale; /* even in English */
  /* Its word was once free to be a FILE, and still is where there is one, if it is the only
   * argument and has no --format or -o. */
  bool yields_to_file;
  /* Optional: refuses arguments that are right in number, before any option is read. */
  bool (*accepts)(char *const *arguments, Error *error);
  /* Optional: checks the options that only this command has. */
  bool (*check_options)(const OptionParser *parser);
  Status (*run)(const Options *options);
};

/* The screen's row but for `run`, so that tests can parse its command lines without curses. */
#define SCREEN_SYNTAX                                                                              \
  .puzzle_word = PUZZLE_OPTIONAL, .most = 1,                                                       \
  .options = OPTION(VIEW) | OPTION(ZOOM) | OPTION(PLAY) | OPTION(RESUME) | OPTION(THEME) |         \
             OPTION(ASCII) | OPTION(NO_MOUSE) | OPTION(NO_ANIMATION) | OPTION(SEED) |              \
             OPTION(SIZE) | OPTION(DIFFICULTY) | OPTION(DISTANCE) | OPTION(DAILY) | OPTION(GOAL) | \
             OPTION(OPTIMAL) | OPTION(HOVER) | OPTION(STEP) | OPTION(EXPERIMENT) |                 \
             OPTION(PROJECTOR) | OPTION(LANGUAGE) | OPTION(THREADS)

/* In these two, `puzzle` is NULL if none is named. */
bool CommandRow_takes(const CommandRow *command, const PuzzleType *puzzle, OptionName name);
/* The word for each OutputFormat that the command has, and NULL for the others. */
void CommandRow_formats(const CommandRow *command, const PuzzleType *puzzle,
                        const char *words[FORMATS]);

/* May reorder `argv`. On failure, `error` is the whole complaint. Free the options either way. */
bool Options_parse(Options *options, const CommandRow *const *commands, int argc, char **argv,
                   Error *error);
void Options_free(Options *options);

#endif
