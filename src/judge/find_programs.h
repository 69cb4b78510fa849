/* Finding the programs to judge among files and folders. */
#ifndef TILESCOPE_JUDGE_FIND_PROGRAMS_H
#define TILESCOPE_JUDGE_FIND_PROGRAMS_H

#include "base/error.h"
#include "base/words.h"

/* A source file in a language of the judge's, or an executable. */
bool Programs_recognise(const char *path);

/* Adds a file as it is. A folder gives its programs, and those of its folders, in the order of
 * their names, and fails if it holds none. Its other files and its empty folders go to `skipped`,
 * unless they are hidden. */
bool Programs_add(Words *programs, Words *skipped, const char *path, Error *error);

#endif
