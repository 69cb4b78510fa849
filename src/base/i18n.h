/* Marks for text that people read. Text meant for scripts is never marked. */
#ifndef TILESCOPE_BASE_I18N_H
#define TILESCOPE_BASE_I18N_H

#include <libintl.h>

#define _(text) gettext(text)
#define P_(one, many, count) ngettext(one, many, (unsigned long)(count))
/* For tables: marks the text now, and `_` translates it where it is shown. */
#define N_(text) text

#endif
