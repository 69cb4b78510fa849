/* A problem as a package in the legacy version of the Kattis problem package format. */
#ifndef TILESCOPE_CLI_KATTIS_H
#define TILESCOPE_CLI_KATTIS_H

#include "command/output.h"
#include "judge/problem.h"

/* The folder must be new or empty. Trouble is reported on standard error. */
Status Kattis_export(const Problem *problem, uint64_t seed, const char *folder);

#endif
