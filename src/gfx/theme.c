#include "gfx/theme.h"

enum {
  OWN = COLOUR_DEFAULT,
  BLACK = 0,
  RED,
  GREEN,
  YELLOW,
  BLUE,
  MAGENTA,
  CYAN,
  WHITE,
  DARK = 16,
  LIGHT = 231
};

/* Each by Backdrop. */
static const struct {
  int16_t eight[3], full[3], contrast[3];
  int attributes;
} INKS[ROLE_FIRST_FILL] = {
    [ROLE_PLAIN] = {{OWN, OWN, OWN}, {OWN, OWN, OWN}, {OWN, OWN, OWN}, 0},
    [ROLE_FAINT] = {{OWN, OWN, OWN}, {244, 247, 241}, {OWN, OWN, OWN}, 0},
    [ROLE_RULE] = {{OWN, OWN, OWN}, {243, 243, 245}, {OWN, OWN, OWN}, 0},
    [ROLE_STRONG] = {{OWN, OWN, OWN}, {OWN, OWN, OWN}, {OWN, OWN, OWN}, STYLE_BOLD},
    [ROLE_ACCENT] = {{OWN, CYAN, BLUE}, {32, 75, 25}, {OWN, OWN, OWN}, STYLE_BOLD},
    [ROLE_GOOD] = {{OWN, GREEN, OWN}, {29, 78, 22}, {32, 117, 19}, STYLE_BOLD},
    [ROLE_BAD] = {{OWN, YELLOW, RED}, {167, 210, 124}, {166, 214, 124}, STYLE_BOLD},
    [ROLE_WARNING] = {{OWN, YELLOW, RED}, {166, 215, 94}, {166, 214, 124}, STYLE_BOLD},
    [ROLE_MOVING] = {{OWN, YELLOW, RED}, {166, 214, 94}, {166, 226, 94}, STYLE_BOLD},
    [ROLE_SOUGHT] = {{OWN, OWN, OWN}, {163, 213, 126}, {163, 219, 90}, STYLE_BOLD},
};

/* A fill names no colour for its text: that is black or white, whichever stands out more. The
 * high-contrast column keeps to greys, blues, oranges and yellow as far as it can, since they stay
 * apart in the common kinds of colour blindness. */
static const struct {
  int16_t eight, dark, light, contrast;
  int without_colour;
} FILLS[ROLE_LETTERING] = {
    [ROLE_SELECTED] = {BLUE, 25, 25, 26, STYLE_REVERSE},
    [ROLE_FOOTER] = {BLUE, 236, 254, 234, 0},
    [ROLE_BAND] = {WHITE, 237, 253, 226, STYLE_REVERSE},
    [ROLE_CARD] = {BLACK, 235, 255, 234, 0},
    [ROLE_DIMMED] = {BLACK, 234, 255, 234, 0},
    [ROLE_SUCCESS] = {GREEN, 78, 114, 117, STYLE_REVERSE},
    [ROLE_FAILURE] = {RED, 203, 203, 208, STYLE_REVERSE},
    [ROLE_PATH] = {YELLOW, 214, 166, 214, STYLE_REVERSE},
    [ROLE_PATH_HEAD] = {WHITE, 229, 88, 226, STYLE_REVERSE | STYLE_BOLD},
    [ROLE_T_CHECK] = {GREEN, 191, 64, 187, STYLE_REVERSE | STYLE_UNDERLINE},
    [ROLE_BEST] = {RED, 213, 163, 213, STYLE_BOLD},
    [ROLE_IN_BEST] = {BLACK, 53, 225, 53, 0},
    [ROLE_START] = {GREEN, 77, 28, 253, STYLE_REVERSE},
    [ROLE_ROUTE] = {WHITE, LIGHT, 234, LIGHT, STYLE_REVERSE},
    [ROLE_STALE] = {BLACK, 138, 95, 137, 0},
    [ROLE_SEARCHED] = {CYAN, 67, 67, 33, 0},
    [ROLE_UNTRIED] = {BLUE, 243, 244, 243, 0},
    [ROLE_UNLIT] = {BLUE, 240, 250, 242, 0},
    [ROLE_LIT_TILE] = {WHITE, LIGHT, 236, LIGHT, STYLE_BOLD},
    [ROLE_PIECE] = {WHITE, 223, 94, 220, STYLE_BOLD},
    {YELLOW, 220, 100, 220, STYLE_BOLD},
    {YELLOW, 208, 130, 220, STYLE_BOLD},
    {WHITE, 218, 132, 220, STYLE_BOLD},
    {GREEN, 148, 28, 220, STYLE_BOLD},
    {RED, 203, 160, 220, STYLE_BOLD},
    {GREEN, 177, 92, 220, STYLE_BOLD},
    [ROLE_HEAT] = {BLUE, 17, 195, 17, 0},
    {BLUE, 18, 153, 18, 0},
    {BLUE, 24, 117, 19, 0},
    {BLUE, 25, 111, 20, 0},
    {CYAN, 31, 75, 26, 0},
    {CYAN, 67, 74, 27, 0},
    {CYAN, 74, 68, 33, 0},
    {CYAN, 110, 67, 75, 0},
    [ROLE_UNREACHED] = {BLACK, 234, 255, 234, 0},
    {BLACK, 235, 255, 235, 0},
    {BLACK, 236, 254, 236, 0},
    {BLACK, 237, 253, 237, 0},
    {BLACK, 238, 252, 238, 0},
    {BLACK, 239, 251, 239, 0},
    {BLACK, 240, 250, 240, 0},
    {BLACK, 241, 249, 241, 0},
    [ROLE_FAR_SIDE] = {RED, 53, 225, 53, 0},
    {RED, 54, 189, 54, 0},
    {RED, 55, 183, 55, 0},
    {RED, 97, 147, 97, 0},
    {WHITE, 98, 177, 98, 0},
    {WHITE, 104, 141, 104, 0},
    {WHITE, 140, 140, 140, 0},
    {WHITE, 141, 104, 141, 0},
    [ROLE_TRAIL] = {RED, 94, 223, 94, 0},
    {YELLOW, 130, 216, 130, 0},
    {YELLOW, 172, 215, 172, 0},
    {YELLOW, 208, 208, 208, 0},
    [ROLE_TILE] = {YELLOW, 210, 167, 209, 0},
    {GREEN, 221, 136, 227, 0},
    {CYAN, 79, 30, 117, 0},
    {WHITE, 111, 68, 218, 0},
    {RED, 183, 134, 223, 0},
    {YELLOW, 215, 166, 75, 0},
    {GREEN, 149, 64, 230, 0},
    {CYAN, 117, 31, 208, 0},
    {WHITE, 218, 168, 153, 0},
    {RED, 187, 101, 250, 0},
};

