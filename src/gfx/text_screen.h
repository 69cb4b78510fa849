/* A canvas as the JSON that a web page gives to TextScreen, in data/web/text-screen.js. Rows name
 * their styles by number, so the same rows serve a dark page and a light one. */
#ifndef TILESCOPE_GFX_TEXT_SCREEN_H
#define TILESCOPE_GFX_TEXT_SCREEN_H

#include "gfx/theme.h"

/* The styles of all rows written so far. Zeroed, it is empty; it is too large for the stack. */
typedef struct {
  int count;
  Cell examples[ROLE_COUNT * ROLE_COUNT * 2];
  int numbers[ROLE_COUNT][ROLE_COUNT][2]; /* from 1; 0 for a style not met yet */
} ScreenStyles;

/* Appends [STYLE,"TEXT",STYLE,"TEXT",...]. In the text, a tab stands for the second half of a wide
 * character, and a backspace comes before each combining mark. */
void TextScreen_write_row(ScreenStyles *styles, const Canvas *canvas, int y, Buffer *json);

/* Appends {"dark":[[INK,PAPER,ATTRIBUTES],...],"light":[...]}, with colours as 0xRRGGBB numbers.
 * Each list starts with the page's own colours. The palette must have 256 colours. */
void TextScreen_write_styles(const ScreenStyles *styles, Palette palette, Buffer *json);

#endif
