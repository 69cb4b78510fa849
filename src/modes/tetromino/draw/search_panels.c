#include "modes/tetromino/draw/search_panels.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/tetromino/experiments.h"

enum {
  LINE_LOOP,
  LINE_START,
  LINE_FINISH,
  LINE_T,
  LINE_DFS,
  LINE_SCORE,
  LINE_PRUNE,
  LINE_WAYS,
  LINE_MARK,
  LINE_UNMARK,
  LINE_BRANCH,
  LINE_STAY,
  LINE_UNSTAY,
  CODE_LINES
};

static int current_line(const Search *search) {
  const Call *call =
      &search->stack[search->last == STEP_RETURN ? search->depth : max_int(search->depth - 1, 0)];
  bool stays = !Spot_equal(call->at, call->marked);
  switch (search->last) {
  case STEP_START: return LINE_START;
  case STEP_MARK: return stays ? LINE_STAY : LINE_MARK;
  case STEP_SCORE: return LINE_SCORE;
  case STEP_PRUNE: return LINE_PRUNE;
  case STEP_RETURN: return search->depth == 0 ? LINE_FINISH : stays ? LINE_UNSTAY : LINE_UNMARK;
  case STEP_T: return LINE_T;
  default: return search->last == STEP_READY ? LINE_LOOP : -1;
  }
}

const char *SearchPanel_step_name(const Search *search) {
  static const char *const names[CODE_LINES] = {
      [LINE_LOOP] = "loop",   [LINE_START] = "start", [LINE_FINISH] = "finish", [LINE_T] = "t",
      [LINE_SCORE] = "score", [LINE_MARK] = "mark",   [LINE_UNMARK] = "unmark"};
  int line = current_line(search);
  return line < 0 ? NULL : names[line];
}

static void write_code(const Search *search, const char *lines[CODE_LINES]) {
  static const char *const correct[CODE_LINES] = {
      [LINE_LOOP] = "for each cell c:",
      [LINE_START] = "  mark(c); dfs(c, 1, a[c])",
      [LINE_FINISH] = "  unmark(c)",
      [LINE_T] = "  score the 4 Ts around c",
      [LINE_DFS] = "dfs(c, depth, sum):",
      [LINE_SCORE] = "  if depth == 4: return score(sum)",
      [LINE_WAYS] = "  for free n in ↑ ← → ↓ of c:",
      [LINE_MARK] = "    mark(n); dfs(n,depth+1,sum+a[n])",
      [LINE_UNMARK] = "    unmark(n)",
  };
  for (int i = 0; i < CODE_LINES; i++)
    lines[i] = correct[i];
  if (search->rules == RULES_NO_T || search->rules == RULES_BRANCH)
    lines[LINE_T] = search->rules == RULES_NO_T ? "!  # no T check" : NULL;
  if (search->rules == RULES_PRUNE)
    lines[LINE_PRUNE] = "!  if sum+(4-depth)*max<=best: return";
  if (search->rules == RULES_NEVER_UNMARK) {
    lines[LINE_FINISH] = "!  # no unmark(c)";
    lines[LINE_UNMARK] = "!    # no unmark(n)";
  }
  if (search->rules == RULES_BRANCH) {
    lines[LINE_BRANCH] = "!  if depth == 2, for free n again:";
    lines[LINE_STAY] = "!    mark(n); dfs(c, 3, sum+a[n])";
    lines[LINE_UNSTAY] = "!    unmark(n)";
  }
}

void SearchPanel_live_line(Canvas *canvas, Rect row, const Search *search) {
  const char *lines[CODE_LINES];
  write_code(search, lines);
  int current = current_line(search);
  if (current < 0)
    return;
  Text_span(canvas, &row, ROLE_MOVING, "► ");
  Text_left(canvas, row, lines[current][0] == '!' ? ROLE_WARNING : ROLE_PLAIN,
            lines[current] + strspn(lines[current], "! "));
}

void SearchPanel_best(Canvas *canvas, Rect *row, const Search *search) {
  if (search->best.sum == NO_SUM)
    return;
  Rect_cut_right(row, Text_right(canvas, *row, ROLE_BEST, PHRASE(" %d ", search->best.sum)));
  const char *title = search->last == STEP_DONE ? GridExperiments_final_title(search) : _("BEST");
  Rect_cut_right(row, 1 + Text_right(canvas, *row, ROLE_SOUGHT, PHRASE("%s ", title)));
}

void SearchPanel_stack_line(Canvas *canvas, Rect row, const Search *search) {
  Text_span(
      canvas, &row, ROLE_FAINT,
      PHRASE("%s ", search->last == STEP_T ? _("T CHECK: THE STACK IS EMPTY") : _("CALL STACK")));
  enum { ROOM_FOR_CELLS = 80 };
  bool with_cells = row.width >= ROOM_FOR_CELLS;
  for (int depth = 1; depth <= search->depth; depth++) {
    const Call *call = &search->stack[depth - 1];
    Phrase text =
        with_cells ? Format_phrase(" (%d,%d) %d ", call->marked.row, call->marked.column, call->sum)
                   : Format_phrase(" %d ", call->sum);
    Text_span(canvas, &row, depth == search->depth ? ROLE_PATH_HEAD : ROLE_PATH, text.text);
    Rect_cut_left(&row, 1);
  }
}

