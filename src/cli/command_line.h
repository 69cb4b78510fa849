/* Sorts the words of a command line into a command, its puzzle, its arguments and its options.
 * What the options' values mean is left to options.h. */
#ifndef TILESCOPE_CLI_COMMAND_LINE_H
#define TILESCOPE_CLI_COMMAND_LINE_H

#include "cli/command_row.h"

typedef struct {
  const CommandRow *command;
  PuzzleKind kind;
  char **arguments; /* what is left after the command's words */
  int argument_count;
  int after_dashes;           /* how many of them, the last ones, came after "--" */
  const char *given[OPTIONS]; /* each option's value, "" for a flag, or NULL */
} CommandLine;

/* May reorder `argv`. Fails on whatever the command's row does not allow. --help and
 * --version end the reading, and nothing before them is checked. */
bool CommandLine_read(CommandLine *line, const CommandRow *commands, int argc, char **argv,
                      Error *error);

bool CommandLine_takes(const CommandRow *command, PuzzleKind kind, OptionName name);

/* The word for each OutputFormat that the command has, and NULL for the others. */
void CommandLine_formats(const CommandRow *command, PuzzleKind kind, const char *words[FORMATS]);

#endif
