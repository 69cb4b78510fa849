#include "modes/kliza/views/records.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/canvas.h"
#include "gfx/widgets.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/large_number.h"
#include "modes/kliza/draw/play_panel.h"
#include "modes/kliza/views/review.h"
#include "store/records.h"
#include "ui/dialogs/menu.h"
#include "ui/profile.h"

static void game_rows(Canvas *canvas, Rect row, const Record *record) {
  Widget_date(canvas, &row, record->when);
  Text_right(canvas, Rect_cut_left(&row, 12), record->abandoned ? ROLE_FAINT : ROLE_STRONG,
             Format_duration(record->milliseconds, true).text);
  Text_right(canvas, Rect_cut_left(&row, 9), ROLE_PLAIN,
             PHRASE("%d/%s", record->moves, record->par ? COUNT(record->par) : "?"));
  Rect_cut_left(&row, 2);
  Text_left(canvas, row, record->assisted || record->abandoned ? ROLE_WARNING : ROLE_GOOD,
            record->abandoned              ? "DNF"
            : record->assisted             ? _("assisted")
            : record->moves == record->par ? _("at par")
                                           : "");
}

enum {
  WIDE_BODY = 70,
  WIDEST_PAGE = 110,
  LEAST_TREND_ROWS = 4,
  LEAST_LIST_ROWS = 3,
  PACE_ROWS = 2,
  TERMS_ROWS = 4
};

/* The last of the summary's rows is left out where the list needs it. */
enum { SUMMARY_ROWS = 3 + AVERAGES };

typedef struct {
  Category category;
  bool shows_matches;
  int chosen;
  RecordSummary summary;
  int counted; /* the records when the statistics were worked out */
} History;

#define HISTORY(app) VIEW_STATE(app, &RECORDS_VIEW, History)

/* Those of the mode that has any; NULL if none does. */
static const MatchHistory *matches_of(const App *app) {
  for (int i = 0; i < app->mode_count; i++)
    if (app->modes[i]->matches)
      return app->modes[i]->matches;
  return NULL;
}

static bool is_listed(const App *app, const Record *record) {
  return Category_key(record->category) == Category_key(HISTORY(app)->category);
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

static void update(App *app) {
  History *history = HISTORY(app);
  const Records *records = Profile_records(app);
  if (history->counted != records->count)
    history->summary = RecordSummary_of(records, history->category);
  history->counted = records->count;
}

static void show(App *app, Category category) {
  *HISTORY(app) = (History){.category = category, .counted = -1};
  update(app);
}

static void enter(App *app) {
  Profile_want_records(app);
  show(app, Category_of(&KLIZA(app)->game.goal));
}

static void offer(const App *app, Offers *offers) {
  bool shows_matches = HISTORY(app)->shows_matches;
  Offers_add_to_footer(offers, ACTION_CHOOSE, shows_matches ? N_("match") : N_("game, size"));
  if (!shows_matches)
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("review"));
  if (matches_of(app))
    Offers_add_to_footer(offers, ACTION_OTHER_WAY, shows_matches ? N_("boards") : N_("matches"));
  Offers_add(offers, ACTION_PAGE);
}

/* Goes round the sizes and goals that have been played. */
static void change_category(App *app, int direction) {
  const Records *records = Profile_all_records(app);
  Category next = HISTORY(app)->category;
  uint64_t current = Category_key(next);
  uint64_t nearest = UINT64_MAX;
  for (int i = 0; i < records->count; i++) {
    uint64_t key = Category_key(records->items[i].category);
    uint64_t distance = direction > 0 ? key - current : current - key;
    if (distance > 0 && distance <= nearest) {
      next = records->items[i].category;
      nearest = distance;
    }
  }
  show(app, next);
}

static void discard_game(void *game) {
  Game_free(game);
  free(game);
}

static void review(App *app, void *context) {
  Game *game = context;
  if (game->assisted)
    Game_credit(game, 0, game->moves.length, MOVER_UNKNOWN);
  Attempt_note_answer_seen(app, game);
  Review_show(app, game);
  discard_game(game);
}

