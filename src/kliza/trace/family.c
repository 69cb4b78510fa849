#include "kliza/trace/family.h"

/* How much to take. The spine is the focus and its ancestors, by level. */
typedef struct {
  Family *family;
  const BoardTrace *trace;
  const TraceStep *now;
  int columns, levels;
  int pops; /* the children of these first pops are taken */
  int spine[FAMILY_MOST / 8], spine_length;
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
  Member own = gathering->family->members[index];
  const Visit *visit = &trace->visits[own.visit];
  if (visit->left_at >= gathering->pops || trace->pops[visit->left_at].visit != own.visit)
    return;
  const Pop *pop = &trace->pops[visit->left_at];
  bool on_spine = is_on_spine(gathering, own.visit, own.level);
  bool whole = on_spine ? own.level >= gathering->whole_from : with_descendants;
  bool all = whole || (on_spine && own.level >= gathering->children_from);
  bool current = visit->left_at == now->pops - 1;
  int next = pop->visits_before;
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
    Member child = {.visit = next,
                    .parent = index,
                    .level = own.level + 1,
                    .move = move,
                    .skipped = !(pop->queued >> move & 1),
                    .present = current ? now->tried >> move & 1 : visit->left_at < now->pops};
    next += !child.skipped;
    /* A slide back is shown on the link that it goes along. */
    if (!(pop->tried >> move & 1) || (child.skipped && Visit_is_undone_by(visit, move)))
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
  Family *family = gathering->family;
  /* The last place is kept for a repeat's original. */
  gathering->overflows |= family->count == FAMILY_MOST - 1 || member.level >= gathering->levels;
  if (gathering->overflows)
    return;
  int index = family->count++;
  family->members[index] = member;
  family->levels = max_int(family->levels, member.level + 1);
  if (!member.skipped && (gathering->spine_length == 0 || member.level + 1 < gathering->levels))
    add_children(gathering, index, with_descendants);
  int last = family->count - 1;
  while (last > index && family->members[last].parent != index)
    last--;
  family->members[index].middle =
      last == index ? 2 * family->columns++ + 1
                    : (family->members[index + 1].middle + family->members[last].middle) / 2;
}

/* Says whether they fit. */
static bool gather(Gathering *gathering) {
  Family *family = gathering->family;
  family->count = family->columns = family->levels = 0;
  gathering->overflows = false;
  bool whole = gathering->spine_length == 0;
  for (int root = 0; root < (whole ? gathering->trace->pops[0].visits_before : 1); root++) {
    int visit = whole ? root : gathering->spine[0];
    Move move = gathering->trace->visits[visit].move;
    add(gathering, (Member){.visit = visit, .parent = -1, .move = move, .present = true}, true);
  }
  return !gathering->overflows && family->columns <= gathering->columns;
}

/* The tree of as many of the first pops as fit, if the present one is among them. */
static bool gather_whole(Gathering *gathering) {
  int low = gathering->pops = max_int(gathering->now->pops, 1);
  if (low >= FAMILY_MOST || !gather(gathering))
    return false;
  for (int high = min_int(gathering->trace->pop_count, FAMILY_MOST); low < high;) {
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
  gathering->family->top_depth = visits[focus].depth + 1 - gathering->spine_length;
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

static void find_repeat(Family *family, const BoardTrace *trace, const TraceStep *now) {
  int copy = TraceStep_earlier_copy(trace, now);
  family->repeat = family->original = -1;
  for (int i = 0; i < family->count && copy >= 0; i++) {
    const Member *member = &family->members[i];
    if (member->parent >= 0 && member->move == now->move &&
        family->members[member->parent].visit == now->visit)
      family->repeat = i;
    else if (member->present && !member->skipped && family->original < 0 &&
             trace->visits[member->visit].first == copy)
      family->original = i;
  }
  if (family->repeat < 0 || family->original >= 0)
    return;
  family->original = family->count++;
  family->members[family->original] = (Member){.visit = copy,
                                               .parent = -1,
                                               .level = family->members[family->repeat].level,
                                               .middle = 2 * family->columns++ + 1,
                                               .move = trace->visits[copy].move,
                                               .present = true};
}

void Family_gather(Family *family, const BoardTrace *trace, const TraceStep *now, int columns,
                   int levels) {
  Gathering gathering = {
      .family = family, .trace = trace, .now = now, .columns = columns, .levels = levels};
  family->top_depth = 0;
  if (!gather_whole(&gathering))
    gather_near(&gathering);
  find_repeat(family, trace, now);
}
