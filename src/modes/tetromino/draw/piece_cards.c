#include "modes/tetromino/draw/piece_cards.h"

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"

static Rect draw_shape(Canvas *canvas, Rect area, int shape, Role role, int scale) {
  const Shape *form = &SHAPES[shape];
  bool pixels = Canvas_has_pixels(canvas);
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
                 canvas->colour         ? ' '
                 : role == ROLE_UNTRIED ? U'░'
                                        : '#',
                 role);
  }
  canvas->clip = clip;
  return cell;
}

Rect PieceCard_shape(Canvas *canvas, Rect area, int shape, Role role, int span) {
  /* Only the upright I is four cells tall, and it alone shrinks where there is room for three. */
  int scale = max_int(
      min_int(area.width / span, 2 * area.height / max_int(SHAPES[shape].rows, min_int(span, 3))),
      1);
  return draw_shape(canvas, area, shape, role, min_int(scale, max_int(2 * area.height / span, 2)));
}

Phrase PieceCard_terms(const Grid *grid, const Placement *placement) {
  CellSum sum = CellSum_of(placement);
  return PieceCard_terms_of(grid, &sum);
}

Phrase PieceCard_terms_of(const Grid *grid, const CellSum *sum) {
  Phrase terms = {""};
  for (int i = 0; i < sum->count; i++) {
    int value = *Grid_cell(grid, sum->cells[i]);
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

static void draw_five(Canvas *canvas, Rect area, bool in_colour) {
  static const char *const names[] = {"I0", "O", "L90", "S0", "T0"};
  enum { TWO_ROWS_FROM = 7, ON_TOP = 2, CELLS_IN_ONE_ROW = 19, CELLS_IN_TWO = 12 };
  bool folded = area.height >= TWO_ROWS_FROM;
  int scale = folded ? min_int(area.width / CELLS_IN_TWO, (area.height - 1) / 2)
                     : min_int(area.width / CELLS_IN_ONE_ROW, area.height);
  area = Rect_centre(area, area.width, folded ? 2 * scale + 1 : scale);
  for (int first = 0, end = 0; first < LENGTH(names); first = end) {
    end = folded && first == 0 ? ON_TOP : LENGTH(names);
    int cells = -1;
    for (int i = first; i < end; i++)
      cells += SHAPES[Shape_named(names[i])].columns + 1;
    Rect row = Rect_centre(Rect_cut_top(&area, scale), cells * scale, scale);
    Rect_cut_top(&area, 1);
    for (int i = first; i < end; i++) {
      int shape = Shape_named(names[i]);
      draw_shape(canvas, Rect_cut_left(&row, SHAPES[shape].columns * scale), shape,
                 in_colour ? Shape_role(shape) : ROLE_UNTRIED, scale);
      Rect_cut_left(&row, scale);
    }
  }
}

static void draw_card(Canvas *canvas, Rect card, const Grid *grid, const Placement *placement,
                      Role role) {
  enum { LARGE_FROM = 6, ROOMY_FROM = 9, ICON_FROM_WIDTH = 34 };
  int height = card.height;
  Phrase terms = PieceCard_terms(grid, placement);
  if (height >= LARGE_FROM) {
    Rect top = Rect_cut_top(&card, height - 2 - (height > LARGE_FROM) - (height >= ROOMY_FROM));
    PieceCard_shape(canvas, Rect_cut_left(&top, min_int(2 * top.height + 2, top.width / 3)),
                    placement->shape, role, PIECE_CELLS);
    Banner_or_text(canvas, top, role == ROLE_BEST ? ROLE_SOUGHT : ROLE_STRONG,
                   PHRASE("%d", placement->sum), 3);
    Rect_cut_top(&card, height >= ROOMY_FROM);
    Rect_cut_bottom(&card, 1);
  } else if (card.width >= ICON_FROM_WIDTH && height >= 2) {
    Rect icon = Rect_cut_left(&card, 6);
    if (Canvas_has_pixels(canvas))
      PieceCard_shape(canvas, Rect_cut_top(&icon, 2), placement->shape, role, PIECE_CELLS);
  }
  Rect line = Rect_cut_top(&card, 1);
  Text_span(canvas, &line, role, PHRASE(" %s ", SHAPES[placement->shape].name));
  if (height < LARGE_FROM)
    Text_span(canvas, &line, ROLE_STRONG, PHRASE(" %d", placement->sum));
  terms = Format_phrase(height < LARGE_FROM ? " = %s" : " %s", terms.text);
  if (Text_height(terms.text, line.width) == 1)
    Text_span(canvas, &line, ROLE_PLAIN, terms.text);
  Text_wrap(canvas, &card, ROLE_FAINT, PieceCard_cells(placement).text);
}

void PieceCard_draw(Canvas *canvas, const Grid *grid, Rect *area, const char *title,
                    const Placement *placement, int height) {
  Rect card = Rect_cut_top(area, height);
  Widget_heading(canvas, &card, title);
  if (placement) {
    draw_card(canvas, card, grid, placement, ROLE_BEST);
    return;
  }
  Text_line(canvas, &card, ROLE_FAINT, _("nothing scored yet"));
  if (card.height > 2)
    draw_five(canvas, card, false);
}

void PieceCard_question(Canvas *canvas, Rect area, const Grid *grid, const Placement *example) {
  enum { LEAST_CARD = 3, LARGE_CARD = 7, LARGE_CARD_FROM = 16, TALLEST = 30 };
  area = Rect_centre(area, area.width, TALLEST);
  Rect card = Rect_cut_bottom(
      &area, area.height < LARGE_CARD_FROM ? LEAST_CARD : max_int(LARGE_CARD, area.height * 2 / 5));
  Widget_heading(canvas, &area, _("FOUR JOINED CELLS"));
  Rect_cut_bottom(&area, 1);
  Text_centre(canvas, Rect_cut_bottom(&area, 1), ROLE_FAINT, _("turned or flipped any way"));
  draw_five(canvas, area, true);
  Widget_heading(canvas, &card, _("ONE SUM. IS THERE A LARGER?"));
  draw_card(canvas, card, grid, example, Shape_role(example->shape));
}
