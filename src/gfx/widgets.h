/* Small things that many views draw. */
#ifndef TILESCOPE_GFX_WIDGETS_H
#define TILESCOPE_GFX_WIDGETS_H

#include "gfx/canvas.h"
#include "gfx/text.h"

/* A run of one character along the first row of an area. */
void Widget_run(Canvas *canvas, Rect area, uint32_t code, Role role);

/* These two cut a row off the top: "TITLE -----", and a faint label with a value at the right. */
void Widget_heading(Canvas *canvas, Rect *area, const char *title);
void Widget_fact(Canvas *canvas, Rect *area, const char *label, Role role, const char *value);

void Widget_box(Canvas *canvas, Rect area, LineStyle style, Role role);

/* Clears a titled box of this inner size in the middle of `within`, and returns its inside. */
Rect Widget_dialog(Canvas *canvas, Rect within, int width, int height, const char *title);

/* A row of a list, marked if it is the selected one. Returns what is left after the mark. */
Rect Widget_list_row(Canvas *canvas, Rect row, bool selected);

/* The first item to show so that `selected` is among the `room` that are shown. */
int Widget_scroll(int selected, int count, int room);

/* The same, but it keeps `first` while `focus` is at least `margin` inside the view: a still
 * picture is easier to read than a creeping one, and cheaper to send. */
int Widget_follow(int first, int focus, int count, int room, int margin);

/* A bar of `solid` then `shaded` parts out of `whole`. Any part above 0 gets at least a cell. */
void Widget_bar(Canvas *canvas, Rect row, int64_t solid, int64_t shaded, int64_t whole, Role role);

/* A column that rises from the bottom of the area to `value` out of `whole`. */
void Widget_column(Canvas *canvas, Rect area, int64_t value, int64_t whole, Role role);

/* Pseudocode with one line marked, cut off the top. A line that starts with '!' is a change made
 * by an experiment; NULL lines are left out. */
void Widget_code(Canvas *canvas, Rect *area, const char *const *lines, int count, int current);

/* Cuts a local date off the row, with its time if there is room. `seconds` is since 1970. */
void Widget_date(Canvas *canvas, Rect *row, int64_t seconds);

#endif
