#include "modes/kliza/draw/play_panel.h"

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/state.h"

static Word time_or_dash(int64_t milliseconds) {
  return milliseconds < 0 ? (Word){"-"} : Format_duration(milliseconds, true);
}

void PlayPanel_standing(Canvas *canvas, Rect *area, const Standing *standing) {
  Widget_fact(canvas, area, _("best time"), ROLE_STRONG, time_or_dash(standing->best).text);
  Widget_fact(canvas, area, _("average of 5"), ROLE_PLAIN,
              time_or_dash(standing->average_of_5).text);
  Widget_fact(canvas, area, _("average of 12"), ROLE_PLAIN,
              time_or_dash(standing->average_of_12).text);
  Widget_fact(canvas, area, _("solves at par"), ROLE_PLAIN,
              PHRASE("%s/%s", COUNT(standing->at_par), COUNT(standing->counted)));
}

static Word clock_text(const Kliza *session) {
  return Format_duration(session->game.milliseconds, session->attempt.phase == PHASE_SOLVED);
}

static void draw_figures(const App *app, Frame *frame, Rect *area, Distance par) {
  Canvas *canvas = &frame->canvas;
  const Game *game = &KLIZA(app)->game;
  Word values[] = {Format_count(game->cursor), Distance_text(par), clock_text(KLIZA(app))};
  const char *labels[] = {_("MOVES"), _("PAR"), _("TIME")};
  if (area->height >= 26 && Canvas_has_pixels(canvas)) {
    Rect large = Rect_cut_top(area, 6);
    for (int i = 0, width = large.width / 2; i < 2; i++) {
      Rect column = Rect_cut_left(&large, width);
      Text_centre(canvas, Rect_cut_top(&column, 1), ROLE_FAINT, labels[i]);
      Banner_or_text(canvas, column, i ? (Role)(ROLE_HEAT + 3) : ROLE_SELECTED, values[i].text, 3);
    }
    Rect_cut_top(area, 1);
    Widget_fact(canvas, area, _("time"), ROLE_STRONG, values[2].text);
  } else {
    Rect figures = Rect_cut_top(area, 2);
    for (int i = 0; i < LENGTH(labels); i++) {
      int width = par.lower >= 10000 && i == 1 ? figures.width * 2 / 3
                                               : figures.width / (LENGTH(labels) - i);
      Rect column = Rect_cut_left(&figures, width);
      Text_line(canvas, &column, ROLE_FAINT, labels[i]);
      Text_line(canvas, &column, ROLE_STRONG, values[i].text);
    }
  }
  Widget_fact(canvas, area, _("moves a second"), ROLE_PLAIN,
              game->milliseconds >= 100
                  ? PHRASE("%.1f", 1000.0 * game->cursor / (double)game->milliseconds)
                  : "-");
}

static void draw_coach(const App *app, Frame *frame, Rect *area, Distance par, Distance to_go) {
  int made = KLIZA(app)->game.cursor;
  Widget_heading(&frame->canvas, area, _("COACH"));
  Widget_fact(&frame->canvas, area, _("moves to go"), ROLE_STRONG, Distance_text(to_go).text);
  int over = made + to_go.lower - par.lower;
  if (Distance_is_exact(par) && Distance_is_exact(to_go))
    Widget_fact(&frame->canvas, area, _("best finish"), over ? ROLE_WARNING : ROLE_GOOD,
                over ? PHRASE(_("%d (par +%d)"), made + to_go.lower, over)
                     : PHRASE(_("%d (par)"), par.lower));
  else
    Rect_cut_top(area, 1);
}

static void draw_goal(const App *app, Frame *frame, Rect *area, int room) {
  const Board *goal = &KLIZA(app)->game.goal;
  Rect miniature = BoardPicture_miniature_size(goal);
  if (room <= goal->rows || max_int(goal->rows, goal->columns) > 5)
    return;
  Widget_heading(&frame->canvas, area, _("GOAL"));
  BoardPicture picture = BoardPicture_of(goal, goal);
  if (room > 2 * goal->rows)
    BoardPicture_draw(frame, Rect_cut_top(area, room > 12 ? 12 : 2 * goal->rows), &picture);
  else
    BoardPicture_miniature(&frame->canvas, Rect_cut_top(area, miniature.height), &picture);
  Rect_cut_top(area, 1);
}

void PlayPanel_draw(const App *app, Frame *frame, Rect area, const Figures *figures) {
  Distance par = figures->par;
  Distance to_go = figures->to_go;
  Canvas *canvas = &frame->canvas;
  const Kliza *session = KLIZA(app);
  const Game *game = &session->game;
  bool solved = Game_is_solved(game);
  bool coaching = figures->coach && !solved && session->attempt.phase != PHASE_PAUSED;
  if (area.height == 1) {
    Phrase line = Format_phrase(_("moves %d  par %s  %s"), game->cursor, Distance_text(par).text,
                                clock_text(session).text);
    Text_centre(canvas, area, solved ? ROLE_GOOD : ROLE_STRONG,
                coaching ? PHRASE(_("%s  to go %s"), line.text, Distance_text(to_go).text)
                         : line.text);
    return;
  }
  area = Rect_centre(area, area.width, 32);
  if (solved) {
    Rect banner = Rect_cut_top(&area, area.height >= 26 && Canvas_has_pixels(canvas) ? 3 : 1);
    Canvas_fill(canvas, banner, ROLE_SUCCESS);
    Text_centre(canvas, Rect_centre(banner, banner.width, 1), ROLE_STRONG, _("✓ Solved!"));
  } else {
    Widget_heading(canvas, &area, game->assisted ? _("THIS SOLVE (assisted)") : _("THIS SOLVE"));
  }
  draw_figures(app, frame, &area, par);
  Rect_cut_top(&area, area.height > 3);
  if (coaching) {
    draw_coach(app, frame, &area, par, to_go);
    Rect_cut_top(&area, 1);
  }
  Standing standing = figures->standing;
  if (!solved)
    draw_goal(app, frame, &area, area.height - (standing.counted > 0 ? 6 : 0));
  if (area.height < 2 || standing.counted == 0)
    return;
  Widget_heading(canvas, &area,
                 PHRASE(_("YOUR %dx%d RECORDS"), game->start.rows, game->start.columns));
  PlayPanel_standing(canvas, &area, &standing);
}
