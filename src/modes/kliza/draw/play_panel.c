#include "modes/kliza/draw/play_panel.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/draw/large_number.h"
#include "modes/kliza/state.h"
#include "ui/profile.h"

/* The rows of each part, with the blank one above it. */
enum { FIGURES_ROWS = 3, WAY_ROWS = 4, BEST_ROWS = 1, SPEED_ROWS = 1, LARGEST_GOAL = 6 };

Word PlayPanel_time(int64_t milliseconds) {
  return milliseconds == TIME_NONE         ? (Word){"-"}
         : milliseconds == TIME_UNFINISHED ? (Word){"DNF"}
                                           : Format_duration(milliseconds, true);
}

void PlayPanel_best_time(Canvas *canvas, Rect *area, const RecordSummary *summary) {
  Widget_fact(canvas, area, _("best time"), ROLE_STRONG, PlayPanel_time(summary->best).text);
}

void PlayPanel_average(Canvas *canvas, Rect *area, const Average *average, bool with_best) {
  bool has_best = average->best != TIME_NONE && average->best != TIME_UNFINISHED;
  Word current = PlayPanel_time(average->current);
  Widget_fact(canvas, area, PHRASE(_("average of %d"), average->length),
              has_best && average->current == average->best ? ROLE_GOOD : ROLE_PLAIN,
              has_best && with_best
                  ? PHRASE(_("%s (best %s)"), current.text, PlayPanel_time(average->best).text)
                  : current.text);
}

void PlayPanel_speed(Canvas *canvas, Rect *area, int tiles, int64_t milliseconds) {
  if (milliseconds >= 100)
    Widget_fact(canvas, area, _("tiles a second"), ROLE_PLAIN,
                PHRASE("%.1f", 1000.0 * tiles / (double)milliseconds));
}

static void draw_clock(const App *app, Frame *frame, Rect *area, int rows) {
  Canvas *canvas = &frame->canvas;
  const Kliza *session = KLIZA(app);
  bool solved = Game_is_solved(&session->game);
  Rect title = Rect_cut_top(area, 1);
  if (solved) {
    Canvas_fill(canvas, title, ROLE_SUCCESS);
    Text_centre(canvas, title, ROLE_STRONG, _("✓ Solved!"));
  } else {
    Widget_heading(canvas, &title,
                   session->game.assisted ? _("THIS SOLVE (assisted)") : _("THIS SOLVE"));
  }
  Rect_cut_top(area, 1);
  LargeNumber_time(canvas, Rect_cut_top(area, rows),
                   solved                                    ? ROLE_GOOD
                   : session->attempt.phase == PHASE_RUNNING ? ROLE_STRONG
                                                             : ROLE_FAINT,
                   session->game.milliseconds, session->attempt.phase == PHASE_SOLVED);
}

static void draw_figures(Canvas *canvas, Rect area, const Game *game, Distance par) {
  Rect_cut_top(&area, area.height >= FIGURES_ROWS);
  Widget_fact(canvas, &area, _("moves"), ROLE_STRONG, COUNT(game->cursor));
  Widget_fact(canvas, &area, _("fewest possible"), ROLE_STRONG, Distance_text(par).text);
}

static void draw_result(Canvas *canvas, Rect area, const Game *game, Distance par) {
  Rect_cut_top(&area, 1);
  LargeNumber_labelled(canvas, Rect_cut_left(&area, area.width / 2), ROLE_GOOD, COUNT(game->cursor),
                       3, P_("move made", "moves made", game->cursor));
  LargeNumber_labelled(canvas, area, ROLE_FAINT, Distance_text(par).text, 3, _("fewest possible"));
}

static void draw_way(const App *app, Frame *frame, Rect *area, Distance to_go) {
  Frame_panel(frame, "way");
  Rect_cut_top(area, area->height >= WAY_ROWS);
  Widget_heading(&frame->canvas, area, _("THE SHORTEST WAY"));
  Widget_fact(&frame->canvas, area, _("moves to go"), ROLE_STRONG, Distance_text(to_go).text);
  if (Distance_is_exact(to_go))
    Widget_fact(&frame->canvas, area, _("moves in all"), ROLE_PLAIN,
                COUNT(KLIZA(app)->game.cursor + to_go.lower));
  else
    Rect_cut_top(area, 1);
}

/* A row of the screen to each row of tiles, in their colours. */
static void draw_goal(const App *app, Frame *frame, Rect *area, const Board *goal) {
  Frame_panel(frame, "goal");
  Rect_cut_top(area, 1);
  Widget_heading(&frame->canvas, area, _("GOAL"));
  BoardPicture picture = BoardPicture_of(goal, goal);
  picture.by_fringes = Profile_setting(app, SETTING_TILES) == TILES_BY_FRINGES;
  BoardPicture_draw(frame, Rect_cut_top(area, goal->rows), &picture);
}

