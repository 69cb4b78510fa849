/* What the browser's versions of base/i18n.c, base/worker.c and store/storage.c need beyond their
 * usual headers. */
#ifndef TILESCOPE_WEB_SEAMS_H
#define TILESCOPE_WEB_SEAMS_H

#include "base/common.h"

/* What LANGUAGE_AUTO stands for. Call it before Language_use. */
void Language_prefer_korean(bool prefers);

/* Whether any work is unfinished. */
bool Workers_are_busy(void);

/* Gives the work that has waited longest a few milliseconds. */
void Workers_take_turn(void);

/* Notes what the browser holds under a name, which another tab may have written; NULL for nothing.
 */
void Storage_learn(const char *name, const char *text);

#endif
