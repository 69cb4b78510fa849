#include "modes/kliza/draw/large_number.h"

#include <string.h>

#include "gfx/banner.h"
#include "gfx/text.h"

enum { FEWEST_ROWS = 3, MOST_ROWS = 8, GLYPH_PITCH = 4, GLYPH_HEIGHT = 5, FRACTION_WIDTH = 4 };

int LargeNumber_rows(const Canvas *canvas, int height) {
  return Canvas_has_pixels(canvas) ? clamp_int((height - MOST_ROWS) / 2, FEWEST_ROWS, MOST_ROWS)
                                   : 1;
}

void LargeNumber_time(Canvas *canvas, Rect area, Role role, int64_t milliseconds, bool precise) {
  Phrase time = Format_phrase("%lld:%02d", (long long)(milliseconds / 60000),
                              (int)(milliseconds / 1000 % 60));
  int dots = GLYPH_PITCH * (int)strlen(time.text) - 1;
  int scale = min_int((area.width - FRACTION_WIDTH) / dots, 2 * area.height / GLYPH_HEIGHT);
  if (scale < 1 || !Canvas_has_pixels(canvas)) {
    Text_centre(canvas, Rect_centre(area, area.width, 1), role,
                Format_duration(milliseconds, precise).text);
    return;
  }
  Rect place = Rect_centre(area, scale * dots, (scale * GLYPH_HEIGHT + 1) / 2);
  place.x = min_int(place.x, area.x + area.width - FRACTION_WIDTH - place.width);
  Banner_draw(canvas, Rect_in_pixels(place), role, time.text, 0);
  if (precise)
    Text_right(canvas, (Rect){place.x + place.width, place.y + place.height - 1, FRACTION_WIDTH, 1},
               role, PHRASE(".%02d", (int)(milliseconds % 1000 / 10)));
}

void LargeNumber_labelled(Canvas *canvas, Rect area, Role role, const char *number, int room_for,
                          const char *label) {
  Text_centre(canvas, Rect_cut_bottom(&area, 1), ROLE_FAINT, label);
  Banner_or_text(canvas, area, role, number, room_for);
}
