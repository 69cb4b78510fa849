/* The command line in; a command or the interactive program out. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "store/folders.h"
#include "store/language.h"
#include "term/terminal.h"

/* Returns the folder that holds the translations, and the puzzles too. */
static FilePath start_language(const char *program, Language language) {
  FilePath shared_folder = Folders_shared(program);
  Language_init(shared_folder.text);
  Language_use(language);
  return shared_folder;
}

static Status show_screen(const Options *options, const char *shared_folder) {
  FilePath data_folder = Files_path("%s/" PACKAGE, shared_folder);
  bool makes_its_own =
      options->resume || options->rows > 0 || options->scramble.kind != SCRAMBLE_RANDOM;
  bool piped = options->argument_count == 0 && !makes_its_own && !isatty(STDIN_FILENO);
  Launch launch = {
      .kind = options->kind,
      .argument = piped                     ? "-"
                  : options->argument_count ? options->arguments[0]
                                            : NULL,
      .may_be_empty = piped,
      .view = options->view,
      .play = options->play,
      .resume = options->resume,
      .no_animation = options->no_animation,
      .theme = options->theme,
      .seed = options->seed,
      .rows = options->rows,
      .columns = options->columns,
      .scramble = options->scramble,
      .goal = options->goal,
      .solver = options->solver,
      .data_folder = data_folder.text,
  };
  ErrorLine failure;
  if (Terminal_run(&launch, options->ascii || !Language_has_utf8(), !options->no_mouse, &failure))
    return STATUS_ANSWERED;
  fprintf(stderr, "%s\n", failure.text);
  return STATUS_TROUBLE;
}

static Status run(const Options *options, const char *shared_folder) {
  switch (options->command) {
  case COMMAND_SOLVE:
    return options->kind == PUZZLE_GRID ? Command_solve_grids(options)
                                        : Command_solve_boards(options);
  case COMMAND_GEN: return Command_gen(options);
  case COMMAND_CHECK: return Command_check(options);
  case COMMAND_HELP: return Command_help();
  case COMMAND_VERSION: return Command_version();
  default: return show_screen(options, shared_folder);
  }
}

int main(int argc, char **argv) {
  /* A limit on file sizes then shows as a failed write, which is reported. */
  signal(SIGXFSZ, SIG_IGN);
  const char *program = argc > 0 ? argv[0] : "";
  Language language = (Language)Settings_load(NULL).values[SETTING_LANGUAGE];
  /* Loading the locale shows in a quick answer's time, so it waits until it is needed. */
  bool translated = Language_needs_translation(language);
  FilePath shared_folder = translated ? start_language(program, language) : (FilePath){""};
  Options options;
  Error error;
  if (!Options_parse(&options, argc, argv, &error)) {
    Output_trouble(&error, PACKAGE);
    fputs(_("Try 'tilescope --help' for more information.\n"), stderr);
    return STATUS_TROUBLE;
  }
  if (!translated && options.command == COMMAND_SCREEN)
    shared_folder = start_language(program, language);
  return (int)Output_finish(run(&options, shared_folder.text));
}
