#include "shell/layout.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "shell/input.h"
#include "shell/lesson.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

typedef struct {
  Rect header, subheader, body, rule, headline, words, lesson, footer;
} Layout;

static Layout lay_out(const App *app, bool covered) {
  Rect rest = Canvas_area(&app->canvas);
  int height = rest.height;
  bool tall = height >= 36;
  rest = Rect_inset(rest, rest.width >= 120 ? 2 : rest.width >= 60, 0);
  Layout layout = {.header = Rect_cut_top(&rest, 1), .footer = Rect_cut_bottom(&rest, 1)};
  bool lesson = Lesson_is_on(app) && !covered && !Predict_is_on(app);
  layout.subheader = Rect_cut_top(&rest, height >= (lesson ? 28 : 20));
  Rect_cut_bottom(&rest, tall);
  if (lesson)
    layout.lesson =
        Rect_cut_bottom(&rest, min_int(Lesson_height(app, rest.width), rest.height - 2));
  bool projecting = app->projector && app->mode && !covered;
  if (!lesson || height >= 28)
    layout.words =
        Rect_cut_bottom(&rest, (rest.width < 70 && height >= 16 ? 3 : 2) + (projecting && tall));
  /* Predict's rule belongs with its question, below the headline. */
  bool predicting = !covered && Predict_is_on(app);
  if (predicting)
    layout.rule = Rect_cut_bottom(&rest, 1);
  if (projecting && !lesson && app->view->timeline && Canvas_has_pixels(&app->canvas) &&
      height >= (app->view->timeline->needs_room ? 30 : 22))
    layout.headline = Rect_cut_bottom(&rest, (tall ? 6 : 3) + predicting);
  if (!predicting)
    layout.rule = Rect_cut_bottom(&rest, 1);
  Rect_cut_bottom(&rest, tall);
  layout.body = rest;
  return layout;
}

static void draw_tabs(App *app, Rect *row) {
  const Mode *mode = app->mode;
  int width = 0;
  for (int i = 0; i < mode->view_count; i++)
    width += Utf8_width(_(mode->views[i]->title)) + 2;
  bool all = width + 12 <= row->width;
  for (int i = 0; i < mode->view_count; i++) {
    bool current = mode->views[i] == app->view;
    if (!current && !all)
      continue;
    Rect start = *row;
    Text_span(&app->canvas, row, current ? ROLE_SELECTED : ROLE_FAINT,
              PHRASE(current ? "[%s]" : " %s ", _(mode->views[i]->title)));
    if (app->overlay_count == 0)
      App_hotspot(app, Rect_cut_left(&start, row->x - start.x), ACTION_TAB, i);
  }
}

static void draw_header(App *app, const Layout *layout, const View *cover) {
  Rect row = layout->header;
  Canvas *canvas = &app->canvas;
  Text_span(canvas, &row, ROLE_ACCENT, app->mode ? app->mode->title : "TILESCOPE");
  Rect_cut_left(&row, 2);
  if (cover)
    Text_span(canvas, &row, ROLE_SELECTED, PHRASE("[%s]", _(cover->title)));
  else if (app->mode)
    draw_tabs(app, &row);
  Rect_cut_left(&row, 1);
  if (!app->mode) {
    if (row.width >= 40)
      Text_right(canvas, row, ROLE_FAINT, _("two searches you can step through"));
    return;
  }
  Phrase subject = app->mode->subject(
      app, max_int(row.width, layout->subheader.width * layout->subheader.height));
  bool overflows = Utf8_width(subject.text) > row.width && layout->subheader.height > 0;
  Text_right(canvas, overflows ? layout->subheader : row, ROLE_PLAIN, subject.text);
}

static int key_width(Action action, const char *word) {
  return Utf8_width(Keymap_binding(action)->keys) + 1 + Utf8_width(_(word));
}

static void draw_key(App *app, Rect area, Action action, const char *word) {
  const Binding *binding = Keymap_binding(action);
  App_hotspot(app, area, action, binding->uses[0].argument);
  Text_span(&app->canvas, &area, ROLE_ACCENT, binding->keys);
  Text_span(&app->canvas, &area, ROLE_PLAIN, PHRASE(" %s", _(word)));
}

