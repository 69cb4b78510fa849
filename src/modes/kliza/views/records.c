#include "modes/kliza/views/records.h"

#include <stdlib.h>
#include <time.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/large_number.h"
#include "modes/kliza/draw/play_panel.h"
#include "modes/kliza/state.h"
#include "modes/kliza/views/review.h"
#include "ui/profile.h"

enum { WIDE_BODY = 70, WIDEST_PAGE = 110, SUMMARY_ROWS = 5, LEAST_TREND_ROWS = 4 };

typedef struct {
  Spot size;
  int chosen;
} History;

#define HISTORY(app) VIEW_STATE(app, &RECORDS_VIEW, History)

static int size_key(int rows, int columns) {
  return rows * (BOARD_MAX_SIDE + 1) + columns;
}

static bool is_listed(const App *app, const Record *record) {
  return record->rows == HISTORY(app)->size.row && record->columns == HISTORY(app)->size.column;
}

/* The index of the next listed record older than `before`, or -1. */
static int older(const App *app, const Records *records, int before) {
  while (--before >= 0 && !is_listed(app, &records->items[before])) {
  }
  return before;
}

static int nth_newest(const App *app, const Records *records, int nth) {
  int index = records->count;
  for (; nth >= 0 && index >= 0; nth--)
    index = older(app, records, index);
  return index;
}

static void enter(App *app) {
  Kliza *session = KLIZA(app);
  HISTORY(app)->size = (Spot){session->game.start.rows, session->game.start.columns};
  HISTORY(app)->chosen = 0;
  Profile_want_records(app);
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, N_("game, size"));
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("replay and review"));
  Offers_add(offers, ACTION_PAGE);
}

static void change_size(App *app, int direction) {
  const Records *records = Profile_all_records(app);
  int current = size_key(HISTORY(app)->size.row, HISTORY(app)->size.column);
  int keys = size_key(BOARD_MAX_SIDE + 1, 0);
  for (int i = 0, nearest = keys; i < records->count; i++) {
    const Record *record = &records->items[i];
    int distance =
        wrap_int(direction * (size_key(record->rows, record->columns) - current) - 1, keys);
    if (distance < nearest)
      HISTORY(app)->size = (Spot){record->rows, record->columns};
    nearest = min_int(nearest, distance);
  }
  HISTORY(app)->chosen = 0;
}

static void open_chosen(App *app) {
  const Records *records = Profile_all_records(app);
  int index = nth_newest(app, records, HISTORY(app)->chosen);
  if (index < 0)
    return;
  Game *game = Memory_new(1, sizeof *game);
  if (Records_game(records, index, game))
    Review_show(app, game);
  else
    App_notify(app, ROLE_BAD, _("This record is damaged: its moves do not solve its board."));
  Game_free(game);
  free(game);
}

static void act(App *app, Command command) {
  int argument = (int)command.argument;
  if (command.action == ACTION_ACCEPT ||
      (command.action == ACTION_PICK && argument == HISTORY(app)->chosen)) {
    open_chosen(app);
  } else if (command.action == ACTION_CHOOSE && Towards_columns(argument)) {
    change_size(app, Towards_columns(argument));
  } else {
    int chosen = command.action == ACTION_PICK
                     ? argument
                     : HISTORY(app)->chosen +
                           (command.action == ACTION_PAGE ? 10 * argument : Towards_rows(argument));
    HISTORY(app)->chosen =
        clamp_int(chosen, 0,
                  Records_standing(Profile_all_records(app), HISTORY(app)->size.row,
                                   HISTORY(app)->size.column)
                          .played -
                      1);
  }
}

static void draw_trend(const App *app, Frame *frame, Rect area, const Records *records,
                       int64_t best) {
  enum { MOST_BARS = 100 };
  int64_t times[MOST_BARS];
  int count = 0;
  int64_t slowest = 1;
  for (int i = older(app, records, records->count);
       i >= 0 && count < min_int(area.width, MOST_BARS); i = older(app, records, i)) {
    if (records->items[i].assisted)
      continue;
    times[count++] = records->items[i].milliseconds;
    slowest = max_i64(slowest, records->items[i].milliseconds);
  }
  if (count == 0)
    return;
  Frame_panel(frame, "trend");
  Widget_heading(&frame->canvas, &area, _("TIMES, OLDEST TO NEWEST"));
  Text_line(&frame->canvas, &area, ROLE_FAINT,
            PHRASE(_("the tallest is %s"), Format_duration(slowest, true).text));
  int width = clamp_int(area.width / count, 1, 4);
  for (int i = count - 1; i >= 0; i--) {
    Rect bar = Rect_cut_left(&area, width);
    Rect_cut_right(&bar, width > 1);
    Widget_column(&frame->canvas, bar, max_i64(times[i], 1), slowest,
                  times[i] == best ? ROLE_SOUGHT : ROLE_ACCENT);
  }
}

