/* The judge's options, which every command that runs a user's program shares. */
#ifndef TILESCOPE_CLI_JUDGE_H
#define TILESCOPE_CLI_JUDGE_H

#include "judge/problem.h"

/* All but the program itself. */
bool Submission_read(const Options *options, Submission *submission, Error *error);

/* For a CommandRow. */
bool Submission_check_options(const OptionParser *parser);

#endif
