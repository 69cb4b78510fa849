/* What each character other than a digit or a space does to the row that is being gathered:
 * brackets, comments, prompts and the marks that end a row within a line. For reader.c alone. */
#ifndef TILESCOPE_TEXT_MARKS_H
#define TILESCOPE_TEXT_MARKS_H

#include "text/reader_state.h"

typedef enum { KEEP, DROP, DROP_REST_OF_LINE, END_ROW } Treatment;

/* `code` has just been consumed, and may be replaced. The text gathered so far may be emptied. */
Treatment Marks_treat(Reader *reader, uint32_t *code);

bool Marks_nothing_gathered(const Reader *reader);

#endif
