#include "screens/file_picker.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "store/files.h"
#include "ui/dialogs/prompt.h"
#include "ui/jobs.h"
#include "ui/profile.h"
#include "ui/scene.h"

/* The names in a folder that start with what has been typed. Zeroed, it is empty and ready. */

typedef struct {
  char **names; /* folders first, each ending in a slash */
  int count;
  int cause;       /* an errno if the folder could not be read, else 0 */
  bool incomplete; /* there are more names than it holds */
  size_t capacity;
} Listing;

enum { MOST_NAMES = 500000 };

static bool listing_is_folder(const char *name) {
  return name[0] && name[strlen(name) - 1] == '/';
}

static int compare(const void *a, const void *b) {
  const char *first = *(char *const *)a;
  const char *second = *(char *const *)b;
  int by_kind = listing_is_folder(second) - listing_is_folder(first);
  return by_kind ? by_kind : strcmp(first, second);
}

static void free_listing(Listing *listing) {
  for (int i = 0; i < listing->count; i++)
    free(listing->names[i]);
  free(listing->names);
  *listing = (Listing){0};
}

/* `path` is a folder and the start of a name. Hidden names are listed only if it starts with a dot.
 * `wants` chooses among the files, by their paths; NULL takes them all. */
static void read_listing(Listing *listing, const char *path, bool (*wants)(const char *file)) {
  free_listing(listing);
  const char *start = Files_name(path);
  DIR *folder = opendir(start == path ? "." : Files_path("%.*s", (int)(start - path), path).text);
  if (!folder) {
    listing->cause = errno;
    return;
  }
  for (const struct dirent *entry; (entry = readdir(folder));) {
    const char *name = entry->d_name;
    bool hidden = name[0] == '.' && start[0] != '.' && strcmp(name, "..") != 0;
    if (hidden || strcmp(name, ".") == 0 || strncmp(name, start, strlen(start)) != 0)
      continue;
    struct stat status;
    bool is_folder = entry->d_type != DT_REG && fstatat(dirfd(folder), name, &status, 0) == 0 &&
                     S_ISDIR(status.st_mode);
    if (!is_folder && wants && !wants(Files_path("%.*s%s", (int)(start - path), path, name).text))
      continue;
    listing->incomplete =
        listing->count == MOST_NAMES || !Memory_reserve(&listing->names, &listing->capacity,
                                                        (size_t)listing->count + 1, sizeof(char *));
    if (listing->incomplete)
      break;
    listing->names[listing->count++] =
        Memory_copy_string(Files_path("%s%s", name, is_folder ? "/" : "").text);
  }
  closedir(folder);
  if (listing->count > 0)
    qsort(listing->names, (size_t)listing->count, sizeof(char *), compare);
}

/* The length of the start that all the names share, in whole characters. */
static size_t shared_length(const Listing *listing) {
  if (listing->count == 0)
    return 0;
  const char *first = listing->names[0];
  size_t length = strlen(first);
  for (int i = 1; i < listing->count; i++)
    while (strncmp(first, listing->names[i], length) != 0)
      length--;
  while (length > 0 && ((uint8_t)first[length] & 0xC0) == 0x80)
    length--;
  return length;
}

enum { LARGEST_PREVIEWED = 4 << 20 };

typedef struct {
  void (*take)(App *app, const char *path); /* NULL to open a puzzle */
  bool (*wants)(const char *path);
  FilePath typed;
  Listing listing;
  const Recent *recent;
  int recent_count; /* recent files head the list until something is typed */
  int chosen;
  bool moved; /* the choice was made by hand, so it outranks the typed text */
  /* The worker's, while the preview loads. */
  FilePath previewed;
  ReadAs read_as;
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
  picker->loaded = !picker->is_lesson && Puzzle_load(&picker->preview, picker->previewed.text,
                                                     picker->read_as, progress, &picker->error);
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
  picker->read_as = Scene_likely_type(app);
  Jobs_start(app, &PREVIEW, picker);
}

static void refresh(App *app) {
  Picker *picker = PICKER(app);
  read_listing(&picker->listing, Field_path(picker->typed.text).text, picker->wants);
  picker->recent_count = picker->typed.text[0] || picker->take ? 0 : picker->recent->count;
  bool starts_with_parent = picker->recent_count == 0 && picker->listing.count > 1 &&
                            strcmp(picker->listing.names[0], "../") == 0;
  choose(app, starts_with_parent, false);
}

static void enter(App *app) {
  PICKER(app)->recent = Profile_recent(app);
  refresh(app);
}

void Picker_open_for(App *app, void (*take)(App *app, const char *path),
                     bool (*wants)(const char *path), const char *near) {
  Picker *picker = App_push(app, &PICKER_VIEW);
  picker->take = take;
  picker->wants = wants;
  picker->typed = Files_path("%.*s", (int)(Files_name(near) - near), near);
  refresh(app);
}

static void destroy(App *app) {
  drop_preview(app);
  free_listing(&PICKER(app)->listing);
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
  size_t shared = shared_length(&picker->listing);
  if (!picker->moved && shared > strlen(start))
    go_to(app, Files_path("%.*s%.*s", (int)(start - picker->typed.text), picker->typed.text,
                          (int)shared, picker->listing.names[0]));
  else if (picker->moved && item_count(picker) > 0)
    go_to(app, item_path(app, picker->chosen));
}

static void open_file(App *app, const char *path) {
  for (const Addon *const *addon = app->addons; *addon; addon++)
    if ((*addon)->open_file && (*addon)->open_file(app, path))
      return;
  Scene_open(app, (Scene){.origin = FROM_FILE, .text = path});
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
  if (listing_is_folder(path.text))
    go_to(app, path);
  else if (path.text[0] && picker->take)
    picker->take(app, Field_path(path.text).text);
  else if (path.text[0])
    open_file(app, strcmp(path.text, "-") == 0 ? "./-" : Field_path(path.text).text);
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
      Text_left(canvas, row, listing_is_folder(name) ? ROLE_ACCENT : ROLE_PLAIN, name);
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
  Text_line(&frame->canvas, &area, ROLE_PLAIN, puzzle->type->describe(puzzle->data).text);
  for (int i = 0; i < puzzle->notes.count; i++)
    Text_wrap(&frame->canvas, &area, ROLE_WARNING,
              Error_describe(&puzzle->notes.items[i], Files_name(picker->previewed.text)).text);
  App_mode_for(app, puzzle->type)->preview(app, frame, area, puzzle);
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
