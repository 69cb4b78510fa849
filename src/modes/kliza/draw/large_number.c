#include "modes/kliza/draw/large_number.h"

#include <stdio.h>
#include <string.h>

#include "gfx/banner.h"
#include "gfx/text.h"

enum { FEWEST_ROWS = 3, MOST_ROWS = 8 };

int LargeNumber_rows(const Canvas *canvas, int height) {
  return Canvas_has_pixels(canvas) ? clamp_int((height - MOST_ROWS) / 2, FEWEST_ROWS, MOST_ROWS)
                                   : 1;
}

Word LargeNumber_bare_time(int64_t milliseconds) {
  int minutes = (int)min_i64(milliseconds / 60000, 9999999);
  int seconds = (int)(milliseconds / 1000 % 60);
  int hundredths = (int)(milliseconds % 1000 / 10);
  Word time;
  if (minutes > 0)
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", minutes, seconds, hundredths);
  else
    snprintf(time.text, sizeof time.text, "%d.%02d", seconds, hundredths);
  return time;
}

bool LargeNumber_time(Canvas *canvas, Rect area, Role role, int64_t milliseconds, bool precise) {
  enum { SHORT_DOTS = 13, LONG_DOTS = 17 };
  bool has_hundredths = precise && milliseconds < 60000;
  Phrase digits = has_hundredths ? Format_phrase("%s", LargeNumber_bare_time(milliseconds).text)
                                 : Format_phrase("%lld:%02d", (long long)(milliseconds / 60000),
                                                 (int)(milliseconds / 1000 % 60));
  /* Three digits are of the size of four, so that the clock does not shrink at a win. */
  int width = strlen(digits.text) > 4 ? area.width : area.width * SHORT_DOTS / LONG_DOTS;
  Rect pixels = Rect_in_pixels(Rect_centre(area, width, area.height));
  if (Canvas_has_pixels(canvas) && Banner_draw(canvas, pixels, role, digits.text, 0))
    return has_hundredths;
  Text_centre(canvas, Rect_centre(area, area.width, 1), role,
              Format_duration(milliseconds, precise).text);
  return precise;
}

void LargeNumber_labelled(Canvas *canvas, Rect area, Role role, const char *number, int room_for,
                          const char *label) {
  Text_centre(canvas, Rect_cut_bottom(&area, 1), ROLE_FAINT, label);
  Banner_or_text(canvas, area, role, number, room_for);
}
