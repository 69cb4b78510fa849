#include "shell/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "shell/home.h"
#include "shell/open_puzzle.h"
#include "ui/jobs.h"
#include "ui/timeline/transport.h"

typedef struct Guide {
  const Lesson *lesson;
  int page;
} Guide;

static int experiment_named(const Mode *mode, const char *name) {
  int index = mode->experiment_count;
  while (--index >= 0 && strcmp(mode->experiments[index].name, name) != 0) {
  }
  return index;
}

/* The puzzles are small, so waiting for each stage takes no time that shows. */
static bool set_up(App *app, const LessonPage *page) {
  if (!Opening_shipped(app, Library_find(&app->library, page->puzzle)))
    return false;
  const View *view = App_view_named(app->mode, page->view);
  int experiment = experiment_named(app->mode, page->experiment);
  if (!view || experiment < 0) {
    App_warn(app,
             PHRASE(_("This lesson asks for a view or an experiment that does not exist: %s, %s"),
                    page->view, page->experiment));
    return false;
  }
  if (experiment > 0)
    app->mode->use_experiment(app, experiment);
  Jobs_wait(app, NULL);
  App_show(app, app->mode, view);
  Jobs_wait(app, NULL);
  Player *player = Transport_player(app);
  if (player)
    Player_seek(player, page->step);
  return true;
}

static void open_page(App *app, Guide guide) {
  Lesson_stop(app);
  if (guide.page >= guide.lesson->page_count || !set_up(app, &guide.lesson->pages[guide.page])) {
    App_show(app, NULL, &HOME_VIEW);
    return;
  }
  app->guide = Memory_new(1, sizeof guide);
  *app->guide = guide;
}

void Lesson_start(App *app, const Lesson *lesson) {
  open_page(app, (Guide){lesson, 0});
}

void Lesson_turn(App *app, int pages) {
  open_page(app, (Guide){app->guide->lesson, max_int(app->guide->page + pages, 0)});
}

void Lesson_stop(App *app) {
  free(app->guide);
  app->guide = NULL;
}

bool Lesson_on_last_page(const App *app) {
  return app->guide->page + 1 == app->guide->lesson->page_count;
}

int Lesson_height(const App *app, int width) {
  const Lesson *lesson = app->guide->lesson;
  int rows = 0;
  for (int page = 0; page < lesson->page_count; page++)
    if (page == app->guide->page || app->canvas.height >= 20)
      rows = max_int(rows, Text_height(_(lesson->pages[page].text), width - 2));
  return rows + 1;
}

void Lesson_draw(App *app, Rect area) {
  const Guide *guide = app->guide;
  Canvas *canvas = &app->canvas;
  Canvas_fill(canvas, area, ROLE_BAND);
  App_hotspot(app, area, ACTION_LESSON, 1);
  Rect title = Rect_cut_top(&area, 1);
  Canvas_fill(canvas, title, ROLE_SELECTED);
  title = Rect_inset(title, 1, 0);
  Rect_cut_right(&title, Text_right(canvas, title, ROLE_PLAIN,
                                    PHRASE("%d/%d", guide->page + 1, guide->lesson->page_count)) +
                             1);
  Text_left(canvas, title, ROLE_STRONG, _(guide->lesson->title));
  area = Rect_inset(area, 1, 0);
  Text_wrap(canvas, &area, ROLE_PLAIN, _(guide->lesson->pages[guide->page].text));
}
