/* Thirty-six leaves will not go side by side with their sums, so each call at depth 3 has a column,
 * and its leaves hang below it. Where even those are too many, only the live branch is unfolded. */
#include "modes/tetromino/draw/tree_picture.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"

enum { TWIG_DEPTH = PIECE_CELLS - 1, MOST_LEAVES = WAY_COUNT - 1, USUAL_COLUMNS = 12 };

/* From the smallest up. */
static const struct Scale {
  int trunk;  /* rows from the root to its children */
  int drop;   /* and from those to theirs */
  int pixels; /* along a cell of a leaf's picture; 0 for none */
  int leaf;   /* rows for a leaf */
  int column; /* the least width */
} SCALES[] = {{1, 1, 0, 1, 0}, {2, 2, 0, 1, 0}, {1, 2, 1, 3, 6}, {2, 2, 1, 3, 6}, {2, 2, 1, 4, 6},
              {3, 3, 1, 4, 6}, {2, 2, 2, 5, 9}, {3, 3, 2, 6, 9}, {4, 4, 2, 6, 9}, {4, 4, 3, 8, 13}};

typedef struct {
  const TreePicture *picture;
  struct Scale scale;
  int unfolded; /* the only call at depth 2 whose children are shown, or -1 for all */
  int column;
  int top;
  int rail; /* from a column's middle to the line that its leaves hang on */
  int x[TREE_MOST_CALLS];
} Plan;

static int height_of(struct Scale scale) {
  return scale.trunk + scale.drop + 1 + MOST_LEAVES * scale.leaf;
}

static struct Scale scale_for(int column, int height) {
  int i = LENGTH(SCALES) - 1;
  while (i > 0 && (SCALES[i].column > column || height_of(SCALES[i]) > height))
    i--;
  return SCALES[i];
}

int TreePicture_height(int width, int most) {
  return height_of(scale_for(width / USUAL_COLUMNS, most));
}

static bool is_shown(const Plan *plan, int index) {
  const TreeCall *calls = plan->picture->step->tree.calls;
  while (calls[index].depth > TWIG_DEPTH)
    index = calls[index].parent;
  return calls[index].depth < TWIG_DEPTH || plan->unfolded < 0 ||
         calls[index].parent == plan->unfolded;
}

static bool has_column(const Plan *plan, int index) {
  const CallTree *tree = &plan->picture->step->tree;
  int depth = tree->calls[index].depth;
  if (depth >= TWIG_DEPTH)
    return depth == TWIG_DEPTH && is_shown(plan, index);
  return index + 1 == tree->count || tree->calls[index + 1].parent != index ||
         !is_shown(plan, index + 1);
}

static int count_columns(const Plan *plan) {
  int count = 0;
  for (int i = 0; i < plan->picture->step->tree.count; i++)
    count += has_column(plan, i);
  return max_int(count, 1);
}

static int latest_branch(const CallTree *tree) {
  int latest = 1;
  for (int i = 1; i < tree->count; i++)
    if (tree->calls[i].depth == 2 && tree->calls[i].state != CALL_TO_COME)
      latest = i;
  return latest;
}

static void place_calls(Plan *plan, Rect area) {
  const CallTree *tree = &plan->picture->step->tree;
  const Analysis *analysis = plan->picture->analysis;
  int needed = 2 + max_int(Format_digits(PIECE_CELLS * analysis->smallest),
                           Format_digits(PIECE_CELLS * analysis->largest));
  plan->scale = scale_for(area.width / USUAL_COLUMNS, area.height);
  if (area.width / count_columns(plan) < max_int(needed, plan->scale.column))
    plan->unfolded = latest_branch(tree);
  int columns = count_columns(plan);
  plan->column = min_int(area.width / columns, max_int(area.width / 9, needed + 2));
  plan->top = Rect_centre(area, area.width, height_of(plan->scale)).y;
  int x = Rect_centre(area, columns * plan->column, 1).x + plan->column / 2;
  plan->rail = min_int(plan->column / 2, max_int(needed, PIECE_CELLS * plan->scale.pixels) / 2 + 1);
  for (int i = 0; i < tree->count; i++) {
    plan->x[i] = tree->calls[i].depth == PIECE_CELLS ? plan->x[tree->calls[i].parent] : x;
    x += has_column(plan, i) ? plan->column : 0;
  }
  /* A parent stands midway between its first child, which follows it, and its last. */
  for (int depth = TWIG_DEPTH; depth > 1; depth--)
    for (int i = 0; i < tree->count; i++)
      if (tree->calls[i].depth == depth && is_shown(plan, i))
        plan->x[tree->calls[i].parent] = (plan->x[tree->calls[i].parent + 1] + plan->x[i]) / 2;
}

static int row_of(const Plan *plan, const TreeCall *call) {
  return plan->top + (call->depth > 1) * plan->scale.trunk + (call->depth > 2) * plan->scale.drop;
}

static bool is_live(const TreePicture *picture, int index) {
  return picture->step->tree.calls[index].state == CALL_OPEN;
}

