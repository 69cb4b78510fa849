/* Finding outside programs, and a private folder for them to work in. */
#ifndef TILESCOPE_PROCESS_TOOLS_H
#define TILESCOPE_PROCESS_TOOLS_H

#include "base/error.h"
#include "store/files.h"

/* Looks on PATH, unless the name is a path. The error names what is missing. */
bool Tools_find(const char *name, bool sandboxed, FilePath *found, Error *error);

const char *Tools_home_folder(void);
bool Tools_is_within(const char *path, const char *folder);

bool Tools_make_folder(const char *purpose, FilePath *folder, Error *error);

/* With all that is in it. Does nothing for the empty path. */
void Tools_remove_folder(const FilePath *folder);

#endif
