/* From what is on screen to a link, and back. */
#ifndef TILESCOPE_SHELL_SCENE_LINK_H
#define TILESCOPE_SHELL_SCENE_LINK_H

#include "content/link.h"
#include "ui/app.h"

/* Fills a zeroed link. If the puzzle or the lesson is too large for one, this is false, and the
 * link names only the mode and the view. */
bool SceneLink_of(const App *app, Link *link);

/* `text` is an address, or its fragment. `required` is as in a Scene. */
void SceneLink_open(App *app, const char *text, bool required);

#endif
