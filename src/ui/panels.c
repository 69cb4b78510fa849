#include "ui/panels.h"

bool Panel_include(const App *app, Frame *frame, const char *name, bool has_room) {
  if (!has_room || !App_wants_panel(app, name))
    return false;
  Frame_panel(frame, name);
  return true;
}

void Panel_picture(Frame *frame, const char *name, Rect area) {
  Frame_panel(frame, name);
  frame->picture = (Spot){area.height, area.width};
}

Rect Panel_cut_side(Rect *body, int wanted, int least, int most) {
  Rect side = Rect_cut_right(body, clamp_int(wanted, least, most));
  Rect_cut_right(body, PANEL_GUTTER);
  return side;
}
