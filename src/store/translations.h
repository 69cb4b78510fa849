/* The locale and the translations. Numbers are left in the C locale. */
#ifndef TILESCOPE_STORE_TRANSLATIONS_H
#define TILESCOPE_STORE_TRANSLATIONS_H

#include "store/settings.h"

/* Ask before Language_init. If not, a command that draws nothing can do without the locale. */
bool Language_needs_translation(Language language);

/* Call once, before the functions below. `shared_folder` is from Folders_shared. */
void Language_init(const char *shared_folder);

void Language_use(Language language);

bool Language_has_utf8(void);

#endif
