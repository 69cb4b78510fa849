#include "web/frames.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/text_screen.h"
#include "shell/layout.h"
#include "shell/pointer.h"
#include "shell/program.h"
#include "shell/scene_link.h"
#include "ui/dialogs/prompt.h"
#include "ui/profile.h"
#include "web/buttons.h"
#include "web/messages.h"
#include "web/seams.h"

/* What the page has been told. */
static struct {
  Canvas canvas;
  ScreenStyles styles;
  int style_count;
  Palette palette;
  Buffer words, actions, link;
} sent;

/* The page's own few words. pack.py finds the last in the catalogue, for when nothing runs. */
static void write_words(const App *app, Buffer *json) {
  static const char *const words[][2] = {
      {"actions", N_("Actions")},
      {"more", N_("more")},
      {"fewer", N_("fewer")},
      {"copyLink", N_("copy link")},
      {"paste", N_("paste")},
      {"export", N_("export games")},
      {"import", N_("import games")},
      {"pasteHere", N_("Paste a puzzle, a lesson or a link here.")},
      {"copyThis", N_("The browser would not copy this. Copy it from here.")},
      {"accept", N_("OK")},
      {"cancel", N_("cancel")},
      {"stopped", N_("Tilescope has stopped. Reload the page to go on.")},
      {"unsupported", N_("Tilescope needs a recent browser, with JavaScript on.")}};
  (void)app;
  Buffer_printf(json, "{\"language\":\"%s\"", _("en"));
  for (int i = 0; i < LENGTH(words); i++)
    Message_add_text(json, words[i][0], _(words[i][1]));
  Buffer_add_char(json, '}');
}

static void write_link(const App *app, Buffer *json) {
  Link link = {0};
  Buffer text = {0};
  bool is_whole = SceneLink_of(app, &link);
  Buffer_printf(json, "{\"isWhole\":%s", is_whole ? "true" : "false");
  Link_write(&link, &text);
  Message_add_text(json, "fragment", Buffer_text(&text));
  /* Back passes over the steps within one place. */
  Buffer_clear(&link.fields[LINK_STEP]);
  Buffer_clear(&link.fields[LINK_ZOOM]);
  Buffer_clear(&text);
  Link_write(&link, &text);
  Message_add_text(json, "place", Buffer_text(&text));
  Buffer_add_char(json, '}');
  Buffer_free(&text);
  Link_free(&link);
}

static void add_if_changed(Buffer *message, const char *key, Buffer *before, const App *app,
                           void (*write)(const App *app, Buffer *json)) {
  Buffer json = {0};
  write(app, &json);
  if (strcmp(json.bytes, Buffer_text(before)) != 0)
    Message_add_json(message, key, json.bytes);
  Buffer_free(before);
  *before = json;
}

/* A row that is as it was is null. */
static void add_rows(Buffer *message, const Canvas *canvas) {
  bool is_resized = canvas->width != sent.canvas.width || canvas->height != sent.canvas.height;
  if (is_resized)
    Canvas_resize(&sent.canvas, canvas->width, canvas->height);
  Buffer_printf(message, ",\"columns\":%d,\"rows\":[", canvas->width);
  for (int y = 0; y < canvas->height; y++) {
    bool is_same = !is_resized;
    for (int x = 0; x < canvas->width; x++) {
      is_same &= Cell_equal(*Canvas_cell(canvas, x, y), *Canvas_cell(&sent.canvas, x, y));
      *Canvas_cell(&sent.canvas, x, y) = *Canvas_cell(canvas, x, y);
    }
    Buffer_add_text(message, y > 0 ? "," : "");
    if (is_same)
      Buffer_add_text(message, "null");
    else
      TextScreen_write_row(&sent.styles, canvas, y, message);
  }
  Buffer_add_char(message, ']');
}

static void add_styles(Buffer *message, Theme theme) {
  static const char *const schemes[] = {[BACKDROP_DARK] = "dark", [BACKDROP_LIGHT] = "light"};
  Message_add_text(message, "scheme", schemes[theme.backdrop]);
  if (sent.style_count == sent.styles.count && sent.palette == theme.palette)
    return;
  sent.style_count = sent.styles.count;
  sent.palette = theme.palette;
  Message_add_json(message, "styles", "");
  TextScreen_write_styles(&sent.styles, theme.palette, message);
}

void Frames_send(App *app, bool is_dragging) {
  Micros redraw_at = Program_draw(app);
  Buffer message = Message_new("frame");
  add_rows(&message, &app->frame.canvas);
  add_styles(&message, Profile_theme(app, (Theme){PALETTE_256, BACKDROP_UNKNOWN}));
  add_if_changed(&message, "words", &sent.words, app, write_words);
  add_if_changed(&message, "actions", &sent.actions, app, Buttons_write);
  add_if_changed(&message, "link", &sent.link, app, write_link);
  Message_add_text(&message, "title", Layout_title(app).text);
  Message_add_text(&message, "sentence", Layout_spoken(app).text);
  Message_add_text(&message, "typed", Prompt_typed(app));
  Message_add_json(&message, "hovers", Pointer_hovers(app) ? "true" : "false");
  Message_add_json(&message, "isDragging", is_dragging ? "true" : "false");
  Message_add_json(&message, "wait", redraw_at == NEVER ? "null" : "");
  if (redraw_at != NEVER)
    Buffer_add_number(&message, (redraw_at - app->now) / MILLISECOND);
  Message_send(&message);
}
