/* The interactive program: what a command line means when it names no command. */
#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/launch.h"
#include "store/language.h"
#include "term/terminal.h"

Status Command_screen(const Options *options) {
  FilePath data_folder = Files_path("%s/" PACKAGE, options->shared_folder);
  LaunchPlan plan;
  LaunchPlan_make(&plan, options, !isatty(STDIN_FILENO));
  plan.launch.data_folder = data_folder.text;
  ErrorLine failure;
  if (Terminal_run(&plan.launch, options->ascii || !Language_has_utf8(), !options->no_mouse,
                   &failure))
    return STATUS_ANSWERED;
  fprintf(stderr, "%s\n", failure.text);
  return STATUS_TROUBLE;
}