static void open_chosen(App *app) {
  const Records *records = Profile_all_records(app);
  int index = nth_newest(app, records, HISTORY(app)->chosen);
  if (index < 0)
    return;
  /* Review would give away the answer to a board that may be tried again. */
  if (records->items[index].abandoned) {
    App_notify(app, ROLE_WARNING, _("This game was given up, so there is no solve to review."));
    return;
  }
  Game *game = Memory_new(1, sizeof *game);
  if (!Records_game(records, index, game)) {
    App_notify(app, ROLE_BAD, _("This record is damaged: its moves do not solve its board."));
    discard_game(game);
  } else if (Attempt_is_at_stake(app, game)) {
    Menu_confirm(
        app,
        _("That solves the board you are playing, which would then set no record. Look anyway?"),
        (Consent){.proceed = review, .decline = discard_game, .context = game});
  } else {
    review(app, game);
  }
}

static void choose(App *app, int nth) {
  History *history = HISTORY(app);
  Profile_all_records(app);
  update(app);
  int count = history->shows_matches ? matches_of(app)->count(app) : history->summary.played;
  history->chosen = clamp_int(nth, 0, max_int(count - 1, 0));
}

static void act(App *app, Command command) {
  History *history = HISTORY(app);
  int argument = (int)command.argument;
  bool shows_boards = !history->shows_matches;
  if (command.action == ACTION_OTHER_WAY) {
    history->shows_matches = shows_boards;
    history->chosen = 0;
  } else if (shows_boards && (command.action == ACTION_ACCEPT ||
                              (command.action == ACTION_PICK && argument == history->chosen))) {
    open_chosen(app);
  } else if (shows_boards && command.action == ACTION_CHOOSE && Towards_columns(argument)) {
    change_category(app, Towards_columns(argument));
  } else if (command.action == ACTION_PICK) {
    choose(app, argument);
  } else {
    choose(app, history->chosen +
                    (command.action == ACTION_PAGE ? 10 * argument : Towards_rows(argument)));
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
    if (records->items[i].assisted || records->items[i].abandoned)
      continue;
    times[count++] = records->items[i].milliseconds;
    slowest = max_i64(slowest, records->items[i].milliseconds);
  }
  if (count == 0)
    return;
  Frame_panel(frame, "trend");
  Widget_heading(&frame->canvas, &area, _("TIMES, OLDEST TO NEWEST"));
  int width = clamp_int(area.width / count, 1, 4);
  for (int i = count - 1; i >= 0; i--) {
    Rect bar = Rect_cut_left(&area, width);
    Rect_cut_right(&bar, width > 1);
    Widget_column(&frame->canvas, bar, max_i64(times[i], 1), slowest,
                  times[i] == best ? ROLE_SOUGHT : ROLE_ACCENT);
  }
}

static void draw_terms(Canvas *canvas, Rect area) {
  Rect_cut_top(&area, 1);
  Text_line(canvas, &area, ROLE_FAINT, _("par: the fewest moves possible"));
  Text_line(canvas, &area, ROLE_FAINT, _("multi-tile: a straight run is one"));
  Text_line(canvas, &area, ROLE_FAINT, _("DNF: did not finish"));
}

static void draw_history(const App *app, Frame *frame, Rect area, const Records *records,
                         int played) {
  int chosen = HISTORY(app)->chosen;
  Frame_panel(frame, "history");
  Widget_heading(&frame->canvas, &area, _("HISTORY: time, moves/par"));
  int index = nth_newest(app, records, chosen);
  if (area.height > LEAST_LIST_ROWS + TERMS_ROWS)
    draw_terms(&frame->canvas, Rect_cut_bottom(&area, TERMS_ROWS));
  if (index >= 0 && area.height > LEAST_LIST_ROWS + PACE_ROWS + 1) {
    const Record *record = &records->items[index];
    Rect pace = Rect_cut_bottom(&area, PACE_ROWS + 2);
    Rect_cut_top(&pace, 1);
    Widget_fact(&frame->canvas, &pace, _("tiles moved"), ROLE_PLAIN, COUNT(record->moves));
    Widget_fact(&frame->canvas, &pace, _("multi-tile moves"), ROLE_PLAIN,
                COUNT(record->multi_tile_moves));
    PlayPanel_speed(&frame->canvas, &pace, record->moves, record->milliseconds);
  }
  int nth = Widget_scroll(chosen, played, area.height);
  for (int i = nth_newest(app, records, nth); i >= 0 && area.height > 0;
       i = older(app, records, i), nth++) {
    Rect row = Rect_cut_top(&area, 1);
    Frame_hotspot(frame, row, ACTION_PICK, nth);
    game_rows(&frame->canvas, Widget_list_row(&frame->canvas, row, nth == chosen),
              &records->items[i]);
  }
}

