#include "modes/tetromino/views/result.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_map.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "modes/tetromino/narration.h"

typedef struct {
  int chosen;
  int grid; /* the one that the choice was made on */
} Result;

#define RESULT(app) VIEW_STATE(app, &RESULT_VIEW, Result)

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
  if (RESULT(app)->grid != TETROMINO(app)->grids_loaded)
    *RESULT(app) = (Result){.grid = TETROMINO(app)->grids_loaded};
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, N_("ties and runners-up"));
  Offers_add(offers, ACTION_PAGE);
  Offers_add(offers, ACTION_ENDS);
}

static void act(App *app, Command command) {
  Tetromino *session = TETROMINO(app);
  const Ranking *ranking = &session->analysis->ranking;
  int argument = (int)command.argument;
  int chosen = RESULT(app)->chosen;
  if (command.action == ACTION_CHOOSE)
    chosen += Towards_rows(argument) + Towards_columns(argument);
  else if (command.action == ACTION_PAGE)
    chosen += 10 * argument;
  else
    chosen = command.action == ACTION_ENDS ? argument * entry_count(ranking) : argument;
  RESULT(app)->chosen = clamp_int(chosen, 0, entry_count(ranking) - 1);
  app->camera.panned = false;
}

static void draw_list(const App *app, Frame *frame, Rect area) {
  Canvas *canvas = &frame->canvas;
  const Ranking *ranking = &TETROMINO(app)->analysis->ranking;
  int chosen = RESULT(app)->chosen;
  Widget_heading(
      canvas, &area,
      PHRASE(P_("THE BEST OF %s PLACEMENT", "THE BEST OF %s PLACEMENTS", ranking->placements),
             COUNT(ranking->placements)));
  for (int i = Widget_scroll(chosen, entry_count(ranking), area.height);
       i < entry_count(ranking) && area.height > 0; i++) {
    const Placement *entry = &ranking->entries[i];
    Rect row = Rect_cut_top(&area, 1);
    Frame_hotspot(frame, row, ACTION_PICK, i);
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

static void say(const App *app, Frame *frame, const Placement *entry) {
  const Analysis *analysis = TETROMINO(app)->analysis;
  const Ranking *ranking = &analysis->ranking;
  int chosen = RESULT(app)->chosen;
  Phrase sum = PieceCard_sum(&analysis->grid, entry);
  if (chosen >= ranking->ties_kept)
    Frame_say(frame, ROLE_PLAIN, _("A runner-up, %s, is %s short of the winner."), sum.text,
              COUNT(ranking->entries[0].sum - entry->sum));
  else if (chosen > 0)
    Frame_say(frame, ROLE_PLAIN,
              _("%s is number %s of the %s with the best sum. The search met the winner first."),
              sum.text, COUNT(chosen + 1), COUNT(ranking->tie_count));
  else if (ranking->tie_count == 1)
    Frame_say(frame, ROLE_GOOD, _("The winner is %s. No other placement is as good."), sum.text);
  else
    Frame_say(frame, ROLE_GOOD,
              P_("The winner is %s. It is the first met of %s placement with that sum.",
                 "The winner is %s. It is the first met of %s placements with that sum.",
                 ranking->tie_count),
              sum.text, COUNT(ranking->tie_count));
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Tetromino *session = TETROMINO(app);
  GridPicture picture = GridPicture_of(session->analysis);
  if (Narration_too_small(app, frame)) {
    GridPicture_draw(frame, body, &picture, &app->camera);
    return;
  }
  const Ranking *ranking = &session->analysis->ranking;
  picture.best = &ranking->entries[RESULT(app)->chosen];
  picture.focus = Placement_cell(picture.best, 1);
  Rect side = Rect_cut_right(&body, body.width >= 70 ? clamp_int(body.width / 3, 36, 56) : 0);
  Rect_cut_right(&body, side.width > 0 ? 2 : 0);
  GridPicture_draw(frame, body, &picture, &app->camera);
  say(app, frame, picture.best);
  if (side.width == 0)
    return;
  int chosen = RESULT(app)->chosen;
  PieceCard_draw(&frame->canvas, &session->analysis->grid, &side,
                 chosen == 0                   ? _("WINNER")
                 : chosen < ranking->ties_kept ? _("TIE")
                                               : _("RUNNER-UP"),
                 picture.best,
                 side.height >= 30   ? 13
                 : side.height >= 16 ? 8
                                     : 3);
  Rect_cut_top(&side, side.height >= 8);
  if (Viewport_scrolls(&frame->viewport))
    GridMap_overview(frame, Rect_cut_bottom(&side, side.height / 3 + 1), session->analysis,
                     picture.best);
  Frame_panel(frame, "list");
  draw_list(app, frame, side);
}

const View RESULT_VIEW = {.name = "result",
                          .title = N_("Result"),
                          .about =
                              N_("The winner, the placements that tie with it and the runners-up. "
                                 "Among equal sums, the one that the search meets first wins."),
                          .state_size = sizeof(Result),
                          .enter = enter,
                          .offer = offer,
                          .act = act,
                          .draw = draw,
                          .reveals = true};
