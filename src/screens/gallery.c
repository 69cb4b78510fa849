#include "screens/gallery.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "screens/file_picker.h"
#include "screens/lesson.h"
#include "ui/profile.h"
#include "ui/scene.h"

typedef struct {
  HomeEntries list;
  int chosen;
  Preview preview;
} Gallery;

#define GALLERY(app)                                                                               \
  VIEW_STATE(app, App_state(app, &SAMPLES_VIEW) ? &SAMPLES_VIEW : &LESSONS_VIEW, Gallery)

void HomeEntry_open(App *app, const HomeEntry *entry) {
  if (entry->open)
    entry->open(app);
  else if (entry->lesson)
    Lesson_start(app, entry->lesson);
  else
    Scene_open(app, (Scene){.origin = FROM_LIBRARY, .text = entry->puzzle});
}

void Preview_load(Preview *preview, const ShippedPuzzle *shipped) {
  if (shipped == preview->shipped)
    return;
  Error ignored;
  Puzzle_free(&preview->puzzle);
  preview->shipped = shipped;
  if (shipped)
    ShippedPuzzle_parse(shipped, &preview->puzzle, &ignored);
}

static void open_picker(App *app) {
  App_push(app, &PICKER_VIEW);
}

void Gallery_open_samples(App *app, const Mode *mode) {
  Gallery *gallery = App_push(app, &SAMPLES_VIEW);
  HomeEntries *list = &gallery->list;
  mode->list_home(app, HOME_SAMPLES, list);
  gallery->chosen = list->count; /* the first that has a picture */
  for (int i = 0; i < app->library.puzzle_count; i++) {
    const ShippedPuzzle *puzzle = &app->library.puzzles[i];
    if (puzzle->type == mode->puzzle)
      HomeEntries_add(
          list,
          (HomeEntry){.title = puzzle->title, .about = puzzle->about, .puzzle = puzzle->file});
  }
  HomeEntries_add(
      list,
      (HomeEntry){.title = N_("Open a file"),
                  .about = N_("Open a grid or a board of your own. You can also just paste one."),
                  .open = open_picker});
}

void Gallery_open_lessons(App *app) {
  if (app->library.lesson_count == 0)
    return;
  Gallery *gallery = App_push(app, &LESSONS_VIEW);
  HomeEntries *list = &gallery->list;
  for (int i = 0; i < app->library.lesson_count; i++) {
    const Lesson *lesson = &app->library.lessons[i];
    HomeEntries_add(list, (HomeEntry){.title = lesson->title,
                                      .about = lesson->about,
                                      .lesson = lesson,
                                      .puzzle = lesson->pages[0].puzzle,
                                      .is_done = Profile_has_finished_lesson(app, lesson)});
    gallery->chosen += gallery->chosen == i && list->entries[i].is_done;
  }
  gallery->chosen %= list->count;
}

static void destroy(App *app) {
  Puzzle_free(&GALLERY(app)->preview.puzzle);
}

static void act(App *app, Command command) {
  Gallery *gallery = GALLERY(app);
  gallery->chosen =
      command.action == ACTION_PICK ? (int)command.argument
      : command.action == ACTION_CHOOSE
          ? wrap_int(gallery->chosen + Towards_rows(command.argument), gallery->list.count)
          : gallery->chosen;
  HomeEntry entry = gallery->list.entries[gallery->chosen];
  if (command.action != ACTION_CHOOSE)
    HomeEntry_open(app, &entry);
}

static void update(App *app) {
  Gallery *gallery = GALLERY(app);
  const char *file = gallery->list.entries[gallery->chosen].puzzle;
  Preview_load(&gallery->preview, file ? Library_find(&app->library, file) : NULL);
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, NULL);
}

static void draw(const App *app, Frame *frame, Rect body) {
  enum { LIST_WIDTH = 34, PICTURE_FROM = 60, WIDEST = 110, TALLEST = 34 };
  const Gallery *gallery = GALLERY(app);
  Canvas *canvas = &frame->canvas;
  int count = gallery->list.count;
  body = Rect_centre(body, WIDEST, TALLEST);
  int pitch = body.height >= 2 * count ? 2 : 1;
  Rect list = Rect_cut_left(&body, body.width >= PICTURE_FROM ? LIST_WIDTH : body.width);
  list = Rect_centre(list, list.width, pitch * count - (pitch - 1));
  for (int i = Widget_scroll(gallery->chosen, count, list.height); i < count && list.height > 0;
       i++) {
    Rect row = Rect_cut_top(&list, pitch);
    Frame_hotspot(frame, row, ACTION_PICK, i);
    row.height = 1;
    if (list.height == 0 && i + 1 < count)
      Text_left(canvas, Rect_cut_right(&row, 1), ROLE_FAINT, "↓");
    const HomeEntry *entry = &gallery->list.entries[i];
    row = Widget_list_row(canvas, row, i == gallery->chosen);
    int page = entry->lesson ? Profile_lesson_page(app, entry->lesson) : 0;
    Rect_cut_right(&row, Text_right(canvas, row, page > 0 ? ROLE_PLAIN : ROLE_GOOD,
                                    page > 0 ? PHRASE(" %d/%d", page + 1, entry->lesson->page_count)
                                    : entry->is_done ? " ✓ "
                                                     : ""));
    if (entry->lesson)
      Text_span(canvas, &row, ROLE_STRONG, PHRASE("%s ", entry->lesson->pages[0].type->algorithm));
    Text_left(canvas, row, ROLE_PLAIN, _(entry->title));
  }
  Rect_cut_left(&body, 2);
  if (gallery->preview.shipped && body.width > 0)
    App_mode_for(app, gallery->preview.shipped->type)
        ->preview(app, frame, Rect_inset(body, 0, body.height > 12), &gallery->preview.puzzle);
  Frame_say(frame, ROLE_PLAIN, "%s", _(gallery->list.entries[gallery->chosen].about));
}

#define GALLERY_VIEW(name)                                                                         \
  {                                                                                                \
    .title = (name), .state_size = sizeof(Gallery), .destroy = destroy, .act = act,                \
    .update = update, .offer = offer, .draw = draw, .covers = true                                 \
  }

const View SAMPLES_VIEW = GALLERY_VIEW(N_("More puzzles"));
const View LESSONS_VIEW = GALLERY_VIEW(N_("Lessons"));
