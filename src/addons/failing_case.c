#include "addons/failing_case.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "kliza/goal.h"
#include "kliza/text/notation.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"

/* A grid: the best piece, beside what the program did. */

static void draw_grid(Frame *frame, Rect area, const char *title, GridPicture picture) {
  Grid_range(picture.grid, &picture.smallest, &picture.largest);
  picture.bare = true;
  Widget_heading(&frame->canvas, &area, title);
  GridPicture_draw(frame, area, &picture, NULL);
}

static void draw_counted(Frame *frame, Rect area, const GridEvidence *evidence) {
  GridPicture picture = {.grid = &evidence->grid,
                         .count = evidence->counted_count,
                         .role = ROLE_PATH,
                         .focus = evidence->counted[0]};
  for (int i = 0; i < picture.count; i++)
    picture.cells[i] = evidence->counted[i];
  draw_grid(frame, area, _("WHAT IT ADDED UP"), picture);
}

static void draw_missed_shapes(Frame *frame, Rect area, const GridEvidence *evidence) {
  enum { LEAST_WIDTH = 6, PICTURES_FROM = 4, TALLEST = 9 };
  Canvas *canvas = &frame->canvas;
  int count = 0;
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    count += evidence->missed[shape];
  Frame_panel(frame, "shapes");
  Widget_heading(canvas, &area, _("SHAPES IT NEVER FINDS"));
  int rows = count < 3 ? 1 : count <= 12 ? 2 : 3;
  int columns = min_int((count + rows - 1) / rows, area.width / LEAST_WIDTH);
  rows = (count + columns - 1) / columns;
  /* A slot has a picture, its name, and a blank row to part it from the next. */
  int height = clamp_int((area.height + 1) / rows, 1, TALLEST);
  int width = min_int(area.width / columns, max_int(2 * height, LEAST_WIDTH));
  bool has_pictures = height >= (Canvas_has_pixels(canvas) ? PICTURES_FROM : PIECE_CELLS + 2);
  height = has_pictures ? height : 1;
  area = Rect_centre(area, columns * width, rows * height - has_pictures);
  for (int shape = 0, place = 0; shape < SHAPE_COUNT; shape++) {
    if (!evidence->missed[shape])
      continue;
    Rect slot = {area.x + place % columns * width, area.y + place / columns * height, width - 1,
                 height - has_pictures};
    Text_centre(canvas, Rect_cut_bottom(&slot, 1), ROLE_STRONG, SHAPES[shape].name);
    if (has_pictures)
      PieceCard_shape(canvas, slot, shape, ROLE_FAILURE, PIECE_CELLS);
    place++;
  }
}

static void draw_failing_grid(Frame *frame, Rect area, const Report *report, int step) {
  (void)step;
  enum { GAP_WIDTH = 2, SHAPES_FROM = 56 };
  const GridEvidence *evidence = &report->on_grid;
  bool has_counted = evidence->counted_count > 0;
  if (has_counted || (evidence->is_about_shapes && area.width >= SHAPES_FROM)) {
    Rect own = Rect_cut_right(&area, (area.width - GAP_WIDTH) / 2);
    Rect_cut_right(&area, GAP_WIDTH);
    (has_counted ? draw_counted : draw_missed_shapes)(frame, own, evidence);
  }
  draw_grid(frame, area, PHRASE(_("THE BEST PIECE: %s"), SHAPES[evidence->best.shape].name),
            (GridPicture){.grid = &evidence->grid,
                          .best = &evidence->best,
                          .focus = Placement_cell(&evidence->best, 1)});
}

/* A board: the program's answer, replayed beside a shortest one. */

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

static void draw_failing_board(Frame *frame, Rect area, const Report *report, int step) {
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
  Buffer input = {0};
  Notation_board(&evidence->board, &input);
  Widget_heading(&frame->canvas, &area, PHRASE(_("A RIGHT ANSWER TO %s"), Buffer_text(&input)));
  Buffer_free(&input);
  draw_replay(frame, area, &evidence->board, &evidence->shortest, -1, step);
}

int FailingCase_length(const Report *report) {
  return max_int(report->on_board.made.length, report->on_board.shortest.length);
}

void FailingCase_draw(Frame *frame, Rect area, const Problem *problem, const Report *report,
                      int step) {
  static const struct {
    const PuzzleType *puzzle;
    void (*draw)(Frame *frame, Rect area, const Report *report, int step);
  } pictures[] = {{&TETROMINO_PUZZLE, draw_failing_grid}, {&KLIZA_PUZZLE, draw_failing_board}};
  for (int i = 0; i < LENGTH(pictures); i++)
    if (pictures[i].puzzle == problem->puzzle)
      pictures[i].draw(frame, area, report, step);
}