static void draw_summary(Frame *frame, Rect *area, Category category,
                         const RecordSummary *summary) {
  Canvas *canvas = &frame->canvas;
  int rows = LargeNumber_rows(canvas, area->height);
  bool large =
      Canvas_has_pixels(canvas) && summary->best >= 0 && area->height >= SUMMARY_ROWS + rows + 1;
  Frame_panel(frame, "summary");
  GoalKind goal = Category_goal(category);
  Phrase title = Format_phrase(_("YOUR %dx%d RECORDS"), category.rows, category.columns);
  Widget_heading(
      canvas, area,
      goal == GOAL_STANDARD
          ? title.text
          : PHRASE("%s: %s", title.text, goal == GOAL_CUSTOM ? _("custom goal") : Goal_name(goal)));
  if (large) {
    Rect_cut_top(area, 1);
    bool is_whole =
        LargeNumber_time(canvas, Rect_cut_top(area, rows), ROLE_SOUGHT, summary->best, true);
    Text_centre(canvas, Rect_cut_top(area, 1), ROLE_FAINT,
                is_whole ? _("best time")
                         : PHRASE("%s %s", _("best time"), PlayPanel_time(summary->best).text));
  } else {
    PlayPanel_best_time(canvas, area, summary);
  }
  for (int i = 0; i < AVERAGES; i++)
    PlayPanel_average(canvas, area, &summary->averages[i], true);
  if (summary->at_par > 0)
    Widget_fact(canvas, area, _("solves at par"), ROLE_PLAIN,
                PHRASE("%s/%s", COUNT(summary->at_par), COUNT(summary->counted)));
  Rect_cut_top(area, 1);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Records *records = Profile_records(app);
  if (HISTORY(app)->shows_matches) {
    matches_of(app)->draw(app, frame, body, HISTORY(app)->chosen);
    return;
  }
  Category category = HISTORY(app)->category;
  const RecordSummary *summary = &HISTORY(app)->summary;
  body = Rect_centre(body, WIDEST_PAGE, body.height);
  bool wide = body.width >= WIDE_BODY;
  Rect side =
      wide ? Rect_cut_left(&body, max_int(body.width * 2 / 5 + 3, AVERAGE_WIDTH))
           : Rect_cut_top(&body, SUMMARY_ROWS - (body.height < SUMMARY_ROWS + LEAST_LIST_ROWS));
  Rect_cut_left(&body, wide ? 3 : 0);
  draw_summary(frame, &side, category, summary);
  if (side.height >= LEAST_TREND_ROWS)
    draw_trend(app, frame, side, records, summary->best);
  draw_history(app, frame, body, records, summary->played);
  int chosen = nth_newest(app, records, HISTORY(app)->chosen);
  if (summary->played == 0)
    Frame_say(frame, ROLE_PLAIN, _("No %dx%d board solved yet. ← and → show other sizes."),
              category.rows, category.columns);
  else if (chosen >= 0 && records->items[chosen].abandoned)
    Frame_say(frame, ROLE_PLAIN, "%s",
              _("DNF: given up. It counts as the worst time, and an average that cannot drop it is "
                "a DNF too."));
  else
    Frame_say(frame, ROLE_PLAIN, "%s",
              _("Averages drop the best and the worst time (five of each in 100). Assisted solves "
                "are listed, but set no record."));
}

const View RECORDS_VIEW = {
    .name = "records",
    .title = N_("Records"),
    .about = N_("Your games, for each size and goal. Any solve can be replayed and reviewed. "
                "Multi-tile moves count a run in one direction once."),
    .state_size = sizeof(History),
    .enter = enter,
    .update = update,
    .offer = offer,
    .act = act,
    .draw = draw};
