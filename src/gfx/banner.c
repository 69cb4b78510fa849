#include "gfx/banner.h"

#include <string.h>

#include "gfx/text.h"

/* A glyph is a character to a row, whose low bits are that row's pixels: three for a digit ('5' is
 * 101), and five for the rest ('A' is 00001). M, N and W need five even in the small font. */
typedef struct {
  int width, height;
  const char *characters;
  const char *const *glyphs;
} Font;

static const char *const SMALL_GLYPHS[] = {
    "75557", "26227", "71747", "71317", "55711", "74717", "74757", "71111", "75757",
    "75717", "00700", "02720", "07070", "00002", "02020", "00000", "25755", "65656",
    "34443", "65556", "74647", "74644", "34553", "55755", "72227", "11152", "55655",
    "44447", "Q[UQQ", "QYUSQ", "25552", "65644", "25573", "65655", "34216", "72222",
    "55557", "55552", "QQU[Q", "55255", "55222", "71247"};

static const char *const LARGE_GLYPHS[] = {"NQQQQQN", "DLDDDDN", "NQABDH_", "NQAFAQN",
                                           "BFJR_BB", "_P^AAQN", "NPP^QQN", "_ABDDDD",
                                           "NQQNQQN", "NQQOAAN", "@@@N@@@"};

static const Font FONTS[] = {
    {5, 7, "0123456789-", LARGE_GLYPHS},
    {3, 5, "0123456789-+=.: ABCDEFGHIJKLMNOPQRSTUVWXYZ", SMALL_GLYPHS},
};

static const char *glyph_of(const Font *font, char character) {
  return font->glyphs[strchr(font->characters, character) - font->characters];
}

/* The colon and the point use only the middle of their three columns. */
static bool is_thin(const char *glyph) {
  return glyph[strspn(glyph, "02")] == '\0' && strchr(glyph, '0') && strchr(glyph, '2');
}

static int glyph_width(const char *glyph) {
  return is_thin(glyph) ? 1 : glyph[0] <= '9' ? 3 : 5;
}

static int text_width(const Font *font, const char *text) {
  int width = -1;
  for (; *text; text++)
    width += glyph_width(glyph_of(font, *text)) + 1;
  return width;
}

static int scale_for(const Font *font, Rect pixels, const char *text, int room_for) {
  if (text[strspn(text, font->characters)] != '\0')
    return 0;
  int width = max_int(max_int(room_for, 1) * (font->width + 1) - 1, text_width(font, text));
  return min_int(pixels.width / width, pixels.height / font->height);
}

static void draw_glyph(Canvas *canvas, const char *glyph, Rect first_dot, Role role) {
  int width = glyph_width(glyph);
  int scale = first_dot.width;
  for (int y = 0; glyph[y]; y++)
    for (int x = 0; x < width; x++)
      if (glyph[y] >> (is_thin(glyph) ? 1 : width - 1 - x) & 1)
        Canvas_fill_pixels(
            canvas, (Rect){first_dot.x + scale * x, first_dot.y + scale * y, scale, scale}, role);
}

bool Banner_draw(Canvas *canvas, Rect pixels, Role role, const char *text, int room_for) {
  /* The finer font is worth a slightly smaller size. */
  int fine = scale_for(&FONTS[0], pixels, text, room_for);
  int coarse = scale_for(&FONTS[1], pixels, text, room_for);
  const Font *font = fine > 0 && 2 * fine >= coarse ? &FONTS[0] : &FONTS[1];
  int scale = font == &FONTS[0] ? fine : coarse;
  if (scale < 1)
    return false;
  Rect place = Rect_centre(pixels, scale * text_width(font, text), scale * font->height);
  Rect seen =
      Rect_overlap((Rect){place.x, (place.y + 1) / 2, place.width, place.height / 2}, canvas->clip);
  Role ground =
      seen.width > 0 && seen.height > 0 ? Canvas_cell(canvas, seen.x, seen.y)->paper : ROLE_PLAIN;
  role = ground != ROLE_PLAIN                        ? Role_lettering(ground)
         : role < ROLE_FIRST_FILL || !canvas->colour ? Role_lettering(role)
                                                     : role;
  for (; *text; text++) {
    const char *glyph = glyph_of(font, *text);
    draw_glyph(canvas, glyph, (Rect){place.x, place.y, scale, scale}, role);
    place.x += scale * (glyph_width(glyph) + 1);
  }
  return true;
}

void Banner_or_text(Canvas *canvas, Rect area, Role role, const char *text, int room_for) {
  if (!Canvas_has_pixels(canvas) ||
      !Banner_draw(canvas, Rect_in_pixels(area), role, text, room_for))
    Text_centre(canvas, Rect_centre(area, area.width, 1), ROLE_STRONG, text);
}