void SearchPanel_code(Canvas *canvas, Rect *area, const Search *search, int height) {
  const char *lines[CODE_LINES];
  write_code(search, lines);
  Rect panel = Rect_cut_top(area, height);
  Widget_heading(canvas, &panel, _("CODE"));
  Widget_code(canvas, &panel, lines, CODE_LINES, current_line(search));
}

static const struct {
  const char *mark, *meaning;
  Role role;
} WAY_LOOKS[] = {
    [WAY_NEXT] = {"·", N_("next"), ROLE_FAINT},
    [WAY_BLOCKED] = {"×", N_("blocked"), ROLE_BAD},
    [WAY_INSIDE] = {"●", N_("inside"), ROLE_ACCENT},
    [WAY_DONE] = {"✓", N_("done"), ROLE_GOOD},
};

static void draw_ways(Canvas *canvas, Rect row, const Call *call) {
  for (int way = 0; way < WAY_COUNT; way++)
    Text_centre(canvas, Rect_cut_left(&row, 3), WAY_LOOKS[call->ways[way]].role,
                WAY_LOOKS[call->ways[way]].mark);
}

static void draw_t_phase(Canvas *canvas, Rect panel, const Search *search) {
  bool tall = panel.height >= TALL_STACK_PANEL_HEIGHT;
  Widget_heading(canvas, &panel, _("T CHECK: THE STACK IS EMPTY"));
  for (int i = 0; i < T_COUNT; i++) {
    Rect_cut_top(&panel, tall);
    Rect row = Rect_cut_top(&panel, 1);
    bool current = i == search->t_tried - 1;
    Canvas_fill(canvas, row, current ? ROLE_T_CHECK : ROLE_CARD);
    const char *state = !current ? WAY_LOOKS[i < search->t_tried ? WAY_DONE : WAY_NEXT].mark
                        : search->current.sum == NO_SUM ? _("does not fit")
                                                        : "";
    Text_span(canvas, &row, ROLE_PLAIN,
              PHRASE("%s %-6s%s", current ? "►" : " ", SHAPES[FIRST_T_SHAPE + i].name, state));
    if (current && search->current.sum != NO_SUM)
      Text_span(canvas, &row, ROLE_STRONG, PHRASE("%d", search->current.sum));
  }
}

void SearchPanel_stack(Canvas *canvas, Rect *area, const Search *search, int height) {
  Rect panel = Rect_cut_top(area, height);
  if (search->last == STEP_T) {
    draw_t_phase(canvas, panel, search);
    return;
  }
  Widget_heading(canvas, &panel, _("CALL STACK"));
  for (int depth = panel.height > PIECE_CELLS ? PIECE_CELLS + 1 : PIECE_CELLS; depth >= 1;
       depth--) {
    const Call *call = &search->stack[min_int(depth, PIECE_CELLS) - 1];
    Rect_cut_top(&panel, height >= TALL_STACK_PANEL_HEIGHT && depth < PIECE_CELLS);
    Rect row = Rect_cut_top(&panel, 1);
    Canvas_fill(canvas, row, depth > PIECE_CELLS ? ROLE_PLAIN : ROLE_CARD);
    Rect ways = Rect_cut_right(&row, 3 * WAY_COUNT);
    Rect_cut_right(&row, 1);
    if (depth > PIECE_CELLS) {
      Text_left(canvas, row, ROLE_FAINT, row.width >= 18 ? _("depth, cell") : "");
      Text_right(canvas, row, ROLE_FAINT, _("sum"));
      Text_left(canvas, ways, ROLE_FAINT, " ↑  ←  →  ↓");
      continue;
    }
    /* A call has the colour of its cell on the grid. */
    Text_span(canvas, &row,
              depth > search->depth    ? ROLE_FAINT
              : depth == search->depth ? ROLE_PATH_HEAD
                                       : ROLE_PATH,
              PHRASE("%s %d ", depth == search->depth ? "►" : " ", depth));
    Rect_cut_left(&row, 1);
    if (depth > search->depth)
      continue;
    Rect_cut_right(&row, Text_right(canvas, row, ROLE_STRONG, PHRASE(" %d", call->sum)));
    Text_span(canvas, &row, ROLE_PLAIN, PHRASE("(%d,%d)", call->marked.row, call->marked.column));
    if (!Spot_equal(call->at, call->marked))
      Text_span(canvas, &row, ROLE_WARNING, PHRASE(" c=(%d,%d)", call->at.row, call->at.column));
    if (depth < PIECE_CELLS)
      draw_ways(canvas, ways, call);
    else
      Text_centre(canvas, ways, ROLE_FAINT, _("full"));
  }
  Rect legend = Rect_cut_top(&panel, 1);
  static const WayState order[] = {WAY_DONE, WAY_BLOCKED, WAY_INSIDE, WAY_NEXT};
  for (int i = 0; i < LENGTH(order); i++) {
    Text_span(canvas, &legend, WAY_LOOKS[order[i]].role,
              PHRASE(i ? "  %s" : "%s", WAY_LOOKS[order[i]].mark));
    Text_span(canvas, &legend, ROLE_FAINT, PHRASE(" %s", _(WAY_LOOKS[order[i]].meaning)));
  }
}

