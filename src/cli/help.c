#include <string.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/parser.h"

static Status print(Buffer *text) {
  Output_flush(text);
  Buffer_free(text);
  return STATUS_ANSWERED;
}

enum { OPTION_COLUMN = 24, COMMAND_WIDTH = 9 };

/* Ends the line, and starts each later line of `lines` with `lead`. */
static void add_lines(Buffer *text, const char *lines, const char *lead) {
  for (; *lines; lines++)
    Buffer_printf(text, "%c%s", *lines, *lines == '\n' ? lead : "");
  Buffer_add_char(text, '\n');
}

static void add_option(Buffer *text, const OptionRow *row, const char *help) {
  Buffer_printf(
      text, "%-*s", OPTION_COLUMN,
      PHRASE("  --%s%s%s", row->name, row->value ? "=" : "", row->value ? row->value : ""));
  add_lines(text, help, PHRASE("%*s", OPTION_COLUMN, ""));
}

static Phrase formats_of(const CommandRow *command, const PuzzleType *puzzle) {
  const char *words[FORMATS];
  CommandRow_formats(command, puzzle, words);
  Phrase list = {""};
  for (int i = 0; i < FORMATS; i++)
    if (words[i])
      Format_add_to_list(&list, words[i]);
  return list;
}

static void describe_command(Buffer *text, const CommandRow *command, const PuzzleType *puzzle) {
  Buffer_printf(text, "%s\n\n", _(command->about));
  for (OptionName name = 0; name < OPTIONS; name++)
    if (CommandRow_takes(command, puzzle, name))
      add_option(text, &OPTION_TABLE[name],
                 name == OPTION_FORMAT ? formats_of(command, puzzle).text
                                       : _(OPTION_TABLE[name].help));
  Buffer_printf(text, _("\nFor example: tilescope %s\n"), command->example);
}

/* An add-on that the build left out takes its options with it. */
static bool is_in_use(OptionName name) {
  const CommandRow *const *command = COMMANDS;
  while ((*command)->word && !CommandRow_takes(*command, NULL, name))
    command++;
  return name == OPTION_VERSION || CommandRow_takes(*command, NULL, name);
}

static void describe_program(Buffer *text) {
  Buffer_add_text(
      text, _("  or:  tilescope COMMAND [ARGUMENT]...\n"
              "Watch a depth-first search find the best tetromino (Baekjoon 14500), and play\n"
              "or solve the sliding puzzle KLIZA (Baekjoon 25140).\n"
              "With no arguments, open the home screen. A board such as 845/1X2/763 may stand\n"
              "in place of FILE.\n"
              "\n"
              "Commands, each with a --help of its own:\n"));
  for (int i = 0; COMMANDS[i]->word; i++) {
    const CommandRow *command = COMMANDS[i];
    const char *about = _(command->about);
    Buffer_printf(text, "  %-*s%.*s\n", COMMAND_WIDTH, command->word, (int)strcspn(about, "\n"),
                  about);
  }
  for (const OptionRow *row = OPTION_TABLE; row < OPTION_TABLE + OPTIONS; row++) {
    if (!is_in_use((OptionName)(row - OPTION_TABLE)))
      continue;
    if (row->heading)
      Buffer_printf(text, "\n%s%s", row->heading[0] ? _(row->heading) : "",
                    row->heading[0] ? "\n" : "");
    add_option(text, row, _(row->help));
  }
  Buffer_add_text(
      text, _("\nExit status: 0 with an answer, 1 when there is none (or check or judge does not\n"
              "accept it), 2 for bad input or usage. The full manual: man tilescope\n"));
}

Status Command_help(const Options *options) {
  const CommandRow *command = options->command;
  Buffer text = {0};
  Buffer_printf(&text, "%stilescope ", _("Usage: "));
  add_lines(&text, command->synopsis, PHRASE("%stilescope ", _("  or:  ")));
  if (command->word || options->puzzle)
    describe_command(&text, command, options->puzzle);
  else
    describe_program(&text);
  return print(&text);
}

Status Command_version(void) {
  Buffer text = {0};
  Buffer_add_text(&text, PACKAGE " " VERSION "\n"
                                 "Copyright (C) 2026 The Tilescope authors\n"
                                 "License MIT: you are free to change and redistribute it.\n"
                                 "There is NO WARRANTY, to the extent permitted by law.\n");
  return print(&text);
}
