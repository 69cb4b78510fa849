#include "shell/lesson.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "ui/scene.h"

static void open_page(App *app, LessonPlace place) {
  if (place.page >= place.lesson->page_count) {
    Scene_open(app, (Scene){0});
    return;
  }
  const LessonPage *page = &place.lesson->pages[place.page];
  Scene_open(app, (Scene){.origin = FROM_LIBRARY,
                          .text = page->puzzle,
                          .view = page->view,
                          .experiment = page->experiment,
                          .cue = {.step = page->step, .zoom = page->zoom},
                          .lesson = place});
}

void Lesson_start(App *app, const Lesson *lesson) {
  open_page(app, (LessonPlace){lesson, 0});
}

void Lesson_turn(App *app, int pages) {
  open_page(app, (LessonPlace){app->lesson.lesson, max_int(app->lesson.page + pages, 0)});
}

bool Lesson_on_last_page(const App *app) {
  return app->lesson.page + 1 == app->lesson.lesson->page_count;
}

int Lesson_height(const App *app, const Canvas *canvas, int width) {
  const Lesson *lesson = app->lesson.lesson;
  int rows = 0;
  for (int page = 0; page < lesson->page_count; page++)
    if (page == app->lesson.page || canvas->height >= 20)
      rows = max_int(rows, Text_height(_(lesson->pages[page].text), width - 2));
  return rows + 1;
}

void Lesson_draw(const App *app, Frame *frame, Rect area) {
  const LessonPlace *place = &app->lesson;
  Canvas *canvas = &frame->canvas;
  Canvas_fill(canvas, area, ROLE_BAND);
  Frame_hotspot(frame, area, ACTION_LESSON, 1);
  Rect title = Rect_cut_top(&area, 1);
  Canvas_fill(canvas, title, ROLE_SELECTED);
  title = Rect_inset(title, 1, 0);
  Rect_cut_right(&title, Text_right(canvas, title, ROLE_PLAIN,
                                    PHRASE("%d/%d", place->page + 1, place->lesson->page_count)) +
                             1);
  Text_left(canvas, title, ROLE_STRONG, _(place->lesson->title));
  area = Rect_inset(area, 1, 0);
  Text_wrap(canvas, &area, ROLE_PLAIN, _(place->lesson->pages[place->page].text));
}
