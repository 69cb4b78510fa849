#include "modes/kliza/draw/stage.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/state.h"
#include "ui/profile.h"

enum { WIDE_BODY = 130, USUAL_BODY = 70, NARROW_BODY = 54 };

void Stage_follow(App *app, const Board *board) {
  if (Glide_follow(&KLIZA(app)->glide, board, app->now,
                   Profile_setting(app, SETTING_ANIMATION) == ANIMATION_ON))
    app->camera.panned = false;
}

BoardPicture Stage_picture(const App *app, const Board *board, const Board *goal) {
  BoardPicture picture = BoardPicture_of(board, goal);
  picture.camera = &app->camera;
  picture.glide = Board_equal(&KLIZA(app)->glide.shown, board) ? &KLIZA(app)->glide : NULL;
  picture.now = app->now;
  return picture;
}

Rect Stage_area(const Canvas *canvas, Rect *body, const Board *board) {
  int side = body->width >= WIDE_BODY     ? 52
             : body->width >= USUAL_BODY  ? 36
             : body->width >= NARROW_BODY ? 24
                                          : 0;
  int gap = side == 0 ? 0 : body->width >= WIDE_BODY ? 6 : 3;
  int width = BoardPicture_width(canvas, board, body->width - side - gap, body->height);
  if (side > 0)
    *body = Rect_centre(*body, width + gap + side + 8, body->height);
  Rect area = Rect_cut_left(body, side > 0 ? width : body->width);
  Rect_cut_left(body, gap);
  return area;
}

bool Stage_explain_if_unsolvable(const App *app, Frame *frame, Rect body) {
  const Kliza *session = KLIZA(app);
  if (Kliza_is_solvable(app))
    return false;
  BoardPicture picture = Stage_picture(app, &session->game.now, &session->game.goal);
  picture.clickable = !app->view->reveals;
  BoardPicture_draw(frame, Stage_area(&frame->canvas, &body, picture.board), &picture);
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
            _("This board is unsolvable: its parity is odd, and no slide can change that. Swapping "
              "any two tiles (press e) would."));
  return true;
}
