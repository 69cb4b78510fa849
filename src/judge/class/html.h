/* The parts that a class's pages share. A page stands alone, and has no script. */
#ifndef TILESCOPE_JUDGE_CLASS_HTML_H
#define TILESCOPE_JUDGE_CLASS_HTML_H

#include "judge/class/mark.h"

/* Up to the page's heading, which is its title too. */
void Html_begin(Buffer *page, const char *title, const Problem *problem);

/* `tag` may have attributes after its name. Empty text makes nothing, unless it is a table's cell.
 */
void Html_element(Buffer *page, const char *tag, const char *text);

/* The style's class for the verdict's colour. */
const char *Html_tone(const Mark *mark);
void Html_verdict(Buffer *page, const Mark *mark);

/* The command that shows the mistake. */
void Html_lesson(Buffer *page, const Cause *cause);

#endif
