#include "modes/kliza/draw/bfs_tree.h"

#include "gfx/widgets.h"
#include "kliza/trace/family.h"
#include "modes/kliza/draw/bfs_card.h"
#include "modes/kliza/draw/board_picture.h"

enum { LEAST_LEVELS = 3, LEAST_COLUMNS = 5, MOST_LINK_ROWS = 3 };

typedef struct {
  const BfsMoment *shown;
  Canvas *canvas;
  Family family;
  bool chips; /* too small for boards, so each is only the slide that led to it */
  Rect card;  /* its size */
  Rect area;  /* of the cards */
  Spot pitch;
  bool lit[FAMILY_MOST]; /* on the way from the start to the focus */
} Tree;

static Rect card_of(const Tree *tree, int index) {
  const Member *member = &tree->family.members[index];
  return (Rect){tree->area.x + member->middle * tree->pitch.column / 2 - tree->card.width / 2,
                tree->area.y + member->level * tree->pitch.row, tree->card.width,
                tree->card.height};
}

static int middle_of(const Tree *tree, int index) {
  return card_of(tree, index).x + tree->card.width / 2;
}

static bool is_traced(const BfsMoment *shown, int visit) {
  const BoardTrace *run = shown->run;
  const Visit *own = &run->visits[visit];
  int moves = own->from_goal ? run->path.length - own->depth : own->depth;
  return TraceStep_has_found(&shown->moment) && moves <= run->path.length &&
         moves >= run->path.length - shown->moment.traced && run->route[moves] == visit;
}

static CardState state_of(const BfsMoment *shown, const Member *member) {
  const Visit *visit = &shown->run->visits[member->visit];
  if (member->skipped)
    return CARD_REPEAT;
  if (is_traced(shown, member->visit))
    return CARD_ROUTE;
  if (member->visit == shown->moment.visit && shown->moment.pops > 0)
    return CARD_CURRENT;
  if (visit->first != member->visit && shown->run->method == METHOD_NO_SEEN)
    return CARD_REPEAT;
  if (TraceStep_is_waiting(shown->run, &shown->moment, member->visit))
    return CARD_WAITING;
  return visit->from_goal ? CARD_FAR_SIDE : CARD_EXPANDED;
}

/* The sides by which the line from a parent at `from` to a child at `to` leaves column x. */
static int sides_of_link(int x, int from, int to) {
  if (x < min_int(from, to) || x > max_int(from, to))
    return 0;
  return (x == from ? LINE_UP : 0) | (x == to ? LINE_DOWN : 0) |
         (x > min_int(from, to) ? LINE_LEFT : 0) | (x < max_int(from, to) ? LINE_RIGHT : 0);
}

static void draw_links(const Tree *tree, int parent) {
  const Family *family = &tree->family;
  int children[MOVE_COUNT];
  int count = 0;
  for (int i = parent + 1; i < family->count && count < MOVE_COUNT; i++)
    if (family->members[i].parent == parent && family->members[i].present)
      children[count++] = i;
  if (count == 0)
    return;
  int from = middle_of(tree, parent);
  int top = card_of(tree, parent).y + tree->card.height;
  int end = card_of(tree, children[0]).y;
  int fork = (top + end - 1) / 2;
  for (int x = min_int(from, middle_of(tree, children[0]));
       x <= max_int(from, middle_of(tree, children[count - 1])); x++) {
    int sides = 0;
    bool lit = false;
    for (int i = 0; i < count; i++) {
      int own = sides_of_link(x, from, middle_of(tree, children[i]));
      sides |= own;
      lit |= own && tree->lit[children[i]];
    }
    for (int y = top; y < end; y++)
      if (y == fork || sides & (y < fork ? LINE_UP : LINE_DOWN))
        Canvas_put(
            tree->canvas, x, y,
            Glyph_line(lit ? LINE_HEAVY : LINE_LIGHT, y == fork ? sides : LINE_UP | LINE_DOWN),
            lit ? ROLE_MOVING : ROLE_RULE);
  }
}

