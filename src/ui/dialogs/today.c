#include "ui/dialogs/today.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "ui/clipboard.h"

typedef struct {
  const DailyWords *words;
  DailyPuzzle puzzle;
  DailyStanding standing;
} Today;

static const View TODAY_VIEW;
#define TODAY(app) VIEW_STATE(app, &TODAY_VIEW, Today)

void Today_open(App *app, const Daily *daily) {
  *(Today *)App_push(app, &TODAY_VIEW) = (Today){daily->words, daily->puzzle, daily->standing};
}

void Today_update(App *app, Daily *daily) {
  if (!daily->result_is_due || app->overlay_count > 0)
    return;
  daily->result_is_due = false;
  Today_open(app, daily);
}

static Phrase result_of(const Today *today) {
  Phrase text = today->words->describe(today->standing.result);
  return today->standing.looked ? Format_phrase(_("%s, with help"), text.text) : text;
}

static Phrase line_to_share(const Today *today) {
  Phrase result = result_of(today);
  if (!today->standing.looked)
    result = Format_phrase(_("%s, streak %d"), result.text, today->standing.streak);
  return Format_phrase("Tilescope %s %s: %s", today->words->name(&today->puzzle).text,
                       Daily_date(today->puzzle.day).text, result.text);
}

static void offer(const App *app, Offers *offers) {
  if (TODAY(app)->standing.finished)
    Offers_add_to_footer(offers, ACTION_COPY, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("OK"));
  Offers_add(offers, ACTION_TODAY);
}

static void act(App *app, Command command) {
  if (command.action != ACTION_COPY) {
    App_close(app, &TODAY_VIEW);
    return;
  }
  Clipboard_copy(app, line_to_share(TODAY(app)).text);
  App_notify(app, ROLE_PLAIN,
             _("The terminal was asked to copy this, but many refuse. If so, Shift-drag over it."));
}

static void draw_week(Canvas *canvas, Rect *area, const DailyStanding *standing) {
  Rect row = Rect_cut_top(area, 1);
  Rect marks = Rect_cut_right(&row, 2 * DAYS_A_WEEK);
  Text_left(canvas, row, ROLE_FAINT, _("last 7 days"));
  for (int i = 0; i < DAYS_A_WEEK; i++)
    Text_span(canvas, &marks, standing->week[i] ? ROLE_GOOD : ROLE_FAINT,
              standing->week[i] ? " ✓" : " ·");
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Today *today = TODAY(app);
  const DailyStanding *standing = &today->standing;
  Canvas *canvas = &frame->canvas;
  Phrase foot = standing->finished
                    ? line_to_share(today)
                    : Format_phrase("%s", standing->looked
                                              ? _("You have had help, so this one will not count.")
                                              : _("Finish it without help to add to your streak."));
  int width = min_int(64, body.width - 4);
  int height = 3 + Text_height(foot.text, width);
  bool roomy = body.height >= height + 8;
  Rect inside =
      Widget_dialog(canvas, body, width, height + (roomy ? 3 + standing->finished : 0),
                    PHRASE("%s · %s", _(today->words->title), Daily_date(today->puzzle.day).text));
  Widget_fact(canvas, &inside, _("result"),
              standing->finished && !standing->looked ? ROLE_GOOD : ROLE_STRONG,
              standing->finished ? result_of(today).text : _("not finished yet"));
  Widget_fact(canvas, &inside, _("streak"), ROLE_STRONG,
              PHRASE(P_("%d day (best %d)", "%d days (best %d)", standing->streak),
                     standing->streak, standing->best_streak));
  if (body.height >= height + 2)
    draw_week(canvas, &inside, standing);
  Rect_cut_top(&inside, roomy);
  if (roomy && standing->finished)
    Widget_heading(canvas, &inside, _("TO SHARE"));
  if (standing->finished)
    Frame_hotspot(frame, inside, ACTION_COPY, 0);
  Text_wrap(canvas, &inside, standing->finished ? ROLE_ACCENT : ROLE_PLAIN, foot.text);
  Rect_cut_top(&inside, 1);
  if (roomy)
    Text_line(canvas, &inside, ROLE_FAINT, _("A new puzzle comes at midnight UTC."));
}

static const View TODAY_VIEW = {
    .state_size = sizeof(Today), .act = act, .offer = offer, .draw = draw};