static bool is_drawn(const Plan *plan, int index) {
  return plan->picture->step->tree.calls[index].state != CALL_CUT_OFF && is_shown(plan, index);
}

static void put_line(const Plan *plan, int x, int y, int sides, bool live) {
  Canvas_put(plan->picture->canvas, x, y, Glyph_line(live ? LINE_HEAVY : LINE_LIGHT, sides),
             live ? ROLE_MOVING : ROLE_RULE);
}

/* Along the parent's row, then down to each child. */
static void draw_branches(const Plan *plan, int parent, Rect area) {
  const CallTree *tree = &plan->picture->step->tree;
  int from = plan->x[parent];
  int y = row_of(plan, &tree->calls[parent]);
  for (int x = area.x; x < area.x + area.width; x++) {
    int sides = 0;
    bool live = false;
    for (int i = parent + 1; i < tree->count; i++) {
      int to = plan->x[i];
      if (tree->calls[i].parent != parent || x < min_int(from, to) || x > max_int(from, to) ||
          !is_drawn(plan, i))
        continue;
      sides |= (x > min_int(from, to) ? LINE_LEFT : 0) | (x < max_int(from, to) ? LINE_RIGHT : 0) |
               (x == to ? LINE_DOWN : 0);
      live |= is_live(plan->picture, i);
      for (int below = y + 1; x == to && below < row_of(plan, &tree->calls[i]); below++)
        put_line(plan, x, below, LINE_UP | LINE_DOWN, is_live(plan->picture, i));
    }
    if (sides)
      put_line(plan, x, y, sides, live);
  }
}

/* Down the left of the column, then across to each leaf's sum. The leaves follow their parent. */
static void draw_rail(const Plan *plan, int parent) {
  const CallTree *tree = &plan->picture->step->tree;
  int count = 0;
  int live = -1;
  for (int i = parent + 1; i < tree->count && tree->calls[i].parent == parent && is_drawn(plan, i);
       i++) {
    count++;
    live = is_live(plan->picture, i) ? count * plan->scale.leaf : live;
  }
  int top = row_of(plan, &tree->calls[parent]);
  int last = count * plan->scale.leaf;
  for (int down = 0; count > 0 && down <= last; down++) {
    bool turns = down % plan->scale.leaf == 0;
    put_line(plan, plan->x[parent] - plan->rail, top + down,
             (down > 0 ? LINE_UP : 0) | (down < last ? LINE_DOWN : 0) | (turns ? LINE_RIGHT : 0),
             down <= live);
    for (int left = 0; turns && left < plan->rail; left++)
      put_line(plan, plan->x[parent] - left, top + down, LINE_LEFT | LINE_RIGHT,
               down == live || (down == 0 && live > 0));
  }
}

static void draw_links(const Plan *plan, Rect area) {
  for (int i = 0; i < plan->picture->step->tree.count; i++) {
    if (plan->picture->step->tree.calls[i].depth < TWIG_DEPTH)
      draw_branches(plan, i, area);
    else if (plan->picture->step->tree.calls[i].depth == TWIG_DEPTH)
      draw_rail(plan, i);
  }
}

static Role role_of_piece(const TreePicture *picture, const Placement *piece) {
  Placement best;
  return CellSum_is_tetromino(&picture->step->best, &best) && Placement_same_cells(piece, &best)
             ? ROLE_BEST
             : ROLE_SEARCHED;
}

static Role role_of_call(const TreePicture *picture, const TreeCall *call) {
  switch (call->state) {
  case CALL_OPEN: return call->depth == picture->step->depth ? ROLE_PATH_HEAD : ROLE_PATH;
  case CALL_PRUNED: return ROLE_STALE;
  case CALL_FINISHED:
    return call->depth == PIECE_CELLS ? role_of_piece(picture, &call->piece) : ROLE_SEARCHED;
  default: return ROLE_UNTRIED;
  }
}

/* The mark and the sum, or as much of them as fits whole. */
static void draw_chip(Canvas *canvas, Rect room, Role role, const char *mark, int32_t sum) {
  Phrase text = sum == NO_SUM ? Format_phrase("%s", mark) : Format_phrase("%s%d", mark, sum);
  if (Utf8_width(text.text) > room.width)
    text = Format_digits(sum) <= room.width ? Format_phrase("%d", sum) : Format_phrase("%s", mark);
  if (Utf8_width(text.text) + 2 <= room.width)
    text = Format_phrase(" %s ", text.text);
  Text_centre(canvas, room, role, text.text);
}

static void draw_call(const Plan *plan, const TreeCall *call, Rect room) {
  static const char *const arrows[WAY_COUNT] = {"↑", "←", "→", "↓"};
  Role role = role_of_call(plan->picture, call);
  const char *mark = call->state == CALL_PRUNED ? "×"
                     : role == ROLE_BEST        ? "◆"
                     : call->parent < 0         ? "●"
                     : call->stays              ? "Y"
                                                : arrows[call->way];
  draw_chip(plan->picture->canvas, room, role, mark,
            call->state == CALL_TO_COME ? NO_SUM : call->sum);
}