/* A dotted arrow to the earlier copy. It runs up beside that, and behind any board in between. */
static void point_back(const Tree *tree, int repeat, int original) {
  Rect from = card_of(tree, repeat);
  Rect to = card_of(tree, original);
  bool from_left = from.x < to.x;
  int tip = from_left ? to.x - 1 : to.x + to.width;
  int y = from.y + from.height / 2;
  for (int x = min_int(tip, from.x); x <= max_int(tip, from.x); x++)
    Canvas_put(tree->canvas, x, y, U'•', ROLE_BAD);
  for (int last = to.y + to.height / 2; y != last; y += y < last ? 1 : -1)
    Canvas_put(tree->canvas, tip, y, U'•', ROLE_BAD);
  Canvas_put(tree->canvas, tip, y, from_left ? U'→' : U'←', ROLE_BAD);
}

static void draw_member(const Tree *tree, int index) {
  const BfsMoment *shown = tree->shown;
  const Member *member = &tree->family.members[index];
  CardState state = state_of(shown, member);
  Rect card = card_of(tree, index);
  Board board;
  BoardTrace_board(shown->run, member->visit, &board);
  if (!tree->chips) {
    BfsCard_draw(shown, card, &board, -1, state);
    return;
  }
  Canvas_fill(tree->canvas, card, BfsCard_fill(state));
  if (!member->skipped && shown->run->visits[member->visit].parent < 0)
    Text_centre(tree->canvas, card, ROLE_PLAIN, member->visit == 0 ? "●" : "◆");
  else
    Text_centre(tree->canvas, card, ROLE_PLAIN,
                PHRASE("%d%s", board.tiles[Board_target(&board, Move_opposite(member->move))],
                       state == CARD_REPEAT ? "×" : Move_arrow(member->move)));
}

static void light_spine(Tree *tree) {
  const Family *family = &tree->family;
  int focus = TraceStep_focus(tree->shown->run, &tree->shown->moment);
  for (int i = family->count - 1; i >= 0; i--) {
    const Member *member = &family->members[i];
    tree->lit[i] |=
        !member->skipped && (member->visit == focus || is_traced(tree->shown, member->visit));
    if (tree->lit[i] && member->parent >= 0)
      tree->lit[member->parent] = true;
  }
}

static void draw_repeat(const Tree *tree) {
  const Family *family = &tree->family;
  int repeat = family->repeat;
  /* A slide back has no card of its own, so its arrow starts at the board that slid. */
  for (int i = 0; i < family->count && repeat < 0; i++)
    if (family->members[i].visit == tree->shown->moment.visit && !family->members[i].skipped)
      repeat = i;
  if (repeat >= 0 && family->original >= 0)
    point_back(tree, repeat, family->original);
}

void BfsTree_draw(const BfsMoment *shown, Rect area) {
  Tree tree = {.shown = shown,
               .canvas = &shown->frame->canvas,
               .card = BoardPicture_miniature_size(shown->start)};
  Rect clip = Canvas_clip(tree.canvas, area);
  Rect margin = Rect_cut_left(&area, 3 + Format_digits(shown->run->level_count));
  tree.chips = area.height + 1 < LEAST_LEVELS * (tree.card.height + 1) ||
               area.width < LEAST_COLUMNS * (tree.card.width + 1);
  if (tree.chips)
    tree.card = (Rect){0, 0, Format_digits(Board_cells(shown->start) - 1) + 2, 1};
  Family *family = &tree.family;
  Family_gather(family, shown->run, &shown->moment, area.width / (tree.card.width + 1),
                max_int((area.height + 1) / (tree.card.height + 1), 2));
  tree.pitch =
      (Spot){tree.card.height + clamp_int((area.height - family->levels * tree.card.height) /
                                              max_int(family->levels - 1, 1),
                                          1, MOST_LINK_ROWS),
             clamp_int(area.width / family->columns, tree.card.width + 1, 2 * tree.card.width + 2)};
  tree.area = Rect_centre(area, family->columns * tree.pitch.column,
                          (family->levels - 1) * tree.pitch.row + tree.card.height);
  for (int level = 0; level < family->levels; level++)
    Text_left(tree.canvas,
              (Rect){margin.x, tree.area.y + level * tree.pitch.row + tree.card.height / 2,
                     margin.width, 1},
              ROLE_FAINT, PHRASE("d=%d", family->top_depth + level));
  light_spine(&tree);
  for (int i = 0; i < family->count; i++)
    draw_links(&tree, i);
  draw_repeat(&tree);
  for (int i = 0; i < family->count; i++)
    if (family->members[i].present)
      draw_member(&tree, i);
  tree.canvas->clip = clip;
}
