#include "modes/kliza/draw/ring_map.h"

#include <math.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "kliza/trace/trace.h"

/* Lengths are in pixels, a column wide and half a row high. */
typedef struct {
  double x, y;
} Point;

typedef struct {
  const RingMap *map;
  double scale; /* from one ring to the next */
  int goal_ring;
  bool arrived;
  int radii[2]; /* of the ground of each disc; -1 for none */
  Spot centres[2];
  Point edges[RINGS_SECTORS]; /* the direction in which each sector begins */
} Plan;

/* In the order in which one covers another. */
typedef enum { OUTSIDE, UNREACHED, TOUCHED, SEARCHED, WAITING, REPEATED, AT_GOAL } Terrain;

typedef struct {
  Terrain terrain;
  int side, ring;
  int stored_at;
} Sight;

enum { UNKNOWN_GAP = 3, THREAD_LENGTH = 16, MARGINS = 6 };

/* A goal at no known distance stands a little beyond the search. */
static int goal_ring_of(const Rings *rings, const Rings *beside) {
  if (rings->goal_ring >= 0)
    return rings->goal_ring;
  if (beside && beside->goal_ring >= 0 && beside->accuracy == rings->accuracy)
    return beside->goal_ring;
  return rings->discs[0].radius + rings->discs[1].radius + UNKNOWN_GAP;
}

/* The ground reaches the goal, to show what a search that leans to it is spared. */
static int radius_of(const Rings *rings, int side) {
  return !rings->discs[side].places ? -1
         : rings->discs[1].places   ? rings->discs[side].radius
                                    : max_int(rings->discs[0].radius, rings->goal_ring);
}

/* In rings. */
static Spot extent_of(const Rings *rings, const Rings *beside) {
  int near = radius_of(rings, 0);
  int far = max_int(radius_of(rings, 1), 0);
  return (Spot){2 * max_int(near, far) + 1,
                near + max_int(near, goal_ring_of(rings, beside) + far) + 1};
}

static double scale_within(Spot extent, Rect area) {
  double across = (double)(area.width - MARGINS) / extent.column;
  double down = (double)(2 * area.height - 1) / extent.row;
  return across < down ? across : down;
}

int RingMap_width(const RingMap *map, int height) {
  Spot extent = extent_of(map->rings, NULL);
  return 2 * height * extent.column / extent.row + MARGINS;
}

static int nearest(double value) {
  return (int)lround(value);
}

/* A queue has stored every board of the goal's depth by the time that it pops the goal. */
static bool has_arrived(const RingMap *map) {
  return map->run->found && map->step >= map->run->search_steps && BoardTrace_is_fifo(map->run) &&
         !map->rings->discs[1].places;
}

static Role waiting_role(const RingMap *map) {
  return BoardTrace_is_fifo(map->run) && !has_arrived(map) ? ROLE_PATH : ROLE_TRAIL + 1;
}

static void make_plan(Plan *plan, const RingMap *map, Rect area) {
  const double half_turn = acos(-1);
  Spot extent = extent_of(map->rings, map->beside);
  *plan = (Plan){.map = map,
                 .scale = scale_within(extent, area),
                 .goal_ring = goal_ring_of(map->rings, map->beside),
                 .arrived = has_arrived(map),
                 .radii = {radius_of(map->rings, 0), radius_of(map->rings, 1)}};
  double shared =
      map->beside ? scale_within(extent_of(map->beside, map->rings), area) : plan->scale;
  plan->scale = shared < plan->scale ? shared : plan->scale;
  plan->centres[0] = (Spot){2 * area.y + area.height - 1,
                            area.x + (int)((area.width - extent.column * plan->scale) / 2 +
                                           (plan->radii[0] + 0.5) * plan->scale)};
  plan->centres[1] = (Spot){plan->centres[0].row,
                            plan->centres[0].column + nearest(plan->goal_ring * plan->scale)};
  for (int i = 0; i < RINGS_SECTORS; i++)
    plan->edges[i] = (Point){cos(i * half_turn / (double)RINGS_SECTORS),
                             sin(i * half_turn / (double)RINGS_SECTORS)};
}

