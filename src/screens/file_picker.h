/* The file picker: a typed path, the names that match it, recent files and a preview. */
#ifndef TILESCOPE_SCREENS_FILE_PICKER_H
#define TILESCOPE_SCREENS_FILE_PICKER_H

#include "ui/app.h"

extern const View PICKER_VIEW;

/* Lists the programs that `wants` accepts: it starts in the folder of `near`, and hands the path to
 * `take`.
 */
void Picker_open_for(App *app, void (*take)(App *app, const char *path),
                     bool (*wants)(const char *path), const char *near);

#endif
