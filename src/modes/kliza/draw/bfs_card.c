#include "modes/kliza/draw/bfs_card.h"

#include "gfx/widgets.h"
#include "modes/kliza/draw/board_picture.h"

Role BfsCard_fill(CardState state) {
  static const Role fills[] = {[CARD_UNTRIED] = ROLE_PLAIN,
                               [CARD_WAITING] = ROLE_PATH,
                               [CARD_CURRENT] = ROLE_PATH_HEAD,
                               [CARD_EXPANDED] = ROLE_SEARCHED,
                               [CARD_FAR_SIDE] = ROLE_FAR_SIDE + HEAT_LEVELS - 1,
                               [CARD_REPEAT] = ROLE_STALE,
                               [CARD_ROUTE] = ROLE_ROUTE,
                               [CARD_START] = ROLE_START,
                               [CARD_GOAL] = ROLE_BEST};
  return fills[state];
}

/* Without colour, the fills only tell what waits from what does not, so the edges say the rest. */
static void draw_miniature(Canvas *canvas, Rect area, const BoardPicture *picture,
                           CardState state) {
  Rect size = BoardPicture_miniature_size(picture->board);
  Rect used = Rect_overlap(Rect_centre(area, size.width, size.height), canvas->clip);
  BoardPicture_miniature(canvas, area, picture);
  for (int y = used.y; y < used.y + used.height; y++) {
    for (int x = used.x; x < used.x + used.width; x++) {
      uint32_t code = Canvas_cell(canvas, x, y)->code;
      bool edge = x == used.x || x == used.x + size.width - 1;
      if (edge && !canvas->colour)
        code = state == CARD_REPEAT ? U'×' : state == CARD_CURRENT ? U'┃' : code;
      Canvas_put(canvas, x, y, code, BfsCard_fill(state));
    }
  }
}

void BfsCard_draw(const BfsMoment *shown, Rect area, const Board *board, int lit, CardState state) {
  Canvas *canvas = &shown->frame->canvas;
  Rect size = BoardPicture_miniature_size(board);
  bool small = area.height < 2 * board->rows || area.width < 2 * size.width - board->columns;
  Rect inside =
      small ? Rect_centre(area, size.width, size.height) : Rect_inset(area, 1 + area.width / 14, 0);
  BoardPicture picture = BoardPicture_of(board, shown->goal);
  picture.lit = small || state == CARD_REPEAT ? -1 : lit;
  picture.faded = small || state == CARD_REPEAT;
  if (state == CARD_UNTRIED)
    Widget_box(canvas, inside, LINE_LIGHT, ROLE_RULE);
  else if (small)
    draw_miniature(canvas, area, &picture, state);
  else
    BoardPicture_draw(shown->frame, inside, &picture);
}