/* The piece stands on its sum, which takes the last row. */
static void draw_piece(Canvas *canvas, Rect area, int pixels, const Placement *piece, Role role,
                       const char *label) {
  const Shape *shape = &SHAPES[piece->shape];
  Rect line = Rect_cut_bottom(&area, 1);
  int x = Rect_centre(area, shape->columns * pixels, 1).x;
  int y = 2 * line.y - shape->rows * pixels;
  for (int i = 0; i < PIECE_CELLS; i++)
    Canvas_fill_pixels(canvas,
                       (Rect){x + shape->cells[i].column * pixels, y + shape->cells[i].row * pixels,
                              pixels, pixels},
                       role);
  Text_centre(canvas, line,
              role == ROLE_BEST                                ? ROLE_SOUGHT
              : role == ROLE_PATH_HEAD || role == ROLE_T_CHECK ? ROLE_MOVING
              : role == ROLE_UNTRIED                           ? ROLE_FAINT
                                                               : ROLE_PLAIN,
              Utf8_width(label) <= line.width ? label : "");
}

static void draw_leaf(const Plan *plan, const TreeCall *call, Rect area) {
  Canvas *canvas = plan->picture->canvas;
  if (plan->scale.pixels > 0 && Canvas_has_pixels(canvas))
    draw_piece(canvas, area, plan->scale.pixels, &call->piece, role_of_call(plan->picture, call),
               call->state == CALL_TO_COME ? "?" : PHRASE("%d", call->sum));
  else
    draw_call(plan, call, Rect_cut_bottom(&area, 1));
}

void TreePicture_draw_calls(const TreePicture *picture, Rect area) {
  Plan plan = {.picture = picture, .unfolded = -1};
  place_calls(&plan, area);
  draw_links(&plan, area);
  for (int i = 0; i < picture->step->tree.count; i++) {
    const TreeCall *call = &picture->step->tree.calls[i];
    if (!is_drawn(&plan, i))
      continue;
    int width = call->parent < 0 ? area.width / 2 : plan.column - 1;
    Rect room = {plan.x[i] - (width - 1) / 2, row_of(&plan, call), width, 1};
    if (call->depth < PIECE_CELLS) {
      draw_call(&plan, call, room);
      continue;
    }
    room.y += 1 + (i - call->parent - 1) * plan.scale.leaf;
    room.height = plan.scale.leaf;
    draw_leaf(&plan, call, room);
  }
  if (picture->step->tree.count == 1 && picture->step->rules == RULES_NEVER_UNMARK) {
    const char *why = _("No tree grows here: every neighbour is still marked.");
    Rect_cut_top(&area, plan.top - area.y + 2);
    area = Rect_centre(Rect_cut_top(&area, 2), Utf8_width(why), 2);
    Text_wrap(picture->canvas, &area, ROLE_WARNING, why);
  }
}

static void draw_t(const TreePicture *picture, Rect area, int index) {
  const Placement *piece = &picture->step->tree.ts[index];
  bool tried = index < picture->step->tree.ts_tried;
  bool live = picture->step->kind == STEP_T && index == picture->step->tree.ts_tried - 1;
  Role role = live                            ? ROLE_T_CHECK
              : tried && piece->sum != NO_SUM ? role_of_piece(picture, piece)
                                              : ROLE_UNTRIED;
  Phrase label = !tried                 ? Format_phrase("?")
                 : piece->sum == NO_SUM ? Format_phrase("×")
                                        : Format_phrase("%d", piece->sum);
  int pixels = min_int(min_int((area.width - 1) / 3, 2 * (area.height - 1) / 3), 3);
  if (pixels > 0 && Canvas_has_pixels(picture->canvas)) {
    draw_piece(picture->canvas, Rect_cut_top(&area, (3 * pixels + 1) / 2 + 1), pixels, piece, role,
               label.text);
    return;
  }
  static const char *const marks[T_COUNT] = {"┬", "┤", "┴", "├"};
  draw_chip(picture->canvas, Rect_cut_top(&area, 1), role,
            tried && piece->sum == NO_SUM ? "×"
            : picture->canvas->ascii      ? "T"
                                          : marks[index],
            tried ? piece->sum : NO_SUM);
}

void TreePicture_draw_ts(const TreePicture *picture, Rect area) {
  Canvas *canvas = picture->canvas;
  if (picture->step->tree.t_count == 0) {
    Text_wrap(canvas, &area, ROLE_WARNING,
              picture->step->rules == RULES_BRANCH ? _("No T check: the forks make the Ts.")
                                                   : _("No T check: no T is ever tried."));
    return;
  }
  if (area.height > 1)
    Widget_heading(canvas, &area, _("THE FOUR Ts"));
  else
    Text_span(canvas, &area, ROLE_FAINT, "T: ");
  int width = area.width / T_COUNT;
  for (int i = 0; i < picture->step->tree.t_count; i++)
    draw_t(picture, Rect_cut_left(&area, width), i);
}
