/* The page that one student gets. It says nothing of any other. */
#ifndef TILESCOPE_JUDGE_CLASS_FEEDBACK_H
#define TILESCOPE_JUDGE_CLASS_FEEDBACK_H

#include "judge/class/mark.h"

/* `report` is read only if nothing is lacking. */
void Feedback_write(const Mark *mark, const Report *report, const Buffer *code, Buffer *page);

#endif
