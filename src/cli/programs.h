/* The programs that a command line names, with folders opened out. Zeroed, the list is empty. */
#ifndef TILESCOPE_CLI_PROGRAMS_H
#define TILESCOPE_CLI_PROGRAMS_H

#include "base/error.h"
#include "judge/entrant.h"

/* A folder gives its sources and executables, and those of its folders, in the order of their
 * names. Fails if it holds none. */
bool Programs_add(Words *programs, const char *path, Error *error);

#endif
