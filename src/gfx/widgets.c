#include "gfx/widgets.h"

#include <time.h>

void Widget_run(Canvas *canvas, Rect area, uint32_t code, Role role) {
  for (int x = 0; x < area.width && area.height > 0; x++)
    Canvas_put(canvas, area.x + x, area.y, code, role);
}

void Widget_heading(Canvas *canvas, Rect *area, const char *title) {
  Rect row = Rect_cut_top(area, 1);
  Text_span(canvas, &row, ROLE_ACCENT, title);
  Rect_cut_left(&row, 1);
  Widget_run(canvas, row, U'─', ROLE_RULE);
}

void Widget_fact(Canvas *canvas, Rect *area, const char *label, Role role, const char *value) {
  Rect row = Rect_cut_top(area, 1);
  Rect_cut_right(&row, Text_right(canvas, row, role, value) + 1);
  Text_left(canvas, row, ROLE_FAINT, label);
}

void Widget_box(Canvas *canvas, Rect area, LineStyle style, Role role) {
  if (area.width < 2 || area.height < 2)
    return;
  for (int y = 0; y < area.height; y++) {
    bool across = y == 0 || y == area.height - 1;
    for (int x = 0; x < area.width; x += across ? 1 : area.width - 1) {
      int sides = across ? (x > 0 ? LINE_LEFT : 0) | (x < area.width - 1 ? LINE_RIGHT : 0) : 0;
      if (x == 0 || x == area.width - 1)
        sides |= (y > 0 ? LINE_UP : 0) | (y < area.height - 1 ? LINE_DOWN : 0);
      Canvas_put(canvas, area.x + x, area.y + y, Glyph_line(style, sides), role);
    }
  }
}

Rect Widget_dialog(Canvas *canvas, Rect within, int width, int height, const char *title) {
  int padding = within.height >= height + 4;
  Rect box = Rect_centre(within, width + 4, height + 2 + 2 * padding);
  Canvas_fill(canvas, Rect_overlap(Rect_inset(box, -2, 0), within), ROLE_PLAIN);
  Widget_box(canvas, box, LINE_LIGHT, ROLE_ACCENT);
  Rect top = Rect_inset(box, 2, 0);
  Text_span(canvas, &top, ROLE_PLAIN, " ");
  Text_span(canvas, &top, ROLE_STRONG, title);
  Text_span(canvas, &top, ROLE_PLAIN, " ");
  return Rect_inset(box, 2, 1 + padding);
}

Rect Widget_list_row(Canvas *canvas, Rect row, bool selected) {
  if (selected)
    Canvas_fill(canvas, row, ROLE_SELECTED);
  Text_span(canvas, &row, ROLE_PLAIN, selected ? "► " : "  ");
  return row;
}

int Widget_scroll(int selected, int count, int room) {
  return clamp_int(selected - room / 2, 0, count - room);
}

int Widget_follow(int first, int focus, int count, int room, int margin) {
  margin = min_int(margin, (room - 1) / 2);
  bool in_view = focus - margin >= first && focus + margin < first + room;
  return in_view ? clamp_int(first, 0, count - room) : Widget_scroll(focus, count, room);
}

static int share(int64_t part, int64_t whole, int room) {
  return part <= 0 ? 0 : (int)clamp_i64(part * room / max_i64(whole, 1), 1, room);
}

void Widget_bar(Canvas *canvas, Rect row, int64_t solid, int64_t shaded, int64_t whole, Role role) {
  int all = share(solid + shaded, whole, row.width);
  int first = share(solid, whole, row.width);
  Widget_run(canvas, Rect_cut_left(&row, first), U'▆', role);
  Widget_run(canvas, Rect_cut_left(&row, max_int(all - first, shaded > 0)), U'░', role);
}

void Widget_column(Canvas *canvas, Rect area, int64_t value, int64_t whole, Role role) {
  static const uint32_t eighths[] = U" ▁▂▃▄▅▆▇█";
  for (int left = share(value, whole, 8 * area.height); left > 0; left -= 8)
    Widget_run(canvas, Rect_cut_bottom(&area, 1), eighths[min_int(left, 8)], role);
}

void Widget_code(Canvas *canvas, Rect *area, const char *const *lines, int count, int current) {
  int shown = 0;
  int marked = 0;
  int changed_at = -1;
  for (int i = 0; i < count; i++) {
    marked = i == current ? shown : marked;
    changed_at = lines[i] && lines[i][0] == '!' ? shown : changed_at;
    shown += lines[i] != NULL;
  }
  /* An experiment's change stays in view, unless that would hide the marked line. */
  int skip = clamp_int(Widget_scroll(changed_at >= 0 ? changed_at : marked, shown, area->height),
                       marked - area->height + 1, marked);
  for (int i = 0; i < count; i++) {
    if (!lines[i] || skip-- > 0)
      continue;
    bool changed = lines[i][0] == '!';
    Rect row = Rect_cut_top(area, 1);
    Rect text = Widget_list_row(canvas, row, i == current);
    if (changed && i != current)
      Text_left(canvas, row, ROLE_WARNING, "!");
    Text_left(canvas, text, changed ? ROLE_WARNING : ROLE_PLAIN, lines[i] + changed);
  }
}

void Widget_date(Canvas *canvas, Rect *row, int64_t seconds) {
  char date[32] = "";
  time_t when = (time_t)seconds;
  struct tm local;
  if (localtime_r(&when, &local))
    strftime(date, sizeof date, row->width >= 48 ? "%Y-%m-%d %H:%M" : "%m-%d", &local);
  Text_span(canvas, row, ROLE_FAINT, date);
}
