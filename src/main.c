/* The command line in; a command or the interactive program out. */
#include <signal.h>
#include <stdio.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "store/settings.h"

static void start_language(const char *program, Language language) {
  Language_init(program);
  Language_use(language);
}

int main(int argc, char **argv) {
  /* A limit on file sizes then shows as a failed write, which is reported. */
  signal(SIGXFSZ, SIG_IGN);
  const char *program = argc > 0 ? argv[0] : "";
  Language language = (Language)Settings_load(NULL).values[SETTING_LANGUAGE];
  /* Loading the locale shows in a quick answer's time, so it waits until it is needed. */
  bool translated = Language_needs_translation(language);
  if (translated)
    start_language(program, language);
  Options options;
  Error error;
  Status status = STATUS_TROUBLE;
  if (!Options_parse(&options, COMMANDS, argc, argv, &error)) {
    Output_trouble(&error, PACKAGE);
    fputs(_("Try 'tilescope --help' for more information.\n"), stderr);
  } else if (options.help || options.version) {
    status = options.version ? Command_version() : Command_help(&options);
  } else {
    if (!translated && options.command->needs_locale)
      start_language(program, language);
    status = options.command->run(&options);
  }
  Options_free(&options);
  return (int)Output_finish(status);
}
