#include "modes/kliza/draw/bfs_layout.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/bfs_panels.h"
#include "modes/kliza/draw/bfs_question.h"
#include "modes/kliza/draw/bfs_tree.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/draw/ring_map.h"
#include "ui/real_code.h"

/* The least size of the body at which each part appears. */
enum {
  WIDTH_FOR_SIDE = 74,
  WIDTH_FOR_KEY = 64,
  HEIGHT_FOR_SMALL_MAP = 9,
  HEIGHT_FOR_LIVE_LINE = 14,
  HEIGHT_FOR_CODE = 26,
  HEIGHT_FOR_DEPTHS = 44,
  HEIGHT_FOR_LARGE_COUNT = 17,
  HEIGHT_FOR_TREE_HEADING = 8,
};

enum { SIDE_WIDTH = 31, WIDEST_SIDE = 48, KEY_WIDTH = 25, GUTTER = 2 };

/* Notes the panel as drawn, if it has room and is wanted. */
static bool shows(const BfsMoment *shown, const char *name, bool has_room) {
  if (!has_room || !App_wants_panel(shown->app, name))
    return false;
  Frame_panel(shown->frame, name);
  return true;
}

static void mark_picture(const BfsMoment *shown, const char *name, Rect area) {
  Frame_panel(shown->frame, name);
  shown->frame->picture = (Spot){area.height, area.width};
}

static RingMap map_of(const BfsMoment *shown, bool clickable) {
  return (RingMap){
      .run = shown->run, .rings = shown->rings, .step = shown->step, .clickable = clickable};
}

static void draw_depths(const BfsMoment *shown, Rect area) {
  Frontier frontier;
  TraceStep_frontier(shown->run, &shown->moment, &frontier);
  BfsPanel_depths(shown, &frontier, area);
}

/* Cuts the code, the counts and a small map off the right. On request, the first two come first. */
static void draw_side(const BfsMoment *shown, Rect *body, bool clickable) {
  const App *app = shown->app;
  bool wanted =
      App_wants_panel(app, "code") || App_wants_panel(app, "map") || App_wants_panel(app, "depths");
  bool real = app->details && RealCode_shown(app, PUZZLE_BOARDS, shown->run->method != METHOD_BFS);
  if (real && body->width < WIDTH_FOR_SIDE && shows(shown, "code", true)) {
    Rect below = Rect_cut_bottom(body, body->height >= HEIGHT_FOR_LIVE_LINE ? body->height / 3 : 1);
    BfsPanel_code(shown, &below);
  }
  if (!wanted || body->width < WIDTH_FOR_SIDE || (app->projector && !app->details))
    return;
  Rect side = Rect_cut_right(
      body, clamp_int(real ? body->width * 9 / 20 : body->width / 4, SIDE_WIDTH, WIDEST_SIDE));
  Rect_cut_right(body, GUTTER);
  int height = side.height;
  if (shows(shown, "code", app->details || app->lesson.lesson || height >= HEIGHT_FOR_CODE)) {
    BfsPanel_code(shown, &side);
    Rect_cut_top(&side, height >= HEIGHT_FOR_CODE);
  } else if (App_wants_panel(app, "code") && height >= HEIGHT_FOR_LIVE_LINE) {
    Rect line = Rect_cut_bottom(&side, 1);
    BfsPanel_code(shown, &line);
  }
  bool mapped =
      shows(shown, "map", height >= (app->details ? HEIGHT_FOR_DEPTHS : HEIGHT_FOR_SMALL_MAP));
  if (shows(shown, "depths",
            real ? height >= HEIGHT_FOR_CODE
                 : height >= (app->details ? HEIGHT_FOR_LIVE_LINE : HEIGHT_FOR_DEPTHS)))
    draw_depths(shown, Rect_cut_bottom(&side, mapped ? side.height * 2 / 5 : side.height));
  if (!mapped)
    return;
  RingMap map = map_of(shown, clickable);
  Widget_heading(&shown->frame->canvas, &side, _("MAP"));
  RingMap_note_estimates(&shown->frame->canvas, &side, &map);
  RingMap_draw(shown->frame, side, &map);
}

/* The rows that a strip of cards across this width can use, with its heading and captions. */
static int strip_height(const BfsMoment *shown, int width) {
  int rows = BoardPicture_miniature_size(shown->start).height;
  return max_int(rows, min_int(width / 10, 4 * shown->start->rows + 1)) + 4;
}

static void draw_step(const BfsMoment *shown, Rect body) {
  enum { TREE_ROWS = 11 };
  Rect whole = body;
  mark_picture(shown, "slides", whole);
  int least = BoardPicture_miniature_size(shown->start).height + 3;
  Rect top = Rect_cut_top(
      &body, body.height < 2 * least - 1
                 ? body.height - 1
                 : clamp_int(shown->app->projector ? body.height : strip_height(shown, body.width),
                             least, body.height / 2));
  (TraceStep_has_found(&shown->moment) ? BfsPanel_trace : BfsPanel_expansion)(shown, top);
  Rect_cut_top(&body, body.height > least + 1 && !shown->app->projector);
  /* The strip above never takes more than this, so a larger window cannot lose the tree. */
  int above = max_int(strip_height(shown, INT16_MAX), least) + 1;
  if (shows(shown, "tree",
            !shown->app->projector &&
                whole.height >= min_int(above, 2 * least + 3) + least + 1 + TREE_ROWS)) {
    Rect tree = Rect_cut_bottom(&body, body.height - least - 1);
    Widget_heading(&shown->frame->canvas, &tree, _("TREE"));
    BfsTree_draw(shown, tree);
  }
  Frontier frontier;
  TraceStep_frontier(shown->run, &shown->moment, &frontier);
  Frame_panel(shown->frame, "queue");
  BfsPanel_queue(shown, &frontier, body);
}

