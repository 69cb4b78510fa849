#include "ui/clipboard.h"

#include "base/i18n.h"
#include "base/utf8.h"

static void add_base64(Buffer *out, const Buffer *plain) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (size_t at = 0; at < plain->length; at += 3) {
    uint32_t group = 0;
    for (size_t i = 0; i < 3; i++)
      group = group << 8 | (at + i < plain->length ? (uint8_t)plain->bytes[at + i] : 0U);
    for (size_t i = 0; i < 4; i++)
      Buffer_add(out, at + i <= plain->length ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
  }
}

void Clipboard_copy(App *app, const char *text) {
  if (app->browser) {
    app->browser->copy(text);
    return;
  }
  /* It may well be pasted into a terminal. */
  Buffer plain = {0};
  while (*text) {
    uint32_t code = Utf8_next(&text);
    bool is_text = code == '\n' || (code != UTF8_INVALID && !Utf8_is_control(code));
    char bytes[UTF8_MAX_BYTES];
    Buffer_add(&plain, bytes, (size_t)Utf8_encode(is_text ? code : '?', bytes));
  }
  Buffer_clear(&app->to_terminal);
  Buffer_add_text(&app->to_terminal, "\033]52;c;");
  add_base64(&app->to_terminal, &plain);
  Buffer_add_char(&app->to_terminal, '\a');
  Buffer_free(&plain);
}

const char *Clipboard_outcome(const App *app) {
  return app->browser ? _("This has been copied.")
                      : _("The terminal was asked to copy this, but many refuse. If so, Shift-drag "
                          "over it.");
}
