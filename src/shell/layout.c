#include "shell/layout.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "screens/experiments.h"
#include "screens/help.h"
#include "screens/lesson.h"
#include "shell/offers.h"
#include "ui/dialogs/menu.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

typedef struct {
  Rect header, subheader, body, rule, words, lesson, footer;
  bool projecting; /* the words and the footer make one band */
} Layout;

enum { NARROW = 70, WIDE = 120, SUBHEADER_FROM = 20, TALL = 36 };

static bool has_footer(const App *app, const Frame *frame) {
  return Frame_is_live(frame) && !app->browser;
}

/* Margins and spare rows come in one at a time, so that the body never shrinks as the window grows.
 * The projector's band is made of rows that are otherwise spare, so it costs the body nothing. */
static Layout lay_out(const App *app, const Frame *frame, bool covered) {
  const Canvas *canvas = &frame->canvas;
  Rect rest = Canvas_area(canvas);
  int height = rest.height;
  int margins = clamp_int(rest.width - 59, 0, 2) + clamp_int(rest.width - WIDE, 0, 2);
  Rect_cut_left(&rest, (margins + 1) / 2);
  Rect_cut_right(&rest, margins / 2);
  bool predicting = !covered && Predict_is_on(app);
  bool racing = Lesson_shows_race(app);
  bool lesson = racing || (app->lesson.lesson && !covered && !predicting);
  bool projecting = app->projector && (app->mode || app->view->zooms) && !covered && !lesson;
  Layout layout = {.header = Rect_cut_top(&rest, 1), .projecting = projecting};
  layout.footer = Rect_cut_bottom(&rest, has_footer(app, frame));
  int subheader = height >= (lesson ? 28 : SUBHEADER_FROM);
  int below = height >= TALL;
  int above = height >= TALL + 2;
  int words = rest.width < NARROW && height >= 16 ? 3 : 2;
  layout.subheader = Rect_cut_top(&rest, projecting ? 0 : subheader);
  Rect_cut_bottom(&rest, projecting ? 0 : below);
  int spare = subheader + below + above + !has_footer(app, frame);
  if (lesson)
    layout.lesson =
        Rect_cut_bottom(&rest, min_int(Lesson_height(app, canvas, rest.width), rest.height - 2));
  /* A race ends on a sentence that says who won. */
  if (!lesson || (racing && height >= SUBHEADER_FROM))
    layout.words = Rect_cut_bottom(&rest, words + (projecting ? spare : 0));
  layout.rule = Rect_cut_bottom(&rest, 1);
  Rect_cut_bottom(&rest, projecting ? 0 : above);
  layout.body = rest;
  return layout;
}

/* A view that is one level down stands after the tabs while it is open. */
static void draw_tabs(const App *app, Frame *frame, Rect *row) {
  const Mode *mode = app->mode;
  int current = App_tab_of(mode, app->view);
  int count = max_int(MODE_TABS, current + 1);
  int width = 0;
  for (int i = 0; i < count; i++)
    width += Utf8_width(_((i == current ? app->view : mode->views[i])->title)) + 2;
  bool all = Frame_is_live(frame) && width + 12 <= row->width;
  for (int i = 0; i < count; i++) {
    Rect start = *row;
    if (i == current)
      Text_span(&frame->canvas, row, ROLE_SELECTED, PHRASE("[%s]", _(app->view->title)));
    else if (all)
      Text_span(&frame->canvas, row, ROLE_FAINT, PHRASE(" %s ", _(mode->views[i]->title)));
    if (app->overlay_count == 0 && i < MODE_TABS)
      Frame_hotspot(frame, Rect_cut_left(&start, row->x - start.x), ACTION_TAB, i);
  }
}

static void draw_header(const App *app, Frame *frame, const Layout *layout, const View *cover) {
  Rect row = layout->header;
  Canvas *canvas = &frame->canvas;
  Text_span(canvas, &row, ROLE_ACCENT, app->mode ? app->mode->title : "TILESCOPE");
  Rect_cut_left(&row, 2);
  if (cover || (!app->mode && app->view->title))
    Text_span(canvas, &row, ROLE_SELECTED, PHRASE("[%s]", _(App_visible(app)->title)));
  else if (app->mode)
    draw_tabs(app, frame, &row);
  Rect_cut_left(&row, 1);
  if (!app->mode && !app->view->subject) {
    if (App_visible(app) == app->home && row.width >= 40)
      Text_right(canvas, row, ROLE_FAINT, _("two searches you can step through"));
    return;
  }
  const char *example = Experiments_example_title(app);
  int room = max_int(row.width, layout->subheader.width * layout->subheader.height);
  Phrase subject = example     ? Format_phrase(_("example: %s"), example)
                   : app->mode ? app->mode->subject(app, room)
                               : app->view->subject(app);
  bool overflows = Utf8_width(subject.text) > row.width && layout->subheader.height > 0;
  Rect zooms = layout->subheader;
  int used = Text_right(canvas, overflows ? layout->subheader : row, ROLE_PLAIN, subject.text);
  Rect_cut_right(&zooms, overflows ? used + 1 : 0);
  if (!cover && Frame_is_live(frame))
    Transport_draw_zooms(app, frame, zooms);
}

