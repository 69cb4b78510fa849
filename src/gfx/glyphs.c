#include "gfx/glyphs.h"

uint32_t Glyph_line(LineStyle style, int sides) {
  static const uint32_t *const lines[] = {U" │││─╯╮┤─╰╭├─┴┬┼", U" ┃┃┃━┛┓┫━┗┏┣━┻┳╋",
                                          U" ║║║═╝╗╣═╚╔╠═╩╦╬"};
  return lines[style][sides];
}

uint32_t Glyph_in_ascii(uint32_t code) {
  static const uint32_t symbols[] = U"─━═│┃║←→↑↓►●•·░█▀▄▁▂▃▅▆▇✓✗×…◆‖";
  static const char stand_ins[] = "-==|||<>^v>@*.:###__.o##+xx~*=";
  if (code < 0x80)
    return code;
  for (int i = 0; symbols[i]; i++)
    if (symbols[i] == code)
      return (uint32_t)stand_ins[i];
  return code >= 0x2500 && code < 0x2580 ? '+' : '?';
}
