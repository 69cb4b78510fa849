#include "modes/kliza/evidence.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "kliza/goal.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/draw/move_list.h"

/* `bad_tile` is the one that the answer names after its last legal move, or -1. */
static void draw_replay(Frame *frame, Rect area, const Board *start, const Path *path,
                        int64_t bad_tile, int step) {
  Board board;
  Board goal;
  Board_copy(&board, start);
  Goal_make(&goal, GOAL_STANDARD, start->rows, start->columns);
  step = min_int(step, path->length);
  Path_walk(path, &board, 0, step);
  BoardPicture picture = BoardPicture_of(&board, &goal);
  Rect remark = Rect_cut_bottom(&area, 1);
  if (step < path->length) {
    BoardPicture_point(&picture, (Move)path->moves[step], ROLE_PATH);
  } else if (bad_tile >= 0) {
    picture.lit =
        bad_tile > 0 && bad_tile < Board_cells(&board) ? Board_find(&board, (int)bad_tile) : -1;
    picture.mark = "✗";
    Text_centre(&frame->canvas, remark, ROLE_BAD,
                PHRASE(_("✗ tile %s cannot slide"), COUNT(bad_tile)));
  } else if (Board_equal(&board, &goal)) {
    Text_centre(&frame->canvas, remark, ROLE_GOOD, PHRASE(_("✓ solved at move %d"), step));
  } else {
    Text_centre(&frame->canvas, remark, ROLE_BAD, _("✗ it ends unsolved"));
  }
  int list_height = area.height >= 9 ? 2 : 0;
  if (list_height > 0)
    MoveList_draw(frame, Rect_cut_bottom(&area, list_height), path, &board, step);
  BoardPicture_draw(frame, area, &picture);
}

void BoardEvidence_draw(Frame *frame, Rect area, const Report *report, int step) {
  enum { GAP_WIDTH = 2 };
  const BoardEvidence *evidence = &report->on_board;
  if (!evidence->solvable) {
    Board goal;
    Goal_make(&goal, GOAL_STANDARD, evidence->board.rows, evidence->board.columns);
    BoardPicture picture = BoardPicture_of(&evidence->board, &goal);
    Widget_heading(&frame->canvas, &area, _("NO MOVES SOLVE THIS BOARD"));
    BoardPicture_draw(frame, area, &picture);
    return;
  }
  if (evidence->made.length > 0 || evidence->bad_tile >= 0) {
    Rect own = Rect_cut_left(&area, (area.width - GAP_WIDTH) / 2);
    Rect_cut_left(&area, GAP_WIDTH);
    Widget_heading(&frame->canvas, &own, _("YOUR ANSWER"));
    draw_replay(frame, own, &evidence->board, &evidence->made, evidence->bad_tile, step);
  }
  Widget_heading(&frame->canvas, &area, _("A SHORTEST ONE"));
  draw_replay(frame, area, &evidence->board, &evidence->shortest, -1, step);
}