static int key_width(Action action, const char *word) {
  return Utf8_width(Keymap_binding(action)->keys) + 1 + Utf8_width(_(word));
}

static void draw_key(Frame *frame, Rect area, Action action, const char *word) {
  const Binding *binding = Keymap_binding(action);
  Frame_hotspot(frame, area, action, binding->uses[0].argument);
  Text_span(&frame->canvas, &area, ROLE_ACCENT, binding->keys);
  Text_span(&frame->canvas, &area, ROLE_PLAIN, PHRASE(" %s", _(word)));
}

/* The ways out are at the right, where no lack of room drops them. Esc leads to where q is shown.
 */
static bool is_anchored(const App *app, const Offers *offers, int index, int width) {
  Action action = offers->items[index].action;
  if (Keymap_binding(action)->uses[0].key == KEYCODE_ESCAPE)
    return Offers_reachable(offers, index);
  bool has_escape = Offers_command(offers, KEYCODE_ESCAPE).action != ACTION_NONE;
  /* Where letters are being typed, these two keys are letters. */
  return !App_is_typing(app) && ((action == ACTION_HELP && App_top(app) != &HELP_VIEW) ||
                                 (action == ACTION_QUIT && width >= (has_escape ? 100 : 60)));
}

static void draw_keys(const App *app, Frame *frame, Rect row) {
  Offers offers = Offers_at(app, app->overlay_count);
  int width = row.width;
  int gap = width >= WIDE ? 3 : 2;
  for (int i = offers.count - 1; i >= 0; i--) {
    Action action = offers.items[i].action;
    if (!is_anchored(app, &offers, i, width))
      continue;
    offers.items[i].in_footer = false;
    draw_key(frame, Rect_cut_right(&row, key_width(action, offers.items[i].word)), action,
             offers.items[i].word);
    Rect_cut_right(&row, gap);
  }
  for (int i = 0; i < offers.count; i++) {
    int needed = key_width(offers.items[i].action, offers.items[i].word);
    if (!offers.items[i].in_footer || !Offers_reachable(&offers, i) || needed > row.width)
      continue;
    draw_key(frame, Rect_cut_left(&row, needed), offers.items[i].action, offers.items[i].word);
    Rect_cut_left(&row, gap);
  }
}

enum { HEADLINE_LETTERS = 9 };

/* At the left of the band, through the footer's row, which leaves its letters a margin. It has no
 * width where there is no headline, or no room for one. */
static Rect place_of_headline(const Frame *frame, const Layout *layout) {
  enum { SMALL = 4 * HEADLINE_LETTERS, LARGE = 2 * SMALL };
  Rect band = layout->words;
  band.height += layout->footer.height;
  int width = band.height >= 6 && band.width >= 2 * LARGE ? LARGE : SMALL;
  bool fits = layout->projecting && frame->headline.text[0] && band.height >= 4 &&
              Canvas_has_pixels(&frame->canvas) && band.width >= 2 * width;
  return Rect_cut_left(&band, fits ? width + 1 : 0);
}

/* Cuts its place off the left of the words, if the sentence still fits beside it. */
static void draw_headline(Frame *frame, const Layout *layout, Rect *words) {
  Rect place = place_of_headline(frame, layout);
  if (place.width > 0 &&
      Text_height(frame->sentence.text, words->width - place.width) <= layout->words.height &&
      Banner_draw(&frame->canvas, Rect_in_pixels(place), ROLE_STRONG, frame->headline.text,
                  HEADLINE_LETTERS))
    Rect_cut_left(words, place.width);
}

static void draw_footer(const App *app, Frame *frame, const Layout *layout) {
  Rect row = layout->footer;
  if (layout->projecting && app->overlay_count == 0 && !Predict_is_on(app))
    Rect_cut_left(&row, place_of_headline(frame, layout).width);
  else
    Canvas_fill(&frame->canvas, (Rect){0, row.y, frame->canvas.width, 1}, ROLE_FOOTER);
  draw_keys(app, frame, row);
}

