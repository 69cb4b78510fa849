/* The commands. A new one is a file of its own, its function here, and a row in commands.c. */
#ifndef TILESCOPE_CLI_COMMANDS_H
#define TILESCOPE_CLI_COMMANDS_H

#include "cli/options.h"

extern const CommandRow COMMANDS[];

Status Command_solve(const Options *options);
Status Command_gen(const Options *options);
bool Command_check_accepts(char *const *arguments, Error *error);
Status Command_check(const Options *options);
Status Command_judge(const Options *options);
Status Command_records(const Options *options);
Status Command_render(const Options *options);
Status Command_code(const Options *options);
Status Command_lesson(const Options *options);
Status Command_screen(const Options *options);

/* The screen, opening on a program being judged. */
Status Command_screen_judging(const Options *options, const Submission *submission);

/* These two answer to options, whatever the command, and so have no row. */
Status Command_help(const Options *options);
Status Command_version(void);

#endif
