#include "modes/tetromino/views/scorecard.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/new_grid.h"
#include "modes/tetromino/state.h"
#include "ui/profile.h"

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("new game"));
  Offers_add(offers, ACTION_NEW);
}

static void act(App *app, Command command) {
  (void)command;
  App_close(app, &SCORECARD_VIEW);
  NewGrid_new_match(app);
}

static void draw_row(Canvas *canvas, Rect row, const char *const words[3], Role role, int points) {
  bool is_wide = row.width >= 30;
  Text_right(canvas, Rect_cut_left(&row, is_wide ? 6 : 2), ROLE_FAINT, words[0]);
  Text_right(canvas, Rect_cut_left(&row, 6), role, words[1]);
  Text_right(canvas, Rect_cut_left(&row, 8), role, words[2]);
  Rect_cut_left(&row, 2);
  if (is_wide && points > 0)
    Widget_bar(canvas, row, points, 0, MOST_POINTS_A_ROUND,
               points == MOST_POINTS_A_ROUND ? ROLE_SOUGHT : ROLE_ACCENT);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Scorecard *card = &TETROMINO(app)->match.card;
  Canvas *canvas = &frame->canvas;
  int columns = body.height >= MATCH_ROUNDS + 3 ? 1 : 2;
  int rows = MATCH_ROUNDS / columns;
  int total = Scorecard_total(card);
  Rect inside = Widget_dialog(canvas, body, min_int(44, body.width - 4), rows + 1,
                              PHRASE(_("%s of %s points"), COUNT(total),
                                     COUNT((int64_t)MATCH_ROUNDS * MOST_POINTS_A_ROUND)));
  bool has_headings = inside.height > rows;
  for (int column = 0; column < columns; column++) {
    Rect area = Rect_cut_left(&inside, inside.width / (columns - column));
    if (has_headings)
      draw_row(canvas, Rect_cut_top(&area, 1),
               (const char *[]){columns == 1 ? _("round") : "", _("rank"), _("points")}, ROLE_FAINT,
               0);
    for (int i = column * rows; i < (column + 1) * rows; i++) {
      int points = card->rounds[i].points;
      draw_row(
          canvas, Rect_cut_top(&area, 1),
          (const char *[]){COUNT(i + 1),
                           PHRASE("%s%s", has_headings ? "" : "#", COUNT(card->rounds[i].rank)),
                           PHRASE("+%d", points)},
          points == MOST_POINTS_A_ROUND ? ROLE_GOOD : ROLE_PLAIN, points);
    }
  }
  int best = Profile_records(app)->best_score;
  if (total > 0 && total >= best)
    Frame_say(frame, ROLE_GOOD, _("%s points: your best score."), COUNT(total));
  else
    Frame_say(frame, ROLE_PLAIN, _("%s points. Your best is %s."), COUNT(total), COUNT(best));
}

const View SCORECARD_VIEW = {
    .title = N_("Scorecard"), .act = act, .offer = offer, .draw = draw, .covers = true};
