#include "ui/daily.h"

#include <time.h>

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "store/files.h"
#include "ui/clipboard.h"
#include "ui/profile.h"

static const int64_t DAY = 86400; /* seconds */

int64_t Daily_today(const App *app) {
  return app->seconds / DAY;
}

Word Daily_date(int64_t day) {
  Word date = {""};
  time_t midnight = (time_t)(day * DAY);
  struct tm parts;
  if (gmtime_r(&midnight, &parts))
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &parts);
  return date;
}

/* The file is read each time, since another copy of the program may have added to it. */
static void refresh(const App *app, Daily *daily, Phrase *problem) {
  Buffer lines = {0};
  if (Profile_is_on_disk(app))
    DailyLog_load(&lines, problem);
  Buffer_printf(&lines, "%s\n", Buffer_text(&daily->lines));
  daily->status = DailyLog_status(lines.bytes, &daily->puzzle);
  Buffer_free(&lines);
}

bool Daily_is_done(const App *app, DailyGame game) {
  return Profile_daily_finished_on(app, game) == Daily_today(app);
}

void Daily_look_at_log(App *app) {
  Buffer lines = {0};
  bool finished[DAILY_GAMES] = {false};
  if (Profile_is_on_disk(app))
    DailyLog_load(&lines, NULL);
  DailyLog_finished_on(lines.bytes, Daily_today(app), finished);
  for (DailyGame game = 0; game < DAILY_GAMES; game++)
    if (finished[game])
      Profile_note_daily_finish(app, game, Daily_today(app));
  Buffer_free(&lines);
}

void Daily_open(App *app, Daily *daily, const DailyPuzzle *puzzle) {
  daily->is_open = puzzle != NULL;
  daily->result_is_due = false;
  if (!puzzle)
    return;
  daily->puzzle = *puzzle;
  Phrase problem = {""};
  refresh(app, daily, &problem);
  daily->result_is_due = daily->status.finished;
  int damaged = daily->status.damaged_lines;
  if (problem.text[0])
    App_warn(app, problem.text);
  else if (damaged > 0)
    App_warn(app, PHRASE(P_("%d damaged line of the records was kept, and not used. Folder: %s",
                            "%d damaged lines of the records were kept, and not used. Folder: %s",
                            damaged),
                         damaged, Storage_describe_area(STORAGE_STATE).text));
}

void Daily_free(Daily *daily) {
  Buffer_free(&daily->lines);
}

bool Daily_is_at_stake(const Daily *daily) {
  return daily->is_open && !daily->status.looked && !daily->status.finished;
}

const char *Daily_cost_of_looking(const Daily *daily) {
  return Daily_is_at_stake(daily) ? _("That shows the answer, so today's puzzle would not count "
                                      "for your streak. Look anyway?")
                                  : NULL;
}

static void add(App *app, Daily *daily, Buffer *line) {
  Buffer_add_text(&daily->lines, Buffer_text(line));
  Profile_save(app, &ADD_DAILY, line);
  refresh(app, daily, NULL);
}

void Daily_note_look(App *app, Daily *daily) {
  if (!Daily_is_at_stake(daily))
    return;
  Buffer line = {0};
  DailyLog_write_look(&daily->puzzle, &line);
  add(app, daily, &line);
}

void Daily_finish(App *app, Daily *daily, DailyResult result) {
  if (!daily->is_open || daily->status.finished)
    return;
  Buffer line = {0};
  DailyLog_write_finish(&daily->puzzle, result, &line);
  add(app, daily, &line);
  Profile_note_daily_finish(app, daily->puzzle.game, daily->puzzle.day);
  daily->result_is_due = true;
}

typedef struct {
  const DailyWords *words;
  DailyPuzzle puzzle;
  DailyStatus status;
} Today;

static const View TODAY_VIEW;
#define TODAY(app) VIEW_STATE(app, &TODAY_VIEW, Today)

void Today_open(App *app, const Daily *daily) {
  *(Today *)App_push(app, &TODAY_VIEW) = (Today){daily->words, daily->puzzle, daily->status};
}

void Today_update(App *app, Daily *daily) {
  if (!daily->result_is_due || app->overlay_count > 0)
    return;
  daily->result_is_due = false;
  Today_open(app, daily);
}

static Phrase result_of(const Today *today) {
  Phrase text = today->words->describe(today->status.result);
  return today->status.looked ? Format_phrase(_("%s, with help"), text.text) : text;
}

static Phrase line_to_share(const Today *today) {
  Phrase result = result_of(today);
  if (!today->status.looked)
    result = Format_phrase(_("%s, streak %d"), result.text, today->status.streak);
  return Format_phrase("Tilescope %s %s: %s", today->words->name(&today->puzzle).text,
                       Daily_date(today->puzzle.day).text, result.text);
}

static void offer(const App *app, Offers *offers) {
  if (TODAY(app)->status.finished)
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
  App_notify(app, ROLE_PLAIN, Clipboard_outcome(app));
}

static void draw_week(Canvas *canvas, Rect *area, const DailyStatus *status) {
  Rect row = Rect_cut_top(area, 1);
  Rect marks = Rect_cut_right(&row, 2 * DAYS_A_WEEK);
  Text_left(canvas, row, ROLE_FAINT, _("last 7 days"));
  for (int i = 0; i < DAYS_A_WEEK; i++)
    Text_span(canvas, &marks, status->week[i] ? ROLE_GOOD : ROLE_FAINT,
              status->week[i] ? " ✓" : " ·");
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Today *today = TODAY(app);
  const DailyStatus *status = &today->status;
  Canvas *canvas = &frame->canvas;
  Phrase foot = status->finished
                    ? line_to_share(today)
                    : Format_phrase("%s", status->looked
                                              ? _("You have had help, so this one will not count.")
                                              : _("Finish it without help to add to your streak."));
  int width = min_int(64, body.width - 4);
  int height = 3 + Text_height(foot.text, width);
  bool roomy = body.height >= height + 8;
  Rect inside =
      Widget_dialog(canvas, body, width, height + (roomy ? 3 + status->finished : 0),
                    PHRASE("%s · %s", _(today->words->title), Daily_date(today->puzzle.day).text));
  Widget_fact(canvas, &inside, _("result"),
              status->finished && !status->looked ? ROLE_GOOD : ROLE_STRONG,
              status->finished ? result_of(today).text : _("not finished yet"));
  Widget_fact(canvas, &inside, _("streak"), ROLE_STRONG,
              PHRASE(P_("%d day (best %d)", "%d days (best %d)", status->streak), status->streak,
                     status->best_streak));
  if (body.height >= height + 2)
    draw_week(canvas, &inside, status);
  Rect_cut_top(&inside, roomy);
  if (roomy && status->finished)
    Widget_heading(canvas, &inside, _("TO SHARE"));
  if (status->finished)
    Frame_hotspot(frame, inside, ACTION_COPY, 0);
  Text_wrap(canvas, &inside, status->finished ? ROLE_ACCENT : ROLE_PLAIN, foot.text);
  Rect_cut_top(&inside, 1);
  if (roomy)
    Text_line(canvas, &inside, ROLE_FAINT, _("A new puzzle comes at midnight UTC."));
}

static const View TODAY_VIEW = {
    .state_size = sizeof(Today), .act = act, .offer = offer, .draw = draw};
