#include "unit/contrast.h"

#include <math.h>

#include "suite.h"

static const struct {
  Backdrop backdrop;
  int text, background;
} TERMINALS[] = {{BACKDROP_DARK, 0xD8DEE9, 0x14161B},
                 {BACKDROP_DARK, 0xE5E5E5, 0x000000},
                 {BACKDROP_DARK, 0xCCCCCC, 0x282C34},
                 {BACKDROP_LIGHT, 0x202020, 0xFAFAFA},
                 {BACKDROP_LIGHT, 0x000000, 0xFFFFFF}};

static double luminance(int colour, int own) {
  /* xterm's; other terminals choose their own first eight. */
  static const int basic[] = {0x000000, 0xCD0000, 0x00CD00, 0xCDCD00,
                              0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5};
  static const double weights[] = {0.0722, 0.7152, 0.2126};
  int rgb = colour == COLOUR_DEFAULT ? own
            : colour < LENGTH(basic) ? basic[colour]
                                     : Theme_rgb(colour);
  double sum = 0;
  for (int i = 0; i < LENGTH(weights); i++) {
    double level = (rgb >> 8 * i & 0xFF) / 255.0;
    sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
  }
  return sum + 0.05;
}

double Contrast_of(Theme theme, Cell cell) {
  Style style = Theme_style(theme, cell);
  double lowest = 21;
  for (int i = 0; i < LENGTH(TERMINALS); i++) {
    double ratio = luminance(style.foreground, TERMINALS[i].text) /
                   luminance(style.background, TERMINALS[i].background);
    if (theme.backdrop == BACKDROP_UNKNOWN || theme.backdrop == TERMINALS[i].backdrop)
      lowest = fmin(lowest, fmax(ratio, 1 / ratio));
  }
  return lowest;
}

void Contrast_assert(Theme theme, Cell cell) {
  bool is_unknown = theme.backdrop == BACKDROP_UNKNOWN && cell.paper == ROLE_PLAIN;
  double contrast = Contrast_of(theme, cell);
  if (contrast < (is_unknown ? 3 : 4.5))
    fail_msg("%s%s on %s has a contrast of %.2f in palette %d, backdrop %d",
             cell.solid ? "solid " : "", Role_name(cell.ink).text, Role_name(cell.paper).text,
             contrast, theme.palette, theme.backdrop);
}
