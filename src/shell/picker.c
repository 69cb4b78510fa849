#include "shell/picker.h"

#include <string.h>
#include <sys/stat.h>

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "judge/programs.h"
#include "shell/listing.h"
#include "ui/dialogs/field.h"
#include "ui/jobs.h"
#include "ui/profile.h"
#include "ui/scene.h"

enum { LARGEST_PREVIEWED = 4 << 20 };

typedef struct {
  void (*take)(App *app, const char *path); /* NULL to open a puzzle */
  FilePath typed;
  Listing listing;
  const Recent *recent;
  int recent_count; /* recent files head the list until something is typed */
  int chosen;
  bool moved; /* the choice was made by hand, so it outranks the typed text */
  /* The worker's, while the preview loads. */
  FilePath previewed;
  Puzzle preview;
  Error error;
  bool loaded, is_lesson;
} Picker;

#define PICKER(app) VIEW_STATE(app, &PICKER_VIEW, Picker)

static int item_count(const Picker *picker) {
  return picker->recent_count + picker->listing.count;
}

static FilePath item_path(const App *app, int index) {
  const Picker *picker = PICKER(app);
  if (index < picker->recent_count)
    return picker->recent->paths[index];
  return Files_path("%.*s%s", (int)(Files_name(picker->typed.text) - picker->typed.text),
                    picker->typed.text, picker->listing.names[index - picker->recent_count]);
}

static void load_preview(void *context, Progress *progress) {
  Picker *picker = context;
  picker->is_lesson = LessonFile_recognise(picker->previewed.text);
  picker->loaded =
      !picker->is_lesson && Puzzle_load(&picker->preview, picker->previewed.text,
                                        picker->preview.kind, progress, &picker->error);
}

static void finish_preview(App *app, void *context, bool cancelled) {
  (void)app;
  (void)context;
  (void)cancelled;
}

static const JobKind PREVIEW = {load_preview, finish_preview, NULL};

static void drop_preview(App *app) {
  Jobs_cancel(app, &PREVIEW);
  Puzzle_free(&PICKER(app)->preview);
  PICKER(app)->previewed.text[0] = '\0';
}

static void choose(App *app, int index, bool by_hand) {
  Picker *picker = PICKER(app);
  drop_preview(app);
  picker->chosen = clamp_int(index, 0, item_count(picker) - 1);
  picker->moved = by_hand;
  if (item_count(picker) == 0 || picker->take)
    return;
  FilePath path = Field_path(item_path(app, picker->chosen).text);
  struct stat status;
  if (stat(path.text, &status) != 0 || !S_ISREG(status.st_mode) ||
      status.st_size > LARGEST_PREVIEWED)
    return;
  picker->previewed = path;
  picker->preview.kind = Scene_likely_kind(app);
  Jobs_start(app, &PREVIEW, picker);
}

static void refresh(App *app) {
  Picker *picker = PICKER(app);
  Listing_read(&picker->listing, Field_path(picker->typed.text).text,
               picker->take ? Programs_recognise : NULL);
  picker->recent_count = picker->typed.text[0] || picker->take ? 0 : picker->recent->count;
  bool starts_with_parent = picker->recent_count == 0 && picker->listing.count > 1 &&
                            strcmp(picker->listing.names[0], "../") == 0;
  choose(app, starts_with_parent, false);
}

static void enter(App *app) {
  PICKER(app)->recent = Profile_recent(app);
  refresh(app);
}

void Picker_open_for(App *app, void (*take)(App *app, const char *path), const char *near) {
  Picker *picker = App_push(app, &PICKER_VIEW);
  picker->take = take;
  picker->typed = Files_path("%.*s", (int)(Files_name(near) - near), near);
  refresh(app);
}

static void destroy(App *app) {
  drop_preview(app);
  Listing_free(&PICKER(app)->listing);
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, NULL);
  Offers_add_to_footer(offers, ACTION_COMPLETE, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, NULL);
  Offers_add(offers, ACTION_PAGE);
}

static void go_to(App *app, FilePath path) {
  /* "a/b/../" reads better as "a/". */
  size_t length = strlen(path.text);
  if (length > 4 && strcmp(path.text + length - 4, "/../") == 0) {
    FilePath shorter = Files_path("%.*s", (int)length - 4, path.text);
    const char *last = Files_name(shorter.text);
    if (strcmp(last, "..") != 0 && strcmp(last, "~") != 0 && strcmp(last, ".") != 0)
      path.text[last - shorter.text] = '\0';
  }
  PICKER(app)->typed = path;
  refresh(app);
}

static void complete(App *app) {
  const Picker *picker = PICKER(app);
  const char *start = Files_name(picker->typed.text);
  size_t shared = Listing_shared_length(&picker->listing);
  if (!picker->moved && shared > strlen(start))
    go_to(app, Files_path("%.*s%.*s", (int)(start - picker->typed.text), picker->typed.text,
                          (int)shared, picker->listing.names[0]));
  else if (picker->moved && item_count(picker) > 0)
    go_to(app, item_path(app, picker->chosen));
}

static void open_chosen(App *app) {
  const Picker *picker = PICKER(app);
  struct stat status;
  bool typed_exists =
      Files_name(picker->typed.text)[0] && stat(Field_path(picker->typed.text).text, &status) == 0;
  bool use_typed = item_count(picker) == 0 || (typed_exists && !picker->moved);
  FilePath path = use_typed ? picker->typed : item_path(app, picker->chosen);
  if (use_typed && typed_exists && S_ISDIR(status.st_mode))
    path = Files_path("%s/", picker->typed.text);
  if (Listing_is_folder(path.text))
    go_to(app, path);
  else if (path.text[0] && picker->take)
    picker->take(app, Field_path(path.text).text);
  else if (path.text[0])
    Scene_open(app,
               (Scene){.origin = FROM_FILE,
                       .text = strcmp(path.text, "-") == 0 ? "./-" : Field_path(path.text).text});
}

