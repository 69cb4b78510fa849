/* Whether the views, experiments and panels that a user has named exist. Only the modes know. */
#ifndef TILESCOPE_UI_NAME_CHECK_H
#define TILESCOPE_UI_NAME_CHECK_H

#include "ui/app.h"

/* Every mode has this view, which is no tab: it opens over the mode's search. `view` may be NULL.
 */
bool NameCheck_is_race(const char *view);

/* Either name may be NULL. If `*mode` is NULL, any mode will do, and it becomes the only one that
 * has the names, if one is.
 */
bool NameCheck_scene(const App *app, const char *view_name, const char *experiment_name,
                     const Mode **mode, Error *error);

/* The error names the lesson's line. */
bool NameCheck_lesson(const App *app, const Lesson *lesson, Error *error);

#endif
