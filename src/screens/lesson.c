#include "screens/lesson.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "ui/profile.h"
#include "ui/scene.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

static bool open_judge(App *app, const Lesson *lesson) {
  const PuzzleType *puzzle = lesson->pages[lesson->page_count - 1].type;
  for (const Addon *const *addon = app->addons; *addon; addon++)
    if ((*addon)->open_problem && (*addon)->open_problem(app, puzzle))
      return true;
  return false;
}

static void open_page(App *app, const Lesson *lesson, int page) {
  if (page < lesson->page_count)
    Scene_open(app, Scene_of_page(app, (LessonPlace){.lesson = lesson, .page = page}));
  else if (!lesson->leads_to_judge || !open_judge(app, lesson))
    Scene_open(app, (Scene){0});
}

void Lesson_start(App *app, const Lesson *lesson) {
  open_page(app, lesson, Profile_lesson_page(app, lesson));
}

void Lesson_turn(App *app, int pages) {
  open_page(app, app->lesson.lesson, max_int(app->lesson.page + pages, 0));
}

bool Lesson_shows_race(const App *app) {
  return app->lesson.lesson && App_visible(app) == app->race &&
         Scene_is_race(app->lesson.lesson->pages[app->lesson.page].view);
}

bool Lesson_has_question(const App *app) {
  const Timeline *timeline = app->view->timeline;
  return app->lesson.lesson->pages[app->lesson.page].predicts && !app->lesson.has_asked &&
         timeline && timeline->ask;
}

bool Lesson_act(App *app, Command command) {
  bool answered = command.action == ACTION_NEXT_QUESTION && app->lesson.has_asked;
  if (command.action != ACTION_LESSON && !answered)
    return false;
  if (!answered && command.argument > 0 && Lesson_has_question(app) && Transport_player(app)) {
    app->lesson.has_asked = true;
    Predict_stop(app);
    Predict_act(app, (Command){.action = ACTION_PREDICT});
  } else {
    Lesson_turn(app, answered ? 1 : (int)command.argument);
  }
  return true;
}

bool Lesson_on_last_page(const App *app) {
  return app->lesson.page + 1 == app->lesson.lesson->page_count;
}

int Lesson_height(const App *app, const Canvas *canvas, int width) {
  const Lesson *lesson = app->lesson.lesson;
  int rows = 0;
  for (int page = 0; page < lesson->page_count; page++)
    if (page == app->lesson.page || canvas->height >= 20)
      rows =
          max_int(rows, Text_height(LessonFile_words(lesson, lesson->pages[page].text), width - 2));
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
  Text_left(canvas, title, ROLE_STRONG, LessonFile_words(place->lesson, place->lesson->title));
  area = Rect_inset(area, 1, 0);
  Text_wrap(canvas, &area, ROLE_PLAIN,
            LessonFile_words(place->lesson, place->lesson->pages[place->page].text));
}