static void draw_sentence(const App *app, Frame *frame, const Layout *layout, bool covered) {
  Canvas *canvas = &frame->canvas;
  bool noticed = app->notice.text.text[0];
  const char *text = noticed ? app->notice.text.text : frame->sentence.text;
  Role role = noticed ? app->notice.role : frame->sentence_role;
  Rect words = layout->words.height == 0 && noticed ? layout->lesson : layout->words;
  /* A message is worth more than the bottom of the picture. */
  int lacking = clamp_int(Text_height(text, words.width) - words.height, 0, noticed ? 4 : 1);
  if (words.height > 0)
    words = (Rect){words.x, words.y - lacking, words.width, words.height + lacking};
  bool projecting = app->projector && (app->mode || app->view->zooms) && !covered;
  Canvas_fill(canvas, words, projecting ? ROLE_BAND : ROLE_PLAIN);
  if (layout->projecting)
    Canvas_fill(canvas, layout->footer, ROLE_BAND);
  if (!noticed)
    draw_headline(frame, layout, &words);
  if (projecting)
    words = Rect_centre(words, Utf8_width(text), Text_height(text, words.width));
  Text_wrap(canvas, &words, projecting ? ROLE_STRONG : role, text);
}

static void draw_too_small(const App *app, Frame *frame) {
  Rect area = Canvas_area(&frame->canvas);
  Phrase text = Format_phrase(_("Needs %dx%d; this is %dx%d. Enlarge it, or q quits."),
                              APP_MIN_WIDTH, APP_MIN_HEIGHT, area.width, area.height);
  if (Menu_question(app, NULL))
    text = Format_phrase("%s %s", Menu_question(app, NULL), _("Enlarge the window, or q quits."));
  area = Rect_centre(area, Utf8_width(text.text), Text_height(text.text, area.width));
  Text_wrap(&frame->canvas, &area, ROLE_PLAIN, text.text);
}

static void draw_view(const App *app, Frame *frame, const View *view, Rect body) {
  Rect clip = Canvas_clip(&frame->canvas, body);
  frame->hotspot_count = 0;
  view->draw(app, frame, body);
  frame->canvas.clip = clip;
}

void Layout_draw(const App *app, Frame *frame) {
  Canvas *canvas = &frame->canvas;
  Frame_clear(frame);
  if (!Layout_fits(canvas)) {
    draw_too_small(app, frame);
    return;
  }
  int first = app->overlay_count - 1;
  while (first >= 0 && !app->overlays[first]->covers)
    first--;
  const View *cover = first >= 0 ? app->overlays[first] : NULL;
  Layout layout = lay_out(app, frame, cover);
  draw_view(app, frame, cover ? cover : app->view, layout.body);
  draw_header(app, frame, &layout, cover);
  if (layout.lesson.height > 0)
    Lesson_draw(app, frame, layout.lesson);
  if (!cover && Predict_is_on(app)) {
    Predict_draw(app, frame, layout.rule, layout.words);
  } else {
    Transport_draw(app, frame, layout.rule);
    draw_sentence(app, frame, &layout, cover);
  }
  for (int i = first + 1; i < app->overlay_count; i++) {
    Canvas_dim(canvas, Canvas_area(canvas));
    draw_view(app, frame, app->overlays[i], layout.body);
  }
  /* A message that comes while a dialog is up is not dimmed. */
  if (first + 1 < app->overlay_count && app->notice.text.text[0])
    draw_sentence(app, frame, &layout, cover);
  if (has_footer(app, frame))
    draw_footer(app, frame, &layout);
}

Phrase Layout_spoken(const App *app) {
  const Lesson *lesson = app->lesson.lesson;
  if (App_top(app)->spoken)
    return App_top(app)->spoken(app);
  if (app->notice.text.text[0])
    return app->notice.text;
  if (app->overlay_count == 0 && Predict_is_on(app))
    return Predict_spoken(app);
  if (app->overlay_count == 0 && lesson)
    return Format_phrase("%s", LessonFile_words(lesson, lesson->pages[app->lesson.page].text));
  return app->frame.sentence;
}

Phrase Layout_title(const App *app) {
  enum { ROOM = 60 };
  const Lesson *lesson = app->lesson.lesson;
  if (!app->mode)
    return app->view->subject ? Format_phrase("%s · Tilescope", app->view->subject(app).text)
                              : (Phrase){"Tilescope"};
  return Format_phrase("%s · %s · %s · Tilescope",
                       lesson ? LessonFile_words(lesson, lesson->title)
                              : app->mode->subject(app, ROOM).text,
                       _(App_visible(app)->title), app->mode->title);
}
