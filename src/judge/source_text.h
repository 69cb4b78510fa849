/* Somebody's source code as text, however their editor saved it. */
#ifndef TILESCOPE_JUDGE_SOURCE_TEXT_H
#define TILESCOPE_JUDGE_SOURCE_TEXT_H

#include "base/buffer.h"
#include "text/passage.h"

/* Files_read_text, and then SourceText_make_utf8, unless it names its encoding as Python's may. */
bool SourceText_read(const char *path, size_t limit, Buffer *source);

/* What is not UTF-8 is taken for CP949, which Korean Windows writes. If it is not that either, the
 * bytes that are to blame become '?'. */
void SourceText_make_utf8(Buffer *text);

/* From 1. Its `at` is NULL if there is no such line. */
Passage SourceText_line(const Buffer *source, int number);

/* The first line of the innermost loop that holds both lines, going by indentation; or 0. */
int SourceText_loop_around(const Buffer *source, int first, int last);

#endif
