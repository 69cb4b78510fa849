#include "modes/kliza/evidence.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "kliza/goal.h"
#include "modes/kliza/draw/board_picture.h"

/* `bad_tile` is the one that the answer names after its last legal move, or -1. */
static void draw_moves(Frame *frame, Rect row, const Path *path, const Board *now, int64_t bad_tile,
                       int step) {
  enum { MOVE_WIDTH = 4 };
  if (bad_tile >= 0) {
    Phrase bad = Format_phrase(step == path->length ? "[%s✗]" : " %s✗ ", COUNT(bad_tile));
    Rect rest = row;
    row = Rect_cut_left(&rest,
                        clamp_int(row.width - Utf8_width(bad.text), 0, MOVE_WIDTH * path->length));
    Text_left(&frame->canvas, rest, step == path->length ? ROLE_FAILURE : ROLE_BAD, bad.text);
  }
  MoveList_draw(frame, row, path, now, step);
}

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
    picture.refuses = true;
    Text_centre(&frame->canvas, remark, ROLE_FAILURE,
                PHRASE(" %s ", PHRASE(_("✗ tile %s cannot slide"), COUNT(bad_tile))));
  } else if (Board_equal(&board, &goal)) {
    Text_centre(&frame->canvas, remark, ROLE_GOOD, PHRASE(_("✓ solved at move %d"), step));
  } else {
    Text_centre(&frame->canvas, remark, ROLE_BAD, _("✗ it ends unsolved"));
  }
  if (area.height >= 7)
    draw_moves(frame, Rect_cut_bottom(&area, 1), path, &board, bad_tile, step);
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
    Rect own = Rect_cut_right(&area, (area.width - GAP_WIDTH) / 2);
    Rect_cut_right(&area, GAP_WIDTH);
    Widget_heading(&frame->canvas, &own, _("ITS ANSWER"));
    draw_replay(frame, own, &evidence->board, &evidence->made, evidence->bad_tile, step);
  }
  Widget_heading(&frame->canvas, &area, _("A RIGHT ANSWER"));
  draw_replay(frame, area, &evidence->board, &evidence->shortest, -1, step);
}
