/* The command line in; a command or the interactive program out. */
#include <signal.h>
#include <stdio.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "store/files.h"
#include "store/settings.h"
#include "store/translations.h"

/* Returns the folder that holds the translations, and the puzzles too. */
static FilePath start_language(const char *program, Language language) {
  FilePath shared_folder = Folders_shared(program);
  Language_init(shared_folder.text);
  Language_use(language);
  return shared_folder;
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
  if (!Options_parse(&options, COMMANDS, argc, argv, &error)) {
    Output_trouble(&error, PACKAGE);
    fputs(_("Try 'tilescope --help' for more information.\n"), stderr);
    return STATUS_TROUBLE;
  }
  if (options.help || options.version)
    return (int)Output_finish(options.version ? Command_version() : Command_help(&options));
  if (!translated && options.command->needs_data)
    shared_folder = start_language(program, language);
  options.shared_folder = shared_folder.text;
  return (int)Output_finish(options.command->run(&options));
}
