#include "export/film.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "screens/lesson.h"
#include "ui/profile.h"
#include "ui/timeline/transport.h"

#define LAST_SHOT_STAYS (3 * SECOND)

static bool same_row(const Canvas *a, const Canvas *b, int y) {
  for (int x = 0; x < a->width; x++)
    if (!Cell_equal(*Canvas_cell(a, x, y), *Canvas_cell(b, x, y)))
      return false;
  return true;
}

bool Film_keeps_row(const Film *film, int shot, int y) {
  return shot > 0 && same_row(&film->shots[shot].canvas, &film->shots[shot - 1].canvas, y);
}

Micros Film_duration(const Film *film, int shot) {
  return (shot + 1 < film->count ? film->shots[shot + 1].time : film->length) -
         film->shots[shot].time;
}

static void shoot(Film *film, const App *app, const char *marker) {
  const Canvas *canvas = &app->frame.canvas;
  bool is_new = film->count == 0;
  for (int y = 0; y < canvas->height && !is_new; y++)
    is_new = !same_row(canvas, &film->shots[film->count - 1].canvas, y);
  if (!is_new)
    return;
  film->shots = Memory_resize(film->shots, (size_t)film->count + 1, sizeof *film->shots);
  Shot *shot = &film->shots[film->count++];
  *shot = (Shot){.time = film->length, .marker = Format_phrase("%s", marker)};
  Canvas_resize(&shot->canvas, canvas->width, canvas->height);
  memcpy(shot->canvas.cells, canvas->cells,
         (size_t)canvas->width * (size_t)canvas->height * sizeof(Cell));
}

static void take_lesson(Film *film, App *app, const Filming *filming) {
  const Lesson *lesson = app->lesson.lesson;
  int last = filming->take == TAKE_AS_OPENED ? min_int(filming->page, lesson->page_count - 1)
                                             : lesson->page_count - 1;
  for (int page = filming->take == TAKE_RUN ? 0 : last; page <= last && app->lesson.lesson;
       page++) {
    Lesson_turn(app, page - app->lesson.page);
    Program_settle(app);
    shoot(film, app, PHRASE("%d/%d", page + 1, lesson->page_count));
    film->length += Pace_reading_time(lesson->pages[page].text);
  }
}

static size_t ticks_passed(const Player *player) {
  size_t count = 0;
  while (player && count < player->tick_count && player->ticks[count] <= player->position)
    count++;
  return count;
}

/* One view may lead into another, as a search does into its replay. */
static void take_run(Film *film, App *app, const Filming *filming) {
  size_t passed = ticks_passed(Transport_player(app));
  shoot(film, app, "");
  for (const Player *player = Transport_player(app); player && player->playing;) {
    film->is_cut = film->length >= LONGEST_FILM_SECONDS * SECOND;
    if (film->is_cut)
      return;
    film->length += filming->frame;
    Program_set_time(app, film->length, filming->seconds);
    Program_settle(app);
    player = Transport_player(app);
    shoot(film, app, ticks_passed(player) > passed ? app->frame.sentence.text : "");
    passed = ticks_passed(player);
  }
}

bool Film_make(Film *film, const Launch *launch, const Filming *filming, ErrorLine *failure) {
  Launch own = *launch;
  own.in_memory = own.no_animation = true;
  own.scene.start_at.playing = filming->take == TAKE_RUN;
  if (filming->take == TAKE_END)
    own.scene.start_at.step = INT64_MAX;
  App *app = Program_start(&own, 0, filming->seconds);
  app->frame.medium = filming->medium;
  app->frame.canvas.colour = true;
  app->frame.canvas.ascii = filming->ascii;
  Canvas_resize(&app->frame.canvas, filming->size.column, filming->size.row);
  Program_settle(app);
  *film = (Film){.theme = Profile_theme(app, (Theme){PALETTE_256, BACKDROP_DARK})};
  if (filming->is_light)
    film->theme.backdrop = BACKDROP_LIGHT;
  *failure = app->failure;
  if (!failure->text[0] && app->lesson.lesson)
    take_lesson(film, app, filming);
  else if (!failure->text[0] && filming->take == TAKE_RUN)
    take_run(film, app, filming);
  else if (!failure->text[0])
    shoot(film, app, "");
  film->length += max_i64(LAST_SHOT_STAYS, Pace_reading_time(app->frame.sentence.text));
  Program_end(app);
  return !failure->text[0];
}

void Film_free(Film *film) {
  for (int i = 0; i < film->count; i++)
    Canvas_free(&film->shots[i].canvas);
  free(film->shots);
  *film = (Film){0};
}
