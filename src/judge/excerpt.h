/* Parts of what a program or a compiler wrote, made printable. */
#ifndef TILESCOPE_JUDGE_EXCERPT_H
#define TILESCOPE_JUDGE_EXCERPT_H

#include "base/buffer.h"
#include "base/format.h"

/* With '?' for whatever a terminal would obey, and "..." for what is beyond `width`. */
void Excerpt_printable(Buffer *text, const char *bytes, size_t length, int width);

/* The first or the last lines, each cut to `width` and ended. */
void Excerpt_lines(const Buffer *source, int most_lines, bool from_end, int width, Buffer *text);

/* On one line: "6, then 7 4 1 2 5 6". */
Phrase Excerpt_answer(const Buffer *output);

/* The compiler's first error, or else its first line. */
Phrase Excerpt_complaint(const Buffer *messages);

/* The line in which a runtime says what the program died of; empty if there is none. */
Phrase Excerpt_last_words(const Buffer *errors);

#endif