static int cube_level(int step) {
  return step == 0 ? 0 : 55 + 40 * step;
}

/* xterm's colours 16 to 231 are a 6x6x6 cube, and the rest are a ramp of greys. */
int Theme_rgb(int colour) {
  if (colour >= 232)
    return (8 + 10 * (colour - 232)) * 0x010101;
  int cube = colour - 16;
  return cube_level(cube / 36) << 16 | cube_level(cube / 6 % 6) << 8 | cube_level(cube % 6);
}

/* Squaring is near enough to the eye's curve to choose a side; 4.5 to 1 is held by a test. */
static bool wants_dark_text(int rgb) {
  int red = rgb >> 16;
  int green = rgb >> 8 & 0xFF;
  int blue = rgb & 0xFF;
  return 21 * red * red + 72 * green * green + 7 * blue * blue > 100 * 118 * 118;
}

Backdrop Theme_backdrop_of(int rgb) {
  return wants_dark_text(rgb) ? BACKDROP_LIGHT : BACKDROP_DARK;
}

/* The high-contrast fills are made for a dark backdrop, but these serve on any. */
static bool suits_any_backdrop(int role) {
  return role == ROLE_BAND || role == ROLE_SUCCESS || role == ROLE_FAILURE;
}

static int own_fill(Theme theme, int role) {
  bool is_light = theme.backdrop == BACKDROP_LIGHT;
  if (theme.palette == PALETTE_8)
    return FILLS[role].eight;
  if (theme.palette == PALETTE_CONTRAST && (!is_light || suits_any_backdrop(role)))
    return FILLS[role].contrast;
  return is_light ? FILLS[role].light : FILLS[role].dark;
}

static int text_colour(Theme theme, int role) {
  if (role < ROLE_FIRST_FILL)
    return (theme.palette == PALETTE_8     ? INKS[role].eight
            : theme.palette == PALETTE_256 ? INKS[role].full
                                           : INKS[role].contrast)[theme.backdrop];
  int fill = own_fill(theme, role);
  if (theme.palette == PALETTE_8)
    return fill == BLACK || fill == RED || fill == BLUE ? WHITE : BLACK;
  bool dark = wants_dark_text(Theme_rgb(fill));
  /* What is out of play has quieter text. */
  if (role == ROLE_DIMMED ||
      (role >= ROLE_UNREACHED && role < ROLE_FAR_SIDE && theme.palette == PALETTE_256))
    return role == ROLE_DIMMED ? (dark ? 241 : 245) : dark ? 237 : 254;
  return dark ? DARK : LIGHT;
}

static int fill_colour(Theme theme, int role) {
  return role >= ROLE_LETTERING   ? text_colour(theme, role - ROLE_LETTERING)
         : role < ROLE_FIRST_FILL ? OWN
                                  : own_fill(theme, role);
}

static int attributes_without_colour(int paper) {
  return paper >= ROLE_LETTERING ? STYLE_REVERSE : FILLS[paper].without_colour;
}

Style Theme_style(Theme theme, Cell cell) {
  bool is_bold = cell.ink < ROLE_FIRST_FILL ? INKS[cell.ink].attributes : cell.ink == ROLE_SELECTED;
  int attributes = is_bold && !cell.solid ? STYLE_BOLD : 0;
  if (theme.palette == PALETTE_NONE)
    return (Style){OWN, OWN, attributes | attributes_without_colour(cell.paper)};
  int background = fill_colour(theme, cell.paper);
  /* The terminal's own text colour can only become a background by being reversed. */
  if (cell.paper >= ROLE_LETTERING && background == OWN)
    return (Style){OWN, OWN, STYLE_REVERSE};
  int foreground =
      cell.solid ? fill_colour(theme, cell.ink)
      : cell.paper >= ROLE_LETTERING
          ? fill_colour(theme, cell.paper - ROLE_LETTERING)
          : text_colour(theme, cell.paper == ROLE_PLAIN ? cell.ink % ROLE_LETTERING : cell.paper);
  /* These two are so near the backdrop that its inks can be read on them. */
  bool is_quiet = cell.paper == ROLE_FOOTER || cell.paper == ROLE_CARD;
  if (is_quiet && !cell.solid && cell.ink < ROLE_FIRST_FILL && cell.ink != ROLE_RULE &&
      theme.palette == PALETTE_256) {
    Theme own = {PALETTE_256, Theme_backdrop_of(Theme_rgb(background))};
    foreground = text_colour(own, cell.ink) == OWN ? foreground : text_colour(own, cell.ink);
  }
  /* With eight colours, bold black comes out grey. */
  return (Style){foreground, background, foreground == BLACK ? 0 : attributes};
}
