/* The interactive program: what a command line means when it names no command. */
#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "store/files.h"
#include "store/language.h"
#include "term/terminal.h"

Status Command_screen(const Options *options) {
  FilePath data_folder = Files_path("%s/" PACKAGE, options->shared_folder);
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