void SearchPanel_work(Canvas *canvas, Rect *area, const Search *search, int height) {
  Rect panel = Rect_cut_top(area, height);
  const SearchWork *work = &search->work;
  if (panel.height < 5) {
    Phrase text =
        Format_phrase(_("calls %s  paths %s  Ts %s"), Format_brief(work->calls, 6).text,
                      Format_brief(work->paths, 6).text, Format_brief(work->t_checks, 6).text);
    Text_wrap(canvas, &panel, ROLE_FAINT, text.text);
    return;
  }
  int64_t started = (int64_t)search->start.row * search->grid->columns + search->start.column + 1;
  Widget_heading(canvas, &panel, _("WORK"));
  Widget_fact(canvas, &panel, _("start cell"), ROLE_PLAIN,
              PHRASE("%s/%s", COUNT(started), COUNT(Grid_size(search->grid))));
  Widget_fact(canvas, &panel, _("calls"), ROLE_PLAIN, COUNT(work->calls));
  Widget_fact(canvas, &panel, _("paths scored"), ROLE_PLAIN, COUNT(work->paths));
  Widget_fact(canvas, &panel, _("Ts scored"), ROLE_PLAIN, COUNT(work->t_checks));
  if (search->rules == RULES_PRUNE)
    Widget_fact(canvas, &panel, _("paths pruned"), ROLE_PLAIN, COUNT(work->pruned));
}

void SearchPanel_large_stack(Canvas *canvas, Rect area, const Search *search) {
  Widget_heading(canvas, &area,
                 search->last == STEP_T ? _("T CHECK: THE STACK IS EMPTY") : _("CALL STACK"));
  int height = max_int(area.height / PIECE_CELLS, 1);
  for (int depth = 1; depth <= PIECE_CELLS; depth++) {
    Rect level = Rect_cut_bottom(&area, height);
    Rect_cut_top(&level, height > 3);
    if (depth > search->depth)
      return;
    const Call *call = &search->stack[depth - 1];
    Canvas_fill(canvas, level, depth == search->depth ? ROLE_PATH_HEAD : ROLE_PATH);
    Rect words = Rect_centre(Rect_cut_left(&level, 3 * WAY_COUNT + 2), 3 * WAY_COUNT, 2);
    Text_line(canvas, &words, ROLE_STRONG,
              PHRASE("%d: (%d,%d)", depth, call->marked.row, call->marked.column));
    static const char *const arrows[WAY_COUNT] = {"↑", "←", "→", "↓"};
    for (int way = 0; way < WAY_COUNT && depth < PIECE_CELLS; way++)
      Text_left(canvas, Rect_cut_left(&words, 3), ROLE_PLAIN,
                PHRASE("%s%s", arrows[way], WAY_LOOKS[call->ways[way]].mark));
    Phrase sum = Format_phrase("%d", call->sum);
    if (!Canvas_has_pixels(canvas) ||
        !Banner_draw(canvas, Rect_inset(Rect_in_pixels(level), 1, 1), ROLE_STRONG, sum.text, 2))
      Text_centre(canvas, Rect_centre(level, level.width, 1), ROLE_STRONG, sum.text);
  }
}

void SearchPanel_legend(Canvas *canvas, Rect *area, SearchRules rules, bool of_tree) {
  static const struct {
    Role role;
    const char *mark, *meaning;
  } legends[RULES_COUNT] = {
      [RULES_NEVER_UNMARK] = {ROLE_STALE, "x x", N_("still marked, so no path may enter it")},
      [RULES_PRUNE] = {ROLE_STALE, " × ", N_("pruned: from this sum, no piece can win")},
      [RULES_BRANCH] = {ROLE_SEARCHED, " Y ", N_("a fork: it adds a neighbour, but stays put")}};
  bool is_on_grid = rules == RULES_NEVER_UNMARK;
  if (!legends[rules].mark || !(of_tree || is_on_grid))
    return;
  Rect row = Rect_cut_bottom(area, 1);
  Text_span(canvas, &row, legends[rules].role,
            is_on_grid && canvas->colour ? "   " : legends[rules].mark);
  Text_left(canvas, row, ROLE_FAINT, PHRASE(" %s", _(legends[rules].meaning)));
}