/* An average is shown once there are enough finished games for it. */
static bool is_earned(const Average *average) {
  return average->current != TIME_NONE && average->current != TIME_UNFINISHED;
}

static int averages_earned(const RecordSummary *summary) {
  int count = 0;
  for (int i = 0; i < AVERAGES; i++)
    count += is_earned(&summary->averages[i]);
  return count;
}

static void draw_records(Frame *frame, Rect *area, const Game *game, const RecordSummary *summary) {
  Frame_panel(frame, "records");
  Widget_heading(&frame->canvas, area,
                 PHRASE(_("YOUR %dx%d RECORDS"), game->start.rows, game->start.columns));
  PlayPanel_best_time(&frame->canvas, area, summary);
  for (int i = 0; i < AVERAGES; i++)
    if (is_earned(&summary->averages[i]))
      PlayPanel_average(&frame->canvas, area, &summary->averages[i], area->width >= AVERAGE_WIDTH);
}

static void draw_won(const App *app, Frame *frame, Rect area, const Figures *figures) {
  Canvas *canvas = &frame->canvas;
  const Game *game = &KLIZA(app)->game;
  int records_rows = figures->summary.counted > 0 ? 2 + averages_earned(&figures->summary) : 0;
  int clock_rows = LargeNumber_rows(canvas, area.height);
  int result_rows = 2 + LargeNumber_rows(canvas, area.height - clock_rows);
  int below = SPEED_ROWS + records_rows;
  /* The large figures give way to the small ones that would be pushed out. */
  bool is_large = area.height >= 2 + clock_rows + result_rows + below;
  result_rows = is_large ? result_rows : FIGURES_ROWS;
  area = Rect_centre(area, area.width, 2 + clock_rows + result_rows + below + 2);
  draw_clock(app, frame, &area, clock_rows);
  (is_large ? draw_result : draw_figures)(canvas, Rect_cut_top(&area, result_rows), game,
                                          figures->par);
  Rect_cut_top(&area, is_large && area.height >= below + 2);
  if (Game_moves_by(game, 0, game->cursor, MOVER_PLAYER) == game->cursor)
    PlayPanel_speed(canvas, &area, game->cursor, game->milliseconds);
  Rect_cut_top(&area, area.height > records_rows);
  if (records_rows > 0 && area.height >= 2)
    draw_records(frame, &area, game, &figures->summary);
}

static void draw_playing(const App *app, Frame *frame, Rect area, const Figures *figures,
                         bool shows_way) {
  const Game *game = &KLIZA(app)->game;
  int clock_rows = LargeNumber_rows(&frame->canvas, area.height);
  /* In a low window the shortest way, once asked for, matters more than a large clock. */
  if (shows_way)
    clock_rows = clamp_int(area.height - 2 - FIGURES_ROWS - WAY_ROWS, 1, clock_rows);
  int best_rows = figures->summary.counted > 0 ? BEST_ROWS : 0;
  int goal_rows =
      max_int(game->goal.rows, game->goal.columns) <= LARGEST_GOAL && App_wants_panel(app, "goal")
          ? 2 + game->goal.rows
          : 0;
  /* The shortest way is left out of this, so that asking for it moves nothing above it. */
  int spare = area.height - (2 + clock_rows + FIGURES_ROWS + best_rows + goal_rows);
  Rect_cut_top(&area, max_int(min_int(spare / 2, spare - WAY_ROWS), 0));
  draw_clock(app, frame, &area, clock_rows);
  draw_figures(&frame->canvas, Rect_cut_top(&area, FIGURES_ROWS), game, figures->par);
  if (best_rows > 0)
    PlayPanel_best_time(&frame->canvas, &area, &figures->summary);
  if (shows_way)
    draw_way(app, frame, &area, figures->to_go);
  if (goal_rows > 0 && area.height >= goal_rows)
    draw_goal(app, frame, &area, &game->goal);
}

void PlayPanel_draw(const App *app, Frame *frame, Rect area, const Figures *figures) {
  const Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  bool solved = Game_is_solved(game);
  bool shows_way =
      session->attempt.help == HELP_SHORTEST && !solved && session->attempt.phase != PHASE_PAUSED;
  Frame_panel(frame, "clock");
  if (area.height == 1) {
    Word time = Format_duration(game->milliseconds, session->attempt.phase == PHASE_SOLVED);
    Text_centre(&frame->canvas, area, solved ? ROLE_GOOD : ROLE_STRONG,
                PHRASE(shows_way ? _("moves %d  to go %s  %s") : _("moves %d  fewest %s  %s"),
                       game->cursor, Distance_text(shows_way ? figures->to_go : figures->par).text,
                       time.text));
  } else if (solved) {
    draw_won(app, frame, area, figures);
  } else {
    draw_playing(app, frame, area, figures, shows_way);
  }
}
