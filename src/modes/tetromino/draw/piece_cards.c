#include "modes/tetromino/draw/piece_cards.h"

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"

Rect PieceCard_shape(Canvas *canvas, Rect area, int shape, Role role, int span) {
  const Shape *form = &SHAPES[shape];
  bool pixels = Canvas_has_pixels(canvas);
  /* Only the upright I is four cells tall, and it alone shrinks where there is room for three. */
  int scale = max_int(
      min_int(area.width / span, 2 * area.height / max_int(form->rows, min_int(span, 3))), 1);
  scale = min_int(scale, max_int(2 * area.height / span, 2));
  if (!pixels)
    scale = max_int(scale / 2 * 2, 2);
  Rect whole = Rect_centre(area, form->columns * scale, (form->rows * scale + 1) / 2);
  Rect clip = Canvas_clip(canvas, area);
  Rect cell = {0};
  for (int i = PIECE_CELLS - 1; i >= 0; i--) {
    Rect block = {whole.x + form->cells[i].column * scale, 2 * whole.y + form->cells[i].row * scale,
                  scale, scale};
    cell = (Rect){block.x, block.y / 2, scale, scale / 2};
    if (pixels)
      Canvas_fill_pixels(canvas, block, role);
    for (int y = 0; !pixels && y < cell.height; y++)
      Widget_run(canvas, (Rect){cell.x, cell.y + y, scale, 1},
                 canvas->colour       ? ' '
                 : role == ROLE_UNLIT ? U'░'
                                      : '#',
                 role);
  }
  canvas->clip = clip;
  return cell;
}

Phrase PieceCard_terms(const Grid *grid, const Placement *placement) {
  Phrase terms = {""};
  for (int i = 0; i < PIECE_CELLS; i++) {
    int value = *Grid_cell(grid, Placement_cell(placement, i));
    terms = i == 0 ? Format_phrase("%d", value)
                   : Format_phrase("%s %c %d", terms.text, value < 0 ? '-' : '+',
                                   value < 0 ? -value : value);
  }
  return terms;
}

Phrase PieceCard_sum(const Grid *grid, const Placement *placement) {
  return Format_phrase("%s: %s = %d", SHAPES[placement->shape].name,
                       PieceCard_terms(grid, placement).text, placement->sum);
}

Phrase PieceCard_cells(const Placement *placement) {
  Phrase cells = {""};
  for (int i = 0; i < PIECE_CELLS; i++)
    cells = Format_phrase("%s%s(%d,%d)", cells.text, i ? " " : "", Placement_cell(placement, i).row,
                          Placement_cell(placement, i).column);
  return cells;
}

void PieceCard_draw(const App *app, Frame *frame, Rect *area, const char *title,
                    const Placement *placement, int height) {
  Canvas *canvas = &frame->canvas;
  Rect card = Rect_cut_top(area, height);
  Widget_heading(canvas, &card, title);
  if (!placement) {
    Text_line(canvas, &card, ROLE_FAINT, _("nothing scored yet"));
    return;
  }
  Role role = ROLE_BEST;
  if (card.height >= 7) {
    Rect top = Rect_cut_top(&card, card.height - 3);
    PieceCard_shape(canvas, Rect_cut_left(&top, 2 * top.height + 2), placement->shape, role,
                    PIECE_CELLS);
    Banner_or_text(canvas, top, ROLE_SOUGHT, PHRASE("%d", placement->sum), 2);
    Rect_cut_top(&card, 1);
  } else if (card.width >= 34 && card.height >= 2) {
    Rect icon = Rect_cut_left(&card, 6);
    if (Canvas_has_pixels(canvas))
      PieceCard_shape(canvas, Rect_cut_top(&icon, 2), placement->shape, role, PIECE_CELLS);
  }
  Rect line = Rect_cut_top(&card, 1);
  Text_span(canvas, &line, role, PHRASE(" %s ", SHAPES[placement->shape].name));
  Text_span(canvas, &line, ROLE_STRONG, PHRASE(" %d", placement->sum));
  Phrase terms =
      Format_phrase(" = %s", PieceCard_terms(&TETROMINO(app)->analysis->grid, placement).text);
  if (Text_height(terms.text, line.width) == 1)
    Text_span(canvas, &line, ROLE_PLAIN, terms.text);
  Text_wrap(canvas, &card, ROLE_FAINT, PieceCard_cells(placement).text);
}
