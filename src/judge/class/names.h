/* The names of files as they come from other people's computers. */
#ifndef TILESCOPE_JUDGE_CLASS_NAMES_H
#define TILESCOPE_JUDGE_CLASS_NAMES_H

#include "base/format.h"
#include "base/words.h"
#include "store/files.h"

/* What is not UTF-8 is taken for CP949, which Korean Windows writes into zips. */
FilePath Names_in_utf8(const char *name);

/* The same, printable, and with Hangul from macOS joined into syllables. */
Phrase Names_readable(const char *name);

/* As much of its end as any file system takes for a name, with room for a few bytes more. */
const char *Names_tail(const char *name);

/* In any case of letters. */
bool Names_end_in(const char *name, const char *ending);

/* The length without the ending, such as ".py". */
int Names_stem_length(const char *path);

/* Like strcmp, but numbers go by value: v2 comes before v10. */
int Names_compare(const char *a, const char *b);

/* The names in a folder, in that order, without hidden ones and those that systems and tools leave
 * behind. It stops after `most` + 1. Failure sets errno. */
bool Names_list(const char *folder, int most, Words *names);

#endif