static int sector_of(const Plan *plan, int x, int y) {
  int sector = 0;
  for (int stride = RINGS_SECTORS / 2; stride > 0; stride /= 2)
    if (plan->edges[sector + stride].x * y > plan->edges[sector + stride].y * x)
      sector += stride;
  return sector;
}

/* The ring at a squared distance; `last` + 1 if it is beyond that one. */
static int ring_at(const Plan *plan, int squared, int last, double inset) {
  int low = 0;
  for (int high = last + 1; low < high;) {
    int middle = (low + high) / 2;
    double edge = (middle + 0.5) * plan->scale + inset;
    if (edge > 0 && squared < edge * edge)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

static Terrain terrain_of(const RingMap *map, const RingPlace *place) {
  return place->repeated_at <= map->step      ? REPEATED
         : place->half_popped_at <= map->step ? SEARCHED
         : place->popped_at <= map->step      ? TOUCHED
         : place->stored_at <= map->step      ? WAITING
                                              : UNREACHED;
}

/* Only a queue's frontier is a line. The others' lie all through the search, and would hide it. */
static int rank_of(const RingMap *map, Terrain terrain) {
  return terrain == WAITING && !BoardTrace_is_fifo(map->run) ? 2 * UNREACHED + 1 : 2 * (int)terrain;
}

/* A dot is `size` pixels across. It shows every ring that it covers, so no frontier slips through.
 */
static Sight look_at(const Plan *plan, int x, int y, int size) {
  Sight sight = {.stored_at = RINGS_NEVER};
  double blur = size > plan->scale ? (size - plan->scale) / 2 : 0;
  for (int side = 0; side < 2 && plan->radii[side] >= 0; side++) {
    const Disc *disc = &plan->map->rings->discs[side];
    int across = (x - plan->centres[side].column) * (side ? -1 : 1);
    int up = abs(y - plan->centres[side].row);
    int squared = across * across + up * up;
    int first = ring_at(plan, squared, plan->radii[side], blur);
    if (first > plan->radii[side])
      continue;
    int last = blur > 0 ? ring_at(plan, squared, plan->radii[side] - 1, -blur) : first;
    int sector = sector_of(plan, across, up);
    for (int ring = first; ring <= max_int(first, last); ring++) {
      const RingPlace *place = ring <= disc->radius ? Disc_place(disc, ring, sector) : NULL;
      Terrain terrain = place ? terrain_of(plan->map, place) : UNREACHED;
      if (plan->arrived && ring == plan->goal_ring)
        terrain = AT_GOAL;
      if (rank_of(plan->map, terrain) > rank_of(plan->map, sight.terrain))
        sight = (Sight){terrain, side, ring, sight.stored_at};
      if (place)
        sight.stored_at = min_int(sight.stored_at, place->stored_at);
    }
  }
  return sight;
}

/* Rings that are wide enough to tell apart are striped. */
static Role role_of(const Plan *plan, Sight sight) {
  enum { SHADES = 5 };
  int ramp = sight.side ? ROLE_FAR_SIDE : ROLE_HEAT;
  switch (sight.terrain) {
  case UNREACHED:
    return (Role)(ROLE_UNREACHED + 3 - sight.ring / (1 + (int)(2 / plan->scale)) % 2 * 2);
  case TOUCHED: return (Role)(ramp + 1);
  case SEARCHED:
    return (Role)(plan->scale >= 2 ? ramp + 4 - sight.ring % 2 * 2
                                   : ramp + HEAT_LEVELS - 2 -
                                         sight.ring * SHADES / (plan->radii[sight.side] + 1));
  case WAITING: return waiting_role(plan->map);
  case REPEATED: return ROLE_STALE;
  default: return ROLE_PATH_HEAD;
  }
}

static void put_dot(Canvas *canvas, Spot at, Role fill, uint32_t code, Role ink) {
  if (Canvas_has_pixels(canvas))
    Canvas_fill_pixels(canvas, (Rect){at.column, at.row, 1, 1}, fill);
  else if (canvas->colour)
    Canvas_put(canvas, at.column, at.row / 2, code, fill);
  else
    Canvas_put(canvas, at.column, at.row / 2, code, ink);
}

static void draw_ground(Canvas *canvas, Rect area, const Plan *plan) {
  static const uint32_t codes[] = U" ·-o#×@";
  int size = Canvas_has_pixels(canvas) ? 1 : 2;
  int first = 2 * area.y + (size - 1) * (plan->centres[0].row % 2);
  for (int y = first; y < 2 * (area.y + area.height); y += size) {
    for (int x = area.x; x < area.x + area.width; x++) {
      Sight sight = look_at(plan, x, y, size);
      bool striped = sight.terrain == SEARCHED && plan->scale >= 2 && sight.ring % 2;
      if (sight.terrain != OUTSIDE)
        put_dot(canvas, (Spot){y, x}, role_of(plan, sight), striped ? '+' : codes[sight.terrain],
                sight.terrain >= WAITING ? ROLE_STRONG : ROLE_PLAIN);
    }
  }
}

static void draw_line(Canvas *canvas, Spot from, Spot to, Role fill, uint32_t code) {
  int length = max_int(max_int(abs(to.row - from.row), abs(to.column - from.column)), 1);
  for (int i = 0; i <= length; i++)
    put_dot(canvas,
            (Spot){from.row + nearest((double)(to.row - from.row) * i / length),
                   from.column + nearest((double)(to.column - from.column) * i / length)},
            fill, code, fill);
}

/* In the upper half, which the lower one mirrors. */
static Spot spot_of(const Plan *plan, int visit) {
  Arc arc = plan->map->rings->arcs[visit];
  bool side = plan->map->run->visits[visit].from_goal;
  Point way = plan->edges[arc.first == 0 ? 0 : (arc.first + arc.last) / 2];
  return (Spot){plan->centres[side].row - nearest(way.y * arc.ring * plan->scale),
                plan->centres[side].column +
                    nearest(way.x * arc.ring * plan->scale) * (side ? -1 : 1)};
}

/* How far a mark extends from its middle. */
static int reach_of(const Canvas *canvas, const Plan *plan) {
  return Canvas_has_pixels(canvas) && plan->scale * (plan->goal_ring + plan->radii[0]) >= 30;
}

static void draw_mark(Canvas *canvas, const Plan *plan, Spot at, Role fill, uint32_t code) {
  int reach = reach_of(canvas, plan);
  for (int y = -reach; y <= reach; y++)
    for (int x = -reach; x <= reach; x++)
      put_dot(canvas, (Spot){at.row + y, at.column + x}, fill, code, fill);
}

static void draw_thread(Canvas *canvas, const Plan *plan, int head) {
  int thread[THREAD_LENGTH];
  int length = 0;
  for (int visit = head; visit >= 0 && length < THREAD_LENGTH;
       visit = plan->map->run->visits[visit].parent)
    thread[length++] = visit;
  for (int i = length - 1; i > 0; i--)
    draw_line(canvas, spot_of(plan, thread[i]), spot_of(plan, thread[i - 1]),
              i < THREAD_LENGTH / 2 ? ROLE_PATH_HEAD : ROLE_PATH, '*');
}

/* A stack's path wanders. A long one would cover the map, so only its two ends are drawn. */
static void draw_wandering(Canvas *canvas, const Plan *plan, int traced) {
  const BoardTrace *run = plan->map->run;
  int length = run->path.length;
  for (int move = length - traced; move < length; move++)
    if (min_int(move, length - 1 - move) < 2 * THREAD_LENGTH)
      draw_line(canvas, spot_of(plan, run->route[move]), spot_of(plan, run->route[move + 1]),
                ROLE_ROUTE, '=');
}

void RingMap_draw(Frame *frame, Rect area, const RingMap *map) {
  if (area.width < 3 || area.height < 1)
    return;
  Canvas *canvas = &frame->canvas;
  const BoardTrace *run = map->run;
  Plan plan;
  make_plan(&plan, map, area);
  Rect clip = Canvas_clip(canvas, area);
  draw_ground(canvas, area, &plan);
  TraceStep now = TraceStep_at(run, map->step);
  Spot goal = plan.centres[1];
  if (run->method == METHOD_STACK && !TraceStep_has_found(&now))
    draw_thread(canvas, &plan, now.visit);
  else if (run->method == METHOD_STACK)
    draw_wandering(canvas, &plan, now.traced);
  else if (now.traced > 0)
    draw_line(canvas, goal,
              (Spot){goal.row,
                     plan.centres[0].column + nearest((plan.goal_ring - now.traced) * plan.scale)},
              ROLE_ROUTE, '=');
  if (now.pops > 0 && map->step < run->search_steps)
    draw_mark(canvas, &plan, spot_of(&plan, now.visit), ROLE_PATH_HEAD, '@');
  draw_mark(canvas, &plan, plan.centres[0], ROLE_START, 'S');
  /* The goal stands just outside its ring, so that no earlier ring seems to touch it. */
  if (plan.radii[1] < 0)
    goal.column += reach_of(canvas, &plan);
  draw_mark(canvas, &plan, goal, ROLE_BEST, 'G');
  if (map->clickable)
    Frame_hotspot(frame, area, ACTION_PICK, Canvas_has_pixels(canvas));
  canvas->clip = clip;
}

/* A cell is two pixels, or one dot; the hotspot's argument says which. */
int RingMap_step_at(const RingMap *map, Command click) {
  Plan plan;
  make_plan(&plan, map, (Rect){0, 0, click.size.column, click.size.row});
  int y = 2 * click.at.row;
  if (!click.argument)
    return look_at(&plan, click.at.column, y + plan.centres[0].row % 2, 2).stored_at;
  return min_int(look_at(&plan, click.at.column, y, 1).stored_at,
                 look_at(&plan, click.at.column, y + 1, 1).stored_at);
}

void RingMap_note_estimates(Canvas *canvas, Rect *area, const RingMap *map) {
  const Rings *rings = map->rings;
  if (rings->accuracy != RINGS_TRUE)
    Text_centre(canvas, Rect_cut_bottom(area, 1), ROLE_FAINT,
                rings->accuracy == RINGS_ALL_ESTIMATED ? _("all distances are estimates")
                : goal_ring_of(rings, map->beside) == goal_ring_of(rings, NULL) &&
                        rings->goal_ring < 0
                    ? _("estimated angles; goal not to scale")
                    : _("estimated distances to the goal"));
}

void RingMap_draw_key(Canvas *canvas, Rect *area, const RingMap *map) {
  TraceStep now = TraceStep_at(map->run, map->step);
  bool arrived = has_arrived(map);
  const struct {
    Role fill;
    uint32_t code;
    const char *word;
    bool used;
    int count; /* or -1 */
  } entries[] = {
      {ROLE_HEAT + 4, 'o', _("boards popped"), true, now.pops},
      {waiting_role(map), '#', _("waiting"), true, TraceStep_waiting(map->run, &now)},
      {ROLE_STALE, U'×', _("queued again"), map->run->method == METHOD_NO_SEEN, now.repeats},
      {ROLE_START, 'S', _("start"), true, -1},
      {ROLE_BEST, 'G', _("goal"), true, -1},
      {ROLE_PATH_HEAD, '@', _("the goal's ring"), arrived, -1},
      {ROLE_FAR_SIDE + 4, 'o', _("popped, from the goal"), map->rings->discs[1].places, -1},
      {ROLE_HEAT + 1, '-', _("under half popped"), !BoardTrace_is_fifo(map->run), -1},
      {ROLE_UNREACHED + 2, U'·', _("not reached"), true, -1}};
  for (int i = 0; i < LENGTH(entries) && area->height > 0; i++) {
    if (!entries[i].used)
      continue;
    Rect row = Rect_cut_top(area, 1);
    for (int x = 0; x < 2; x++)
      Canvas_put(canvas, row.x + x, row.y, Canvas_has_pixels(canvas) ? ' ' : entries[i].code,
                 canvas->colour ? entries[i].fill : ROLE_PLAIN);
    Rect_cut_left(&row, 3);
    Widget_fact(canvas, &row, entries[i].word, ROLE_PLAIN,
                entries[i].count < 0 ? "" : COUNT(entries[i].count));
  }
}
