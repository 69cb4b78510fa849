/* Shows every ink on every fill through the real screen code, for colours_test.py. Each goes out in
 * a frame of its own, followed by a line that says what the theme wanted. */
#include <locale.h>
#include <stdio.h>

#include "gfx/theme.h"
#include "term/curses_output.h"

static int wanted(int colour) {
  return colour < 16 ? colour : (1 << 24) + Theme_rgb(colour);
}

int main(int argc, char **argv) {
  setlocale(LC_ALL, "");
  Error error;
  Screen *screen = Screen_open(false, &error);
  if (!screen || argc < 2)
    return 1;
  Theme theme = {(Palette)(argv[1][0] - '0'), (Backdrop)(argv[1][1] - '0')};
  Canvas canvas = {0};
  Screen_fit(screen, &canvas);
  for (int i = 0; i < 2 * ROLE_COUNT; i++) {
    uint8_t role = (uint8_t)(i / 2);
    bool is_fill = role >= ROLE_FIRST_FILL;
    Cell cell = {(uint32_t)('A' + i % 2), role, is_fill && i % 2 ? role : ROLE_PLAIN,
                 is_fill && i % 2 == 0};
    canvas.cells[0] = cell;
    Screen_show(screen, &canvas, theme);
    Style style = Theme_style(theme, cell);
    printf("<%s %d %d>", Role_name(role).text, wanted(style.foreground), wanted(style.background));
    fflush(stdout);
  }
  Screen_close(screen);
  Canvas_free(&canvas);
  return 0;
}
