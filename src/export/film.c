#include "export/film.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "screens/lesson.h"
#include "shell/layout.h"
#include "ui/profile.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

#define LAST_SHOT_STAYS (3 * SECOND)

/* At 12.5 pixels, this many letters fit across a small phone. */
static const Spot PHONE_SIZE = {.row = 34, .column = 46};

typedef struct {
  Film *film;
  const Filming *filming;
  App *app;
  Camera cameras[FILM_SIZES];
  int64_t steps_before; /* of the views that led into this one */
} Recorder;

static int compare_rows(const void *left, const void *right) {
  const Canvas *a = &((const FilmRow *)left)->canvas;
  const Canvas *b = &((const FilmRow *)right)->canvas;
  if (a->width != b->width)
    return a->width - b->width;
  for (const Cell *p = a->cells, *q = b->cells; p < a->cells + a->width; p++, q++)
    if (!Cell_equal(*p, *q))
      return p->code != q->code     ? (p->code < q->code ? -1 : 1)
             : p->ink != q->ink     ? p->ink - q->ink
             : p->paper != q->paper ? p->paper - q->paper
                                    : p->solid - q->solid;
  return 0;
}

static const FilmRow *keep_row(Film *film, const Canvas *canvas, int y) {
  FilmRow wanted = {{.width = canvas->width, .height = 1, .cells = Canvas_cell(canvas, 0, y)}, 0};
  FilmRow *const *found = tfind(&wanted, &film->row_tree, compare_rows);
  if (found)
    return *found;
  FilmRow *row = Memory_new(1, sizeof *row);
  Canvas_resize(&row->canvas, canvas->width, 1);
  memcpy(row->canvas.cells, wanted.canvas.cells, (size_t)canvas->width * sizeof(Cell));
  row->number = film->row_count++;
  film->rows = Memory_resize(film->rows, (size_t)film->row_count, sizeof(FilmRow *));
  film->rows[row->number] = row;
  tsearch(row, &film->row_tree, compare_rows);
  return row;
}

/* Draws the screen at each size, and ends on the one that was asked for. */
static const FilmRow **draw_rows(Recorder *recorder) {
  Film *film = recorder->film;
  App *app = recorder->app;
  size_t first = (size_t)Film_rows_in_shot(film);
  const FilmRow **rows = Memory_new(first, sizeof(FilmRow *));
  recorder->cameras[SIZE_AS_ASKED] = app->camera;
  for (int size = film->size_count - 1; size >= 0; size--) {
    Spot cells = film->sizes[size];
    Canvas_resize(&app->frame.canvas, cells.column, cells.row);
    app->camera = recorder->cameras[size];
    Program_settle(app);
    recorder->cameras[size] = app->camera;
    first -= (size_t)cells.row;
    for (int y = 0; y < cells.row; y++)
      rows[first + (size_t)y] = keep_row(film, &app->frame.canvas, y);
  }
  return rows;
}

static Shot *last_of(const Shots *shots) {
  return &shots->shots[shots->count - 1];
}

static void free_shot(Shot *shot) {
  free(shot->rows);
  free(shot->sentence);
  free(shot->marker);
}

static void shoot(Recorder *recorder, Shots *shots) {
  const FilmRow **rows = draw_rows(recorder);
  const Player *player = Transport_player(recorder->app);
  shots->shots = Memory_resize(shots->shots, (size_t)++shots->count, sizeof(Shot));
  *last_of(shots) = (Shot){.rows = rows,
                           .step = recorder->steps_before + (player ? player->position : 0),
                           .sentence = Memory_copy_string(Layout_spoken(recorder->app).text),
                           .marker = Memory_copy_string("")};
}

static void shoot_if_changed(Recorder *recorder, Shots *run) {
  shoot(recorder, run);
  Shot *shot = last_of(run);
  size_t bytes = (size_t)Film_rows_in_shot(recorder->film) * sizeof(FilmRow *);
  if (run->count > 1 && memcmp(shot->rows, shot[-1].rows, bytes) == 0)
    free_shot(&run->shots[--run->count]);
}

static void mark(Shot *shot, const char *label) {
  free(shot->marker);
  shot->marker = Memory_copy_string(label);
}

