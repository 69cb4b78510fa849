#include "judge/class/html.h"

#include <string.h>

#include "base/i18n.h"
#include "base/quoting.h"
#include "content/embedded.h"

void Html_begin(Buffer *page, const char *title, const Problem *problem) {
  Buffer_printf(page,
                "<!DOCTYPE html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<meta http-equiv=\"Content-Security-Policy\" "
                "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n",
                /* TRANSLATORS: the code of your language. */
                _("en"));
  Html_element(page, "title", title);
  Buffer_printf(page, "<style>\n%s</style>\n", Embedded_text("class.css"));
  Html_element(page, "p class=\"above\"",
               PHRASE(_("Problem %s: %s"), problem->number, _(problem->title)));
  Html_element(page, "h1", title);
}

void Html_element(Buffer *page, const char *tag, const char *text) {
  if (!text[0] && strncmp(tag, "td", 2) != 0)
    return;
  Buffer_printf(page, "<%s>", tag);
  Quoting_html(page, text, strlen(text));
  Buffer_printf(page, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

const char *Html_tone(const Mark *mark) {
  return mark->lack != LACK_NONE ? "none" : Mark_is_accepted(mark) ? "good" : "bad";
}

void Html_verdict(Buffer *page, const Mark *mark) {
  Html_element(page, PHRASE("span class=\"verdict %s\"", Html_tone(mark)), _(mark->verdict));
}

void Html_lesson(Buffer *page, const Cause *cause) {
  Buffer command = {0};
  Html_element(&command, "code", cause->lesson);
  Buffer_add_text(page, "<p class=\"faint\">");
  Buffer_printf(page, _("See: %s"), Buffer_text(&command));
  Buffer_add_text(page, "</p>\n");
  Buffer_free(&command);
}