static int depth_shown(const BfsMoment *shown) {
  return TraceStep_has_found(&shown->moment) ? shown->run->path.length
                                             : shown->run->visits[shown->moment.visit].depth;
}

static Phrase tally(const BfsMoment *shown) {
  return Format_phrase(_("%s stored, depth %s"), COUNT(shown->moment.visits),
                       COUNT(depth_shown(shown)));
}

static void draw_tree(const BfsMoment *shown, Rect body) {
  if (shown->app->details)
    draw_side(shown, &body, true);
  mark_picture(shown, "tree", body);
  if (body.height >= HEIGHT_FOR_TREE_HEADING)
    Widget_heading(&shown->frame->canvas, &body, tally(shown).text);
  BfsTree_draw(shown, body);
}

static void draw_counts(const BfsMoment *shown, Rect area, const RingMap *map) {
  enum { COUNT_ROWS = 1, KEY_ROWS = 6 };
  Canvas *canvas = &shown->frame->canvas;
  const TraceStep *now = &shown->moment;
  int height = area.height;
  bool large = height >= HEIGHT_FOR_LARGE_COUNT && Canvas_has_pixels(canvas);
  int large_rows = area.width >= 2 * KEY_WIDTH ? 6 : 3;
  area = Rect_centre(area, area.width, (large ? large_rows + 2 : 1) + COUNT_ROWS + 1 + KEY_ROWS);
  if (large) {
    Banner_or_text(canvas, Rect_cut_top(&area, large_rows), ROLE_STRONG, PHRASE("%d", now->visits),
                   max_int(Format_digits(shown->run->visit_count), 4));
    Text_centre(canvas, Rect_cut_top(&area, 2), ROLE_FAINT,
                P_("board stored", "boards stored", now->visits));
  }
  area = Rect_centre(area, KEY_WIDTH, area.height);
  if (!large)
    Widget_fact(canvas, &area, _("boards stored"), ROLE_STRONG, COUNT(now->visits));
  Widget_fact(canvas, &area, TraceStep_has_found(now) ? _("moves") : _("depth"), ROLE_STRONG,
              COUNT(depth_shown(shown)));
  Rect_cut_top(&area, 1);
  Frame_panel(shown->frame, "key");
  RingMap_draw_key(canvas, &area, map);
}

static void draw_map(const BfsMoment *shown, Rect body) {
  Canvas *canvas = &shown->frame->canvas;
  RingMap map = map_of(shown, true);
  if (shown->app->details && shows(shown, "depths", body.width >= WIDTH_FOR_SIDE))
    draw_depths(shown, Rect_cut_right(&body, SIDE_WIDTH));
  RingMap_note_estimates(canvas, &body, &map);
  if (body.width >= WIDTH_FOR_KEY) {
    int key = body.width >= 6 * KEY_WIDTH ? 2 * KEY_WIDTH : KEY_WIDTH;
    body = Rect_centre(body, RingMap_width(&map, body.height) + 2 * GUTTER + key, body.height);
    Frame_panel(shown->frame, "counts");
    draw_counts(shown, Rect_cut_right(&body, key), &map);
    Rect_cut_right(&body, GUTTER);
  } else {
    Text_centre(canvas, Rect_cut_bottom(&body, 1), ROLE_STRONG, tally(shown).text);
  }
  mark_picture(shown, "map", body);
  RingMap_draw(shown->frame, body, &map);
}

static void draw_arrow(Canvas *canvas, Rect area) {
  if (!Canvas_has_pixels(canvas)) {
    Text_centre(canvas, Rect_centre(area, area.width, 1), ROLE_STRONG, "─→");
    return;
  }
  int head = min_int(area.width / 2, area.height);
  for (int left = 1; left <= area.width; left++) {
    int half = left <= head ? left : max_int(head / 3, 1);
    Canvas_fill_pixels(
        canvas, (Rect){area.x + area.width - left, 2 * area.y + area.height - half, 1, 2 * half},
        ROLE_UNTRIED);
  }
}

/* Between the start and the goal lies the map, or else an arrow. */
static void draw_opening(const BfsMoment *shown, Rect body, Zoom zoom) {
  Canvas *canvas = &shown->frame->canvas;
  mark_picture(shown, "ends", body);
  int spare = body.width - 2 * BoardPicture_miniature_size(shown->start).width;
  Rect between =
      BfsPanel_ends(shown, body, clamp_int(spare, 0, body.width / (zoom == ZOOM_MAP ? 2 : 7)));
  if (zoom == ZOOM_MAP) {
    RingMap map = map_of(shown, true);
    RingMap_note_estimates(canvas, &between, &map);
    RingMap_draw(shown->frame, between, &map);
    return;
  }
  draw_arrow(canvas, Rect_inset(between, between.width / 6, 0));
}

void BfsLayout_draw(const BfsMoment *shown, Rect body, Zoom zoom, const Quiz *quiz) {
  const App *app = shown->app;
  bool wants_opening = !app->lesson.lesson ||
                       strcmp(app->lesson.lesson->pages[app->lesson.page].panels, "goal") == 0;
  if (shown->step == 0 && !quiz && !app->details && wants_opening) {
    draw_opening(shown, body, zoom);
    return;
  }
  if (quiz || zoom == ZOOM_STEP)
    draw_side(shown, &body, !quiz);
  if (quiz) {
    mark_picture(shown, "question", body);
    BfsQuestion_draw(shown, quiz, body);
  } else {
    (zoom == ZOOM_STEP ? draw_step : zoom == ZOOM_TREE ? draw_tree : draw_map)(shown, body);
  }
}
