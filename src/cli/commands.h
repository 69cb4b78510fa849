/* The commands. A new one is a file of its own, its function here, and a row in commands.c. */
#ifndef TILESCOPE_CLI_COMMANDS_H
#define TILESCOPE_CLI_COMMANDS_H

#include "cli/parser.h"
#include "ui/mode.h"

/* In the order of --help. The last has no word. */
extern const CommandRow *const COMMANDS[];

Status Command_records(const Options *options);
Status Command_render(const Options *options);
Status Command_link(const Options *options);
Status Command_code(const Options *options);
Status Command_lesson(const Options *options);
Status Command_screen(const Options *options);

/* The screen, opening on an add-on, which is given `request`. */
Status Command_screen_addon(const Options *options, const Addon *addon, const void *request);

/* Records render's --program, and hands it to `film` as the add-on that shows it. */
Status Command_with_program(const Options *options,
                            Status (*film)(const Options *options, const Addon *addon,
                                           const void *request));

#define RECORDING_OPTIONS                                                                          \
  (OPTION(PROBLEM) | OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(SANDBOX))

/* These two answer to options, whatever the command, and so have no row. */
Status Command_help(const Options *options);
Status Command_version(void);

#endif
