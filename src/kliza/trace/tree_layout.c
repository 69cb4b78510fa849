#include "kliza/trace/tree_layout.h"

/* How much to take. The spine is the focus and its ancestors, by level. */
typedef struct {
  TreeLayout *layout;
  const BoardTrace *trace;
  const TraceStep *now;
  int columns, levels;
  int pops; /* the children of these first pops are taken */
  int spine[TREE_MOST_BOARDS / 8], spine_length;
  int whole_from;    /* from this level down, the spine's boards have all their descendants */
  int children_from; /* and from this one, their children */
  bool overflows;
} Gathering;

/* The visit that a slide from a board leads to, if the search had stored it before. */
static int copy_after(const BoardTrace *trace, int visit, Move move) {
  Board board;
  BoardTrace_board(trace, visit, &board);
  Board_slide(&board, move);
  return BoardTrace_find(trace, &board);
}

static bool is_on_spine(const Gathering *gathering, int visit, int level) {
  return level < gathering->spine_length && gathering->spine[level] == visit;
}

static void add(Gathering *gathering, Member member, bool with_descendants);

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the picture has levels
static void add_children(Gathering *gathering, int index, bool with_descendants) {
  const BoardTrace *trace = gathering->trace;
  const TraceStep *now = gathering->now;
  Member own = gathering->layout->members[index];
  const Visit *visit = &trace->visits[own.visit];
  if (visit->left_at >= gathering->pops || trace->pops[visit->left_at].visit != own.visit)
    return;
  const Pop *pop = &trace->pops[visit->left_at];
  bool on_spine = is_on_spine(gathering, own.visit, own.level);
  bool whole = on_spine ? own.level >= gathering->whole_from : with_descendants;
  bool all = whole || (on_spine && own.level >= gathering->children_from);
  bool current = visit->left_at == now->pops - 1;
  int next = pop->visits_before;
  for (int i = 0; i < Pop_slides(pop); i++) {
    Move move = Pop_slide(pop, i);
    Member child = {.visit = next,
                    .parent = index,
                    .level = own.level + 1,
                    .move = move,
                    .skipped = !(pop->queued >> move & 1),
                    .present = current ? now->tried >> move & 1 : visit->left_at < now->pops};
    next += !child.skipped;
    /* A slide back is shown on the link that it goes along. */
    if (child.skipped && Visit_is_undone_by(visit, move))
      continue;
    if (!all && (child.skipped || !is_on_spine(gathering, child.visit, child.level)))
      continue;
    if (child.skipped)
      child.visit = copy_after(trace, own.visit, move);
    add(gathering, child, whole);
  }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the picture has levels
static void add(Gathering *gathering, Member member, bool with_descendants) {
  TreeLayout *layout = gathering->layout;
  /* The last place is kept for a repeat's original. */
  gathering->overflows |=
      layout->count == TREE_MOST_BOARDS - 1 || member.level >= gathering->levels;
  if (gathering->overflows)
    return;
  int index = layout->count++;
  layout->members[index] = member;
  layout->levels = max_int(layout->levels, member.level + 1);
  if (!member.skipped && (gathering->spine_length == 0 || member.level + 1 < gathering->levels))
    add_children(gathering, index, with_descendants);
  int last = layout->count - 1;
  while (last > index && layout->members[last].parent != index)
    last--;
  layout->members[index].middle =
      last == index ? 2 * layout->columns++ + 1
                    : (layout->members[index + 1].middle + layout->members[last].middle) / 2;
}

/* Says whether they fit. */
static bool gather(Gathering *gathering) {
  TreeLayout *layout = gathering->layout;
  layout->count = layout->columns = layout->levels = 0;
  gathering->overflows = false;
  bool whole = gathering->spine_length == 0;
  for (int root = 0; root < (whole ? gathering->trace->pops[0].visits_before : 1); root++) {
    int visit = whole ? root : gathering->spine[0];
    Move move = gathering->trace->visits[visit].move;
    add(gathering, (Member){.visit = visit, .parent = -1, .move = move, .present = true}, true);
  }
  return !gathering->overflows && layout->columns <= gathering->columns;
}

/* The tree of as many of the first pops as fit, if the present one is among them. */
static bool gather_whole(Gathering *gathering) {
  int low = gathering->pops = max_int(gathering->now->pops, 1);
  if (low >= TREE_MOST_BOARDS || !gather(gathering))
    return false;
  for (int high = min_int(gathering->trace->pop_count, TREE_MOST_BOARDS); low < high;) {
    gathering->pops = (low + high + 1) / 2;
    if (gather(gathering))
      low = gathering->pops;
    else
      high = gathering->pops - 1;
  }
  gathering->pops = low;
  return gather(gathering);
}

static void gather_near(Gathering *gathering) {
  const Visit *visits = gathering->trace->visits;
  int focus = TraceStep_focus(gathering->trace, gathering->now);
  gathering->pops = max_int(gathering->now->pops, 1);
  gathering->levels = min_int(gathering->levels, LENGTH(gathering->spine));
  gathering->spine_length = min_int(visits[focus].depth + 1, gathering->levels - 1);
  gathering->layout->top_depth = visits[focus].depth + 1 - gathering->spine_length;
  for (int level = gathering->spine_length - 1; level >= 0; level--, focus = visits[focus].parent)
    gathering->spine[level] = focus;
  gathering->columns--;
  gathering->whole_from = gathering->spine_length;
  gathering->children_from = gathering->spine_length - 1;
  int *const reaches[] = {&gathering->children_from, &gathering->whole_from};
  for (int i = 0; i < LENGTH(reaches); i++) {
    do
      --*reaches[i];
    while (*reaches[i] >= 0 && gather(gathering));
    ++*reaches[i];
  }
  gather(gathering);
}

static void find_repeat(TreeLayout *layout, const BoardTrace *trace, const TraceStep *now) {
  int copy = TraceStep_earlier_copy(trace, now);
  layout->repeat = layout->original = -1;
  for (int i = 0; i < layout->count && copy >= 0; i++) {
    const Member *member = &layout->members[i];
    if (member->parent >= 0 && member->move == now->move &&
        layout->members[member->parent].visit == now->visit)
      layout->repeat = i;
    else if (member->present && !member->skipped && layout->original < 0 &&
             trace->visits[member->visit].first == copy)
      layout->original = i;
  }
  if (layout->repeat < 0 || layout->original >= 0)
    return;
  layout->original = layout->count++;
  layout->members[layout->original] = (Member){.visit = copy,
                                               .parent = -1,
                                               .level = layout->members[layout->repeat].level,
                                               .middle = 2 * layout->columns++ + 1,
                                               .move = trace->visits[copy].move,
                                               .present = true};
}

void TreeLayout_gather(TreeLayout *layout, const BoardTrace *trace, const TraceStep *now,
                       int columns, int levels) {
  Gathering gathering = {
      .layout = layout, .trace = trace, .now = now, .columns = columns, .levels = levels};
  layout->top_depth = 0;
  if (!gather_whole(&gathering))
    gather_near(&gathering);
  find_repeat(layout, trace, now);
}
