#include "modes/kliza/draw/main_board.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/state.h"
#include "ui/profile.h"

/* The panels widen in two stretches, each starting at a width of the body. */
enum { NARROW_BODY = 54, WIDE_BODY = 96, SPACIOUS_BODY = 130 };
enum { NARROW_SIDE = 24, USUAL_SIDE = 36, WIDE_SIDE = 52, GUTTER = 3 };

void MainBoard_follow(App *app, const Board *board) {
  if (Glide_follow(&KLIZA(app)->glide, board, app->now,
                   Profile_setting(app, SETTING_ANIMATION) == ANIMATION_ON))
    app->camera.panned = false;
}

void MainBoard_follow_to_goal(App *app, const Board *board, const Board *goal) {
  bool arrives = Board_equal(board, goal) && !Board_equal(&KLIZA(app)->glide.shown, goal);
  MainBoard_follow(app, board);
  if (arrives)
    Glide_start_ripple(&KLIZA(app)->glide, app->now);
}

BoardPicture MainBoard_picture(const App *app, const Board *board, const Board *goal) {
  BoardPicture picture = BoardPicture_of(board, goal);
  picture.camera = &app->camera;
  picture.glide = Board_equal(&KLIZA(app)->glide.shown, board) ? &KLIZA(app)->glide : NULL;
  picture.now = app->now;
  /* In an editor or a question, a click picks a tile and does not slide it. */
  picture.slides = !App_visible(app)->has_edits && !App_visible(app)->timeline;
  picture.by_fringes = Profile_setting(app, SETTING_TILES) == TILES_BY_FRINGES;
  return picture;
}

Rect MainBoard_area(const Canvas *canvas, Rect *body, const Board *board) {
  if (body->width < NARROW_BODY)
    return Rect_cut_left(body, body->width);
  int side = min_int(NARROW_SIDE + (body->width - NARROW_BODY) * 3 / 4, USUAL_SIDE) +
             clamp_int(body->width - WIDE_BODY, 0, WIDE_SIDE - USUAL_SIDE);
  int gap = GUTTER + clamp_int(body->width - SPACIOUS_BODY, 0, GUTTER);
  int width = BoardPicture_width(canvas, board, body->width - side - gap, body->height);
  /* A board at the very edge takes a column of the gutter, for a ring round a tile there. */
  int margin = body->width - (width + gap + side) < 2;
  *body = Rect_centre(*body, width + gap + side, body->height);
  Rect_cut_left(body, margin);
  Rect area = Rect_cut_left(body, width);
  Rect_cut_left(body, gap - margin);
  return area;
}

bool MainBoard_explain_if_unsolvable(const App *app, Frame *frame, Rect body) {
  const Kliza *session = KLIZA(app);
  if (Kliza_is_solvable(app))
    return false;
  BoardPicture picture = MainBoard_picture(app, &session->game.now, &session->game.goal);
  picture.clickable = !app->view->reveals;
  BoardPicture_draw(frame, MainBoard_area(&frame->canvas, &body, picture.board), &picture);
  if (body.width > 0)
    Frame_panel(frame, "parity");
  Parity parity = Board_parity(picture.board, picture.goal);
  Widget_heading(&frame->canvas, &body, _("UNSOLVABLE"));
  Widget_fact(&frame->canvas, &body, _("inversions"), ROLE_BAD, COUNT(parity.inversions));
  if (picture.board->columns % 2 == 0)
    Widget_fact(&frame->canvas, &body, _("rows from the gap to its home"), ROLE_BAD,
                COUNT(parity.gap_rows));
  Rect_cut_top(&body, 1);
  if (body.width > 0)
    Text_wrap(&frame->canvas, &body, ROLE_PLAIN,
              Goal_explain_unsolvable(picture.board, picture.goal).text);
  Rect_cut_top(&body, 1);
  if (body.width > 0 && !app->lesson.lesson)
    Text_wrap(&frame->canvas, &body, ROLE_FAINT, Goal_suggest_others(picture.board).text);
  Frame_say(frame, ROLE_BAD, "%s",
            _("This board is unsolvable: its parity is odd, and no slide can change that. To make "
              "it solvable, press e and swap any two tiles."));
  return true;
}

int MainBoard_tiles_to_slide(App *app, const Board *board, Command command, Move *move) {
  if (command.action == ACTION_SLIDE) {
    Move towards = (Move)command.argument;
    *move =
        Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP ? towards : Move_opposite(towards);
    return 1;
  }
  if (command.action != ACTION_PICK)
    return 0;
  int cell = (int)command.argument;
  int run = Board_run_to(board, cell, move);
  if (run == 0 && cell != board->gap)
    App_notify(
        app, ROLE_WARNING,
        PHRASE(_("Tile %d is in neither the gap's row nor its column."), board->tiles[cell]));
  return run;
}