static void act(App *app, Command command) {
  const Picker *picker = PICKER(app);
  int argument = (int)command.argument;
  if (command.action == ACTION_COMPLETE) {
    complete(app);
  } else if (command.action == ACTION_PICK) {
    bool again = argument == picker->chosen;
    choose(app, argument, true);
    if (again)
      open_chosen(app);
  } else if (command.action == ACTION_ACCEPT) {
    open_chosen(app);
  } else {
    choose(app,
           picker->chosen +
               (command.action == ACTION_PAGE ? 10 * argument : Towards_rows(argument)),
           true);
  }
}

static bool type(App *app, const Event *event) {
  bool is_a_puzzle = event->kind == EVENT_PASTE &&
                     (!event->text || strcspn(event->text, "\r\n") + 2 < event->length);
  if (is_a_puzzle || !Field_type(&PICKER(app)->typed, event))
    return false;
  refresh(app);
  return true;
}

static void draw_list(const App *app, Frame *frame, Rect area) {
  const Picker *picker = PICKER(app);
  Canvas *canvas = &frame->canvas;
  if (item_count(picker) == 0)
    Text_wrap(canvas, &area, ROLE_FAINT,
              picker->listing.cause ? strerror(picker->listing.cause)
              : picker->take        ? _("No program's name starts like that.")
                                    : _("No name starts like that."));
  for (int i = Widget_scroll(picker->chosen, item_count(picker), area.height);
       i < item_count(picker) && area.height > 0; i++) {
    Rect row = Rect_cut_top(&area, 1);
    Frame_hotspot(frame, row, ACTION_PICK, i);
    row = Widget_list_row(canvas, row, i == picker->chosen);
    if (i < picker->recent_count) {
      Rect_cut_right(&row, Text_right(canvas, row, ROLE_FAINT, _("recent")) + 1);
      Text_tail(canvas, row, ROLE_PLAIN, item_path(app, i).text);
    } else {
      const char *name = picker->listing.names[i - picker->recent_count];
      Text_left(canvas, row, Listing_is_folder(name) ? ROLE_ACCENT : ROLE_PLAIN, name);
    }
  }
}

static void draw_preview(const App *app, Frame *frame, Rect area) {
  const Picker *picker = PICKER(app);
  const Puzzle *puzzle = &picker->preview;
  Widget_heading(&frame->canvas, &area, _("PREVIEW"));
  if (!picker->previewed.text[0] || Jobs_find(app, &PREVIEW))
    return;
  if (picker->is_lesson) {
    Text_line(&frame->canvas, &area, ROLE_PLAIN, _("A lesson"));
    return;
  }
  if (!picker->loaded) {
    Text_wrap(&frame->canvas, &area, ROLE_BAD,
              Error_describe(&picker->error, Files_name(picker->previewed.text)).text);
    return;
  }
  const BoardEntry *first = puzzle->boards.entries;
  Text_line(&frame->canvas, &area, ROLE_PLAIN,
            puzzle->grids.count > 1
                ? PHRASE(P_("The first of %s grid", "The first of %s grids", puzzle->grids.count),
                         COUNT(puzzle->grids.count))
            : puzzle->kind == PUZZLE_GRID
                ? PHRASE(_("A %dx%d grid"), puzzle->grid.rows, puzzle->grid.columns)
            : puzzle->boards.count == 1 ? PHRASE(_("A %dx%d board"), first->rows, first->columns)
                                        : PHRASE(P_("The first of %s board",
                                                    "The first of %s boards", puzzle->boards.count),
                                                 COUNT(puzzle->boards.count)));
  for (int i = 0; i < puzzle->notes.count; i++)
    Text_wrap(&frame->canvas, &area, ROLE_WARNING,
              Error_describe(&puzzle->notes.items[i], Files_name(picker->previewed.text)).text);
  App_mode_for(app, puzzle->kind)->preview(app, frame, area, puzzle);
}

static void draw(const App *app, Frame *frame, Rect body) {
  Field_draw(&PICKER(app)->typed, &frame->canvas, Rect_cut_top(&body, 1));
  Rect_cut_top(&body, body.height > 10);
  if (body.width >= 60 && !PICKER(app)->take) {
    draw_preview(app, frame, Rect_cut_right(&body, body.width / 2));
    Rect_cut_right(&body, 2);
  }
  draw_list(app, frame, body);
  if (PICKER(app)->listing.incomplete)
    Frame_say(frame, ROLE_WARNING,
              _("Only %s of this folder's names are listed. Type more of the name to narrow them."),
              COUNT(PICKER(app)->listing.count));
  else
    Frame_say(frame, ROLE_PLAIN, "%s",
              PICKER(app)->take ? _("Type a path, or choose a source file or an executable.")
                                : _("Type a path or choose a file. A board such as 845/1X2/763 can "
                                    "be typed here too."));
}

const View PICKER_VIEW = {.title = N_("Open a file"),
                          .enter = enter,
                          .state_size = sizeof(Picker),
                          .destroy = destroy,
                          .offer = offer,
                          .act = act,
                          .type = type,
                          .draw = draw,
                          .covers = true};