static void draw_footer(App *app, Rect row) {
  Offers offers = Input_offers(app, app->overlay_count);
  Canvas_fill(&app->canvas, (Rect){0, row.y, app->canvas.width, 1}, ROLE_FOOTER);
  /* Where letters are being typed, these two keys are letters. */
  for (int i = offers.count - 1; i >= 0 && !App_top(app)->type; i--) {
    Action action = offers.items[i].action;
    if (action != ACTION_HELP && (action != ACTION_QUIT || row.width < 60))
      continue;
    draw_key(app, Rect_cut_right(&row, key_width(action, offers.items[i].word)), action,
             offers.items[i].word);
    Rect_cut_right(&row, 2);
  }
  int gap = row.width >= 100 ? 3 : 2;
  for (int i = 0; i < offers.count; i++) {
    int width = key_width(offers.items[i].action, offers.items[i].word);
    if (!offers.items[i].in_footer || !Offers_reachable(&offers, i) || width > row.width)
      continue;
    draw_key(app, Rect_cut_left(&row, width), offers.items[i].action, offers.items[i].word);
    Rect_cut_left(&row, gap);
  }
}

static void draw_sentence(App *app, const Layout *layout, bool covered) {
  Canvas *canvas = &app->canvas;
  bool noticed = app->notice.text.text[0];
  const char *text = noticed ? app->notice.text.text : app->sentence.text;
  Role role = noticed ? app->notice.role : app->sentence_role;
  Rect words = layout->words.height == 0 && noticed ? layout->lesson : layout->words;
  /* A message is worth more than the bottom of the picture. */
  int lacking = clamp_int(Text_height(text, words.width) - words.height, 0, noticed ? 4 : 1);
  if (words.height > 0)
    words = (Rect){words.x, words.y - lacking, words.width, words.height + lacking};
  bool projecting = app->projector && app->mode && !covered;
  Canvas_fill(canvas, words, projecting ? ROLE_BAND : ROLE_PLAIN);
  if (projecting)
    words = Rect_centre(words, Utf8_width(text), Text_height(text, words.width));
  Text_wrap(canvas, &words, projecting ? ROLE_STRONG : role, text);
}

/* On a band of its own, since no colour stands out on both dark and light backgrounds. */
static void draw_headline(App *app, Rect area) {
  Canvas_fill(&app->canvas, area, ROLE_BAND);
  Rect pixels = Rect_in_pixels(area);
  Rect_cut_top(&pixels, 1);
  Banner_draw(&app->canvas, pixels, ROLE_DIGIT, app->headline.text, 16);
}

static void draw_too_small(App *app) {
  Rect area = Canvas_area(&app->canvas);
  Phrase text = Format_phrase(_("Needs %dx%d; this is %dx%d. Enlarge it, or q quits."),
                              APP_MIN_WIDTH, APP_MIN_HEIGHT, area.width, area.height);
  area = Rect_centre(area, Utf8_width(text.text), Text_height(text.text, area.width));
  Text_wrap(&app->canvas, &area, ROLE_PLAIN, text.text);
}

static void draw_view(App *app, const View *view, Rect body) {
  Rect clip = Canvas_clip(&app->canvas, body);
  app->hotspot_count = 0;
  view->draw(app, body);
  app->canvas.clip = clip;
}

void Frame_draw(App *app) {
  Canvas *canvas = &app->canvas;
  Canvas_fill(canvas, Canvas_area(canvas), ROLE_PLAIN);
  app->sentence.text[0] = app->headline.text[0] = '\0';
  if (canvas->width < APP_MIN_WIDTH || canvas->height < APP_MIN_HEIGHT) {
    draw_too_small(app);
    return;
  }
  int first = app->overlay_count - 1;
  while (first >= 0 && !app->overlays[first]->covers)
    first--;
  const View *cover = first >= 0 ? app->overlays[first] : NULL;
  Layout layout = lay_out(app, cover);
  for (int i = first; i < app->overlay_count; i++)
    draw_view(app, i < 0 ? app->view : app->overlays[i], layout.body);
  size_t overlay_hotspots = app->hotspot_count;
  draw_header(app, &layout, cover);
  if (layout.lesson.height > 0)
    Lesson_draw(app, layout.lesson);
  if (!cover && Predict_is_on(app)) {
    Predict_draw(app, layout.rule, layout.words);
    draw_headline(app, layout.headline);
  } else {
    draw_headline(app, layout.headline);
    if (cover)
      Widget_run(canvas, layout.rule, U'─', ROLE_RULE);
    else
      Transport_draw(app, layout.rule);
    draw_sentence(app, &layout, cover);
  }
  if (app->overlay_count > 0)
    app->hotspot_count = overlay_hotspots;
  draw_footer(app, layout.footer);
}
