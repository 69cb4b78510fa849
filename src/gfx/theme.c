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

typedef struct {
  int16_t text, fill;
} Colours;

/* The high-contrast column keeps to greys, blues, oranges and yellow, which stay apart in the
 * common kinds of colour blindness. */
static const struct {
  Colours in[PALETTE_CONTRAST]; /* 8 colours, 256 colours, high contrast */
  int always, without_colour;
} LOOKS[ROLE_COUNT] = {
    [ROLE_PLAIN] = {{{OWN, OWN}, {OWN, OWN}, {OWN, OWN}}, 0, 0},
    [ROLE_FAINT] = {{{OWN, OWN}, {244, OWN}, {OWN, OWN}}, 0, 0},
    [ROLE_RULE] = {{{OWN, OWN}, {242, OWN}, {OWN, OWN}}, 0, 0},
    [ROLE_STRONG] = {{{OWN, OWN}, {OWN, OWN}, {OWN, OWN}}, STYLE_BOLD, 0},
    [ROLE_ACCENT] = {{{OWN, OWN}, {32, OWN}, {OWN, OWN}}, STYLE_BOLD, 0},
    [ROLE_GOOD] = {{{GREEN, OWN}, {29, OWN}, {32, OWN}}, STYLE_BOLD, 0},
    [ROLE_BAD] = {{{RED, OWN}, {167, OWN}, {166, OWN}}, STYLE_BOLD, 0},
    [ROLE_WARNING] = {{{MAGENTA, OWN}, {166, OWN}, {166, OWN}}, STYLE_BOLD, 0},
    [ROLE_SELECTED] = {{{WHITE, BLUE}, {LIGHT, 25}, {LIGHT, 26}}, STYLE_BOLD, STYLE_REVERSE},
    [ROLE_FOOTER] = {{{WHITE, BLUE}, {252, 236}, {LIGHT, 234}}, 0, 0},
    [ROLE_BAND] = {{{BLACK, WHITE}, {LIGHT, 237}, {DARK, 226}}, 0, STYLE_REVERSE},
    [ROLE_SUCCESS] = {{{BLACK, GREEN}, {DARK, 78}, {DARK, 117}}, 0, STYLE_REVERSE},
    [ROLE_PATH] = {{{BLACK, WHITE}, {DARK, 253}, {DARK, 153}}, 0, STYLE_REVERSE},
    [ROLE_PATH_HEAD] = {{{BLACK, WHITE}, {DARK, LIGHT}, {DARK, LIGHT}},
                        0,
                        STYLE_REVERSE | STYLE_BOLD},
    [ROLE_T_CHECK] = {{{BLACK, CYAN}, {DARK, 219}, {DARK, 214}},
                      0,
                      STYLE_REVERSE | STYLE_UNDERLINE},
    [ROLE_STALE] = {{{BLUE, BLACK}, {246, 234}, {250, DARK}}, 0, 0},
    [ROLE_UNLIT] = {{{WHITE, BLUE}, {253, 240}, {LIGHT, 242}}, 0, 0},
    [ROLE_DIGIT] = {{{WHITE, BLACK}, {LIGHT, 234}, {LIGHT, DARK}}, 0, STYLE_REVERSE},
    [ROLE_LIT_TILE] = {{{BLACK, WHITE}, {DARK, 252}, {DARK, 252}}, 0, STYLE_BOLD},
    [ROLE_BEST] = {{{BLACK, CYAN}, {DARK, 44}, {DARK, 220}}, 0, STYLE_BOLD},
    {{{BLACK, YELLOW}, {DARK, 220}, {DARK, 220}}, 0, STYLE_BOLD},
    {{{BLACK, YELLOW}, {DARK, 214}, {DARK, 220}}, 0, STYLE_BOLD},
    {{{BLACK, CYAN}, {DARK, 75}, {DARK, 220}}, 0, STYLE_BOLD},
    {{{BLACK, GREEN}, {DARK, 77}, {DARK, 220}}, 0, STYLE_BOLD},
    {{{BLACK, GREEN}, {DARK, 203}, {DARK, 220}}, 0, STYLE_BOLD},
    {{{BLACK, YELLOW}, {DARK, 177}, {DARK, 220}}, 0, STYLE_BOLD},
    [ROLE_HEAT] = {{{WHITE, BLACK}, {250, 235}, {LIGHT, DARK}}, 0, 0},
    {{{WHITE, BLACK}, {251, 237}, {LIGHT, 233}}, 0, 0},
    {{{WHITE, BLUE}, {253, 239}, {LIGHT, 234}}, 0, 0},
    {{{WHITE, BLUE}, {255, 60}, {LIGHT, 17}}, 0, 0},
    {{{WHITE, MAGENTA}, {255, 96}, {LIGHT, 18}}, 0, 0},
    {{{WHITE, MAGENTA}, {LIGHT, 132}, {LIGHT, 19}}, 0, 0},
    {{{WHITE, RED}, {DARK, 168}, {LIGHT, 20}}, 0, 0},
    {{{WHITE, RED}, {DARK, 210}, {LIGHT, 26}}, 0, 0},
    [ROLE_TILE] = {{{BLACK, YELLOW}, {DARK, 210}, {DARK, 214}}, 0, 0},
    {{{BLACK, GREEN}, {DARK, 221}, {DARK, 227}}, 0, 0},
    {{{BLACK, CYAN}, {DARK, 79}, {DARK, 117}}, 0, 0},
    {{{BLACK, MAGENTA}, {DARK, 111}, {DARK, 218}}, 0, 0},
    {{{BLACK, GREEN}, {DARK, 183}, {DARK, 223}}, 0, 0},
    {{{BLACK, CYAN}, {DARK, 150}, {DARK, 75}}, 0, 0},
};

Style Theme_style(Palette palette, Cell cell) {
  int attributes = cell.solid ? 0 : LOOKS[cell.ink].always;
  if (palette == PALETTE_NONE)
    return (Style){OWN, OWN, attributes | LOOKS[cell.paper].without_colour};
  Colours ink = LOOKS[cell.ink].in[palette - 1];
  Colours paper = LOOKS[cell.paper].in[palette - 1];
  /* On a fill, only the fill's own text colour is sure to be readable. */
  int foreground = cell.solid ? ink.fill : cell.paper == ROLE_PLAIN ? ink.text : paper.text;
  if (cell.paper == ROLE_FOOTER && cell.ink == ROLE_ACCENT)
    foreground = palette == PALETTE_8 ? YELLOW : 117;
  /* With eight colours, bold black comes out grey. */
  return (Style){foreground, paper.fill, foreground == BLACK ? 0 : attributes};
}

static int cube_level(int step) {
  return step == 0 ? 0 : 55 + 40 * step;
}

int Theme_rgb(int colour) {
  if (colour >= 232)
    return (8 + 10 * (colour - 232)) * 0x010101;
  int cube = colour - 16;
  return cube_level(cube / 36) << 16 | cube_level(cube / 6 % 6) << 8 | cube_level(cube % 6);
}