static size_t ticks_passed(const Player *player) {
  size_t count = 0;
  while (player && count < player->tick_count && player->ticks[count] <= player->position)
    count++;
  return count;
}

static bool is_playing(App *app) {
  return Transport_player(app) && Transport_player(app)->playing;
}

static void say_it_is_cut(Recorder *recorder, Shots *run) {
  App *app = recorder->app;
  recorder->film->is_cut = true;
  App_notify(app, ROLE_WARNING,
             PHRASE(P_("This film stops here, after %d second. The search goes on.",
                       "This film stops here, after %d seconds. The search goes on.",
                       LONGEST_FILM_SECONDS),
                    LONGEST_FILM_SECONDS));
  shoot(recorder, run);
  last_of(run)->duration = Pace_reading_time(app->notice.text.text);
  app->notice = (Notice){0};
}

/* Goes on from the last shot for as long as the timeline plays. One view may lead into another, as
 * a search does into its replay. */
static void take_run(Recorder *recorder, Shots *run) {
  App *app = recorder->app;
  const Filming *filming = recorder->filming;
  for (Micros end = app->now + LONGEST_FILM_SECONDS * SECOND; is_playing(app);) {
    if (app->now >= end) {
      say_it_is_cut(recorder, run);
      break;
    }
    const Player *before = Transport_player(app);
    size_t passed = ticks_passed(before);
    last_of(run)->duration += filming->frame;
    Program_set_time(app, app->now + filming->frame, filming->seconds);
    Program_settle(app);
    if (Transport_player(app) != before)
      recorder->steps_before += before->length + 1;
    shoot_if_changed(recorder, run);
    if (ticks_passed(Transport_player(app)) > passed)
      mark(last_of(run), app->frame.sentence.text);
  }
  recorder->steps_before = 0;
}

/* Leaves the timeline as it was. */
static void take_steps(Recorder *recorder, Shots *steps) {
  App *app = recorder->app;
  Player *player = Transport_player(app);
  if (!player)
    return;
  Player before = *player;
  Camera camera = app->camera;
  for (int64_t step = before.position; step <= before.length && steps->count <= MOST_FILMED_STEPS;
       step++) {
    Player_seek(player, step);
    shoot(recorder, steps);
  }
  *player = before;
  app->camera = camera;
}

static void open_page(App *app, int page) {
  Lesson_turn(app, page - app->lesson.page);
  Program_settle(app);
}

static bool ask(App *app, int page) {
  open_page(app, page);
  if (!Lesson_has_question(app))
    return false;
  Lesson_act(app, (Command){.action = ACTION_LESSON, .argument = 1});
  return Predict_is_asking(app);
}

static void take_question(Recorder *recorder, Chapter *chapter) {
  App *app = recorder->app;
  int page = app->lesson.page;
  if (!Lesson_has_question(app) || !ask(app, page))
    return;
  shoot(recorder, &chapter->question);
  for (int i = 0; i < ANSWER_COUNT && ask(app, page); i++) {
    Towards answer = Predict_answer_at(app, i);
    const char *name = Predict_answer_name(app, answer);
    if (!name)
      continue;
    chapter->answers[chapter->question.count - 1] = answer;
    chapter->answer_names[chapter->question.count - 1] = Format_phrase("%s", name);
    Predict_act(app, (Command){.action = ACTION_ANSWER, .argument = answer});
    shoot(recorder, &chapter->question);
  }
  open_page(app, page);
}

static Chapter *add_chapter(Film *film) {
  film->chapters = Memory_resize(film->chapters, (size_t)++film->chapter_count, sizeof(Chapter));
  Chapter *chapter = &film->chapters[film->chapter_count - 1];
  *chapter = (Chapter){0};
  return chapter;
}

/* On a web page, as on screen, a lesson's search can be played on from where the page shows it. */
static void take_playable_page(Recorder *recorder) {
  App *app = recorder->app;
  Chapter *chapter = add_chapter(recorder->film);
  take_question(recorder, chapter);
  shoot(recorder, &chapter->run);
  chapter->starts_itself = is_playing(app);
  Player *player = Transport_player(app);
  if (player && !player->playing && player->position < player->length)
    Player_toggle(player, app->now);
  take_run(recorder, &chapter->run);
}

