/* Where things are kept. */
#ifndef TILESCOPE_STORE_FOLDERS_H
#define TILESCOPE_STORE_FOLDERS_H

#include "store/files.h"

/* The XDG folders of this program; empty if there is no home. */
FilePath Folders_state(void);
FilePath Folders_config(void);

/* The folder that holds tilescope/ and locale/: beside the program in a build tree, one level up
 * when installed, and otherwise where configure put it. `program` is argv[0]. */
FilePath Folders_shared(const char *program);

#endif
