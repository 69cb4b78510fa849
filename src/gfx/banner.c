#include "gfx/banner.h"

#include <string.h>

#include "gfx/text.h"

/* A glyph is a character to a row, whose low bits are that row's pixels: 'A' is 00001. */
typedef struct {
  int width, height;
  const char *characters;
  const char *const *glyphs;
} Font;

static const char *const SMALL_GLYPHS[] = {
    "75557", "26227", "71747", "71317", "55711", "74717", "74757", "71111", "75757",
    "75717", "00700", "02720", "07070", "00002", "02020", "00000", "25755", "65656",
    "34443", "65556", "74647", "74644", "34553", "55755", "72227", "11152", "55655",
    "44447", "57755", "65555", "25552", "65644", "25573", "65655", "34216", "72222",
    "55557", "55552", "55775", "55255", "55222", "71247"};

static const char *const LARGE_GLYPHS[] = {"NQQQQQN", "DLDDDDN", "NQABDH_", "NQAFAQN",
                                           "BFJR_BB", "_P^AAQN", "NPP^QQN", "_ABDDDD",
                                           "NQQNQQN", "NQQOAAN", "@@@N@@@"};

static const Font FONTS[] = {
    {5, 7, "0123456789-", LARGE_GLYPHS},
    {3, 5, "0123456789-+=.: ABCDEFGHIJKLMNOPQRSTUVWXYZ", SMALL_GLYPHS},
};

static int scale_for(const Font *font, Rect pixels, const char *text, int room_for) {
  if (text[strspn(text, font->characters)] != '\0')
    return 0;
  return min_int(pixels.width / (room_for * (font->width + 1) - 1), pixels.height / font->height);
}

bool Banner_draw(Canvas *canvas, Rect pixels, Role role, const char *text, int room_for) {
  int length = (int)strlen(text);
  room_for = max_int(max_int(room_for, length), 1);
  /* The finer font is worth a slightly smaller size. */
  int fine = scale_for(&FONTS[0], pixels, text, room_for);
  int coarse = scale_for(&FONTS[1], pixels, text, room_for);
  const Font *font = fine > 0 && 2 * fine >= coarse ? &FONTS[0] : &FONTS[1];
  int scale = font == &FONTS[0] ? fine : coarse;
  if (scale < 1)
    return false;
  Rect place = Rect_centre(pixels, scale * (length * (font->width + 1) - 1), scale * font->height);
  for (int i = 0; i < length; i++) {
    const char *glyph = font->glyphs[strchr(font->characters, text[i]) - font->characters];
    for (int y = 0; y < font->height; y++)
      for (int x = 0; x < font->width; x++)
        if (glyph[y] >> (font->width - 1 - x) & 1)
          Canvas_fill_pixels(canvas,
                             (Rect){place.x + scale * (i * (font->width + 1) + x),
                                    place.y + scale * y, scale, scale},
                             role);
  }
  return true;
}

void Banner_or_text(Canvas *canvas, Rect area, Role role, const char *text, int room_for) {
  if (!Canvas_has_pixels(canvas) ||
      !Banner_draw(canvas, Rect_in_pixels(area), role, text, room_for))
    Text_centre(canvas, Rect_centre(area, area.width, 1), ROLE_STRONG, text);
}