static void draw_record(Canvas *canvas, Rect row, const Record *record) {
  char date[32] = "";
  time_t when = (time_t)record->when;
  struct tm local;
  if (localtime_r(&when, &local))
    strftime(date, sizeof date, row.width >= 48 ? "%Y-%m-%d %H:%M" : "%m-%d", &local);
  Text_span(canvas, &row, ROLE_FAINT, date);
  Text_right(canvas, Rect_cut_left(&row, 10), ROLE_STRONG,
             Format_duration(record->milliseconds, true).text);
  Text_right(canvas, Rect_cut_left(&row, 10), ROLE_PLAIN,
             PHRASE("%d/%s", record->moves, record->par ? COUNT(record->par) : "?"));
  Rect_cut_left(&row, 2);
  Text_left(canvas, row, record->assisted ? ROLE_WARNING : ROLE_GOOD,
            record->assisted               ? _("assisted")
            : record->moves == record->par ? _("at par")
                                           : "");
}

static void draw_history(const App *app, Frame *frame, Rect area, const Records *records,
                         int played) {
  int chosen = HISTORY(app)->chosen;
  Frame_panel(frame, "history");
  Widget_heading(&frame->canvas, &area, _("HISTORY: time, moves/par"));
  int nth = Widget_scroll(chosen, played, area.height);
  for (int i = nth_newest(app, records, nth); i >= 0 && area.height > 0;
       i = older(app, records, i), nth++) {
    Rect row = Rect_cut_top(&area, 1);
    Frame_hotspot(frame, row, ACTION_PICK, nth);
    draw_record(&frame->canvas, Widget_list_row(&frame->canvas, row, nth == chosen),
                &records->items[i]);
  }
}

static void draw_summary(Frame *frame, Rect *area, Spot size, const Standing *standing) {
  Canvas *canvas = &frame->canvas;
  int rows = LargeNumber_rows(canvas, area->height);
  bool large =
      Canvas_has_pixels(canvas) && standing->best >= 0 && area->height >= SUMMARY_ROWS + rows + 1;
  Frame_panel(frame, "summary");
  Widget_heading(canvas, area, PHRASE(_("YOUR %dx%d RECORDS"), size.row, size.column));
  if (large) {
    Rect_cut_top(area, 1);
    LargeNumber_time(canvas, Rect_cut_top(area, rows), ROLE_SOUGHT, standing->best, true);
    Text_centre(canvas, Rect_cut_top(area, 1), ROLE_FAINT, _("best time"));
  } else {
    PlayPanel_best_time(canvas, area, standing);
  }
  PlayPanel_averages(canvas, area, standing);
  Rect_cut_top(area, 1);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Records *records = Profile_records(app);
  Spot size = HISTORY(app)->size;
  Standing standing = Records_standing(records, size.row, size.column);
  body = Rect_centre(body, WIDEST_PAGE, body.height);
  bool wide = body.width >= WIDE_BODY;
  Rect summary =
      wide ? Rect_cut_left(&body, body.width * 2 / 5 + 3) : Rect_cut_top(&body, SUMMARY_ROWS);
  Rect_cut_left(&body, wide ? 3 : 0);
  draw_summary(frame, &summary, size, &standing);
  if (summary.height >= LEAST_TREND_ROWS)
    draw_trend(app, frame, summary, records, standing.best);
  draw_history(app, frame, body, records, standing.played);
  if (standing.played == 0)
    Frame_say(frame, ROLE_PLAIN, _("No %dx%d board solved yet. ← and → show other sizes."),
              size.row, size.column);
  else
    Frame_say(frame, ROLE_PLAIN, "%s",
              _("Averages drop the best and the worst time. Assisted solves are listed, but set no "
                "record."));
}

const View RECORDS_VIEW = {
    .name = "records",
    .title = N_("Records"),
    .about = N_("Your solves, for each size of board. Any of them can be replayed and reviewed."),
    .state_size = sizeof(History),
    .enter = enter,
    .offer = offer,
    .act = act,
    .draw = draw};
