/* A line of text being typed. It is edited at its end only. */
#ifndef TILESCOPE_UI_DIALOGS_FIELD_H
#define TILESCOPE_UI_DIALOGS_FIELD_H

#include "gfx/canvas.h"
#include "store/files.h"
#include "ui/event.h"

/* Takes printable keys, Backspace, Ctrl-U, Ctrl-W and the first line of a paste; false for others.
 */
bool Field_type(FilePath *field, const Event *event);

void Field_draw(const FilePath *field, Canvas *canvas, Rect row);

/* The text as a path, with a leading ~/ expanded. */
FilePath Field_path(const char *typed);

#endif
