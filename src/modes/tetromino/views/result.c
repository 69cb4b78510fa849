#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/piece_cards.h"

static int entry_count(const Ranking *ranking) {
  return ranking->ties_kept + ranking->runners_up_kept;
}

static int64_t rank_of(const Ranking *ranking, int index) {
  while (index > ranking->ties_kept &&
         ranking->entries[index - 1].sum == ranking->entries[index].sum)
    index--;
  return index < ranking->ties_kept ? 1 : ranking->tie_count + index - ranking->ties_kept + 1;
}

static void enter(App *app) {
  app->tetromino->camera.panned = false;
}

static void offer(App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, N_("ties and runners-up"));
  Offers_add(offers, ACTION_PAGE);
  Offers_add(offers, ACTION_ENDS);
}

static void act(App *app, Command command) {
  Tetromino *session = app->tetromino;
  const Ranking *ranking = &session->analysis->ranking;
  int argument = (int)command.argument;
  int chosen = session->result_chosen;
  if (command.action == ACTION_CHOOSE)
    chosen += Towards_rows(argument) + Towards_columns(argument);
  else if (command.action == ACTION_PAGE)
    chosen += 10 * argument;
  else
    chosen = command.action == ACTION_ENDS ? argument * entry_count(ranking) : argument;
  session->result_chosen = clamp_int(chosen, 0, entry_count(ranking) - 1);
  session->camera.panned = false;
}

static void draw_list(App *app, Rect area) {
  Canvas *canvas = &app->canvas;
  const Ranking *ranking = &app->tetromino->analysis->ranking;
  int chosen = app->tetromino->result_chosen;
  Widget_heading(canvas, &area, PHRASE(_("THE BEST OF %s PLACEMENTS"), COUNT(ranking->placements)));
  for (int i = Widget_scroll(chosen, entry_count(ranking), area.height);
       i < entry_count(ranking) && area.height > 0; i++) {
    const Placement *entry = &ranking->entries[i];
    Rect row = Rect_cut_top(&area, 1);
    App_hotspot(app, row, ACTION_PICK, i);
    row = Widget_list_row(canvas, row, i == chosen);
    Rect_cut_right(&row, Text_right(canvas, row, ROLE_STRONG, PHRASE(" %d ", entry->sum)));
    Text_left(canvas, Rect_cut_left(&row, 11), i < ranking->ties_kept ? ROLE_GOOD : ROLE_FAINT,
              i == 0                   ? _("winner")
              : i < ranking->ties_kept ? _("tie")
                                       : PHRASE("#%s", COUNT(rank_of(ranking, i))));
    Spot first = Placement_cell(entry, 0);
    Text_left(canvas, row, ROLE_PLAIN,
              PHRASE("%-5s(%d,%d)", SHAPES[entry->shape].name, first.row, first.column));
  }
}

static void say(App *app, const Placement *entry) {
  const Analysis *analysis = app->tetromino->analysis;
  const Ranking *ranking = &analysis->ranking;
  int chosen = app->tetromino->result_chosen;
  Phrase sum = PieceCard_sum(&analysis->grid, entry);
  if (chosen >= ranking->ties_kept)
    App_say(app, ROLE_PLAIN, _("A runner-up, %s, is %s short of the winner."), sum.text,
            COUNT(ranking->entries[0].sum - entry->sum));
  else if (chosen > 0)
    App_say(app, ROLE_PLAIN,
            _("%s is number %s of the %s with the best sum. The search met the winner first."),
            sum.text, COUNT(chosen + 1), COUNT(ranking->tie_count));
  else if (ranking->tie_count == 1)
    App_say(app, ROLE_GOOD, _("The winner is %s. No other placement is as good."), sum.text);
  else
    App_say(app, ROLE_GOOD,
            _("The winner is %s. It is the first met of %s placements with that sum."), sum.text,
            COUNT(ranking->tie_count));
}

static void draw(App *app, Rect body) {
  Tetromino *session = app->tetromino;
  Tetromino_note_peek(app);
  GridPicture picture = GridPicture_of(session->analysis);
  if (Tetromino_say_if_too_small(app)) {
    GridPicture_draw(app, body, &picture, &session->camera);
    return;
  }
  const Ranking *ranking = &session->analysis->ranking;
  picture.best = &ranking->entries[session->result_chosen];
  picture.focus = Placement_cell(picture.best, 1);
  Rect side = Rect_cut_right(&body, body.width >= 70 ? clamp_int(body.width / 3, 36, 56) : 0);
  Rect_cut_right(&body, side.width > 0 ? 2 : 0);
  GridPicture_draw(app, body, &picture, &session->camera);
  say(app, picture.best);
  if (side.width == 0)
    return;
  int chosen = session->result_chosen;
  PieceCard_card(app, &side,
                 chosen == 0                   ? _("WINNER")
                 : chosen < ranking->ties_kept ? _("TIE")
                                               : _("RUNNER-UP"),
                 picture.best,
                 side.height >= 30   ? 13
                 : side.height >= 16 ? 8
                                     : 3);
  Rect_cut_top(&side, side.height >= 8);
  if (session->camera.scrolls)
    PieceCard_overview(app, Rect_cut_bottom(&side, side.height / 3 + 1), picture.best);
  draw_list(app, side);
}

const View RESULT_VIEW = {.name = "result",
                          .title = N_("Result"),
                          .about =
                              N_("The winner, the placements that tie with it and the runners-up. "
                                 "Among equal sums, the one that the search meets first wins."),
                          .enter = enter,
                          .offer = offer,
                          .act = act,
                          .draw = draw};