static void take_page(Recorder *recorder, Shots *run) {
  App *app = recorder->app;
  const Lesson *lesson = app->lesson.lesson;
  shoot_if_changed(recorder, run);
  mark(last_of(run), PHRASE("%d/%d", app->lesson.page + 1, lesson->page_count));
  last_of(run)->duration += Pace_reading_time(lesson->pages[app->lesson.page].text);
  if (recorder->filming->take != TAKE_RUN || !is_playing(app))
    return;
  take_run(recorder, run);
  last_of(run)->duration += Pace_reading_time(app->frame.sentence.text);
}

static void take_lesson(Recorder *recorder) {
  App *app = recorder->app;
  const Filming *filming = recorder->filming;
  int count = app->lesson.lesson->page_count;
  int last = filming->take == TAKE_AS_OPENED ? min_int(filming->page, count - 1) : count - 1;
  Shots *run = filming->medium == MEDIUM_WEB_PAGE ? NULL : &add_chapter(recorder->film)->run;
  for (int page = filming->take == TAKE_RUN ? 0 : last; page <= last; page++) {
    open_page(app, page);
    if (app->failure.text[0] || !app->lesson.lesson)
      return;
    if (run)
      take_page(recorder, run);
    else
      take_playable_page(recorder);
  }
}

static void take_scene(Recorder *recorder) {
  Chapter *chapter = add_chapter(recorder->film);
  if (recorder->filming->medium == MEDIUM_WEB_PAGE)
    take_steps(recorder, &chapter->steps);
  shoot(recorder, &chapter->run);
  if (recorder->filming->take == TAKE_RUN)
    take_run(recorder, &chapter->run);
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
  bool has_both = filming->for_page && filming->size.column > PHONE_SIZE.column;
  *film = (Film){.sizes = {filming->size, PHONE_SIZE},
                 .size_count = has_both ? FILM_SIZES : 1,
                 .theme = Profile_theme(app, (Theme){PALETTE_256, filming->backdrop}),
                 .title = Layout_title(app),
                 .is_lesson = app->lesson.lesson != NULL};
  if (filming->backdrop == BACKDROP_LIGHT)
    film->theme.backdrop = BACKDROP_LIGHT;
  if (!app->failure.text[0])
    (app->lesson.lesson ? take_lesson
                        : take_scene)(&(Recorder){.film = film, .filming = filming, .app = app});
  *failure = app->failure;
  if (!failure->text[0])
    last_of(&film->chapters[film->chapter_count - 1].run)->duration +=
        max_i64(LAST_SHOT_STAYS, Pace_reading_time(app->frame.sentence.text));
  Program_end(app);
  return !failure->text[0];
}

Canvas FilmRows_stack(const FilmRow *const *rows, int count, int height) {
  Canvas canvas = {0};
  Canvas_resize(&canvas, rows[0]->canvas.width, height);
  for (int y = 0; y < count; y++)
    memcpy(Canvas_cell(&canvas, 0, y), rows[y]->canvas.cells, (size_t)canvas.width * sizeof(Cell));
  return canvas;
}

Canvas Film_screen(const Film *film, int shot) {
  int height = film->sizes[SIZE_AS_ASKED].row;
  return FilmRows_stack(Film_run(film)->shots[shot].rows, height, height);
}

static void free_shots(Shots *shots) {
  for (int i = 0; i < shots->count; i++)
    free_shot(&shots->shots[i]);
  free(shots->shots);
}

void Film_free(Film *film) {
  for (int i = 0; i < film->chapter_count; i++) {
    free_shots(&film->chapters[i].run);
    free_shots(&film->chapters[i].steps);
    free_shots(&film->chapters[i].question);
  }
  for (int i = 0; i < film->row_count; i++) {
    tdelete(film->rows[i], &film->row_tree, compare_rows);
    free(film->rows[i]->canvas.cells);
    free(App_writable(NULL, film->rows[i]));
  }
  free(film->chapters);
  free(film->rows);
  *film = (Film){0};
}
