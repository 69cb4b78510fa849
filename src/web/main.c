/* The program in a browser: it does what the page's requests say. data/web/live.js lists them, and
 * data/web/worker.js passes them in. */
#include <emscripten.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/json.h"
#include "base/utf8.h"
#include "shell/program.h"
#include "shell/scene_link.h"
#include "store/backup.h"
#include "ui/profile.h"
#include "web/frames.h"
#include "web/gestures.h"
#include "web/messages.h"
#include "web/seams.h"

/* The first two return nothing, since a value would be lost in a change of fibers. */
void Web_receive(char *request);
void Web_work(void);
bool Web_has_work(void);

static App *app;
static Gesture gesture;
static bool is_woken, prefers_stillness;

static const char *text_of(const Json *request, const char *key) {
  return Json_string(Json_member(request, key));
}

static bool flag_of(const Json *request, const char *key) {
  const Json *member = Json_member(request, key);
  return member && member->kind == JSON_TRUE;
}

static int number_of(const Json *request, const char *key) {
  int64_t number = 0;
  Json_integer(Json_member(request, key), INT32_MIN, INT32_MAX, &number);
  return (int)number;
}

static Spot place_of(const Json *request) {
  return (Spot){number_of(request, "row"), number_of(request, "column")};
}

/* Some versions of Emscripten have a time_t of 32 bits. */
EM_JS(double, seconds_since_1970, (void), { return Date.now() / 1000; })

static void wake(void) {
  is_woken = true;
}

static void choose_file(void) {
  Buffer message = Message_new("chooseFile");
  Message_send(&message);
}

static void download(const char *name, const Buffer *contents) {
  Buffer message = Message_new("download");
  Message_add_text(&message, "name", name);
  Message_add_text(&message, "text", Buffer_text(contents));
  Message_send(&message);
}

static void copy(const char *text) {
  Buffer message = Message_new("copy");
  Message_add_text(&message, "text", text);
  Message_send(&message);
}

static void start_program(void) {
  static const Browser browser = {choose_file, download, copy};
  Language_use((Language)Settings_load(NULL).values[SETTING_LANGUAGE]);
  Launch launch = {.no_animation = prefers_stillness,
                   .theme = -1,
                   .seed = Clock_seed(),
                   .wake = wake,
                   .browser = &browser};
  app = Program_start(&launch, Clock_now(), (int64_t)seconds_since_1970());
  app->frame.canvas.colour = true;
}

static void resize(const Json *request) {
  Canvas_resize(&app->frame.canvas, number_of(request, "columns"), number_of(request, "rows"));
}

static void open_link(const Json *request) {
  SceneLink_open(app, text_of(request, "fragment"), false);
}

static void start(const Json *request) {
  Language_prefer_korean(flag_of(request, "prefersKorean"));
  prefers_stillness = flag_of(request, "prefersStillness");
  start_program();
  resize(request);
  open_link(request);
}

static void change_motion(const Json *request) {
  prefers_stillness = flag_of(request, "prefersStillness");
  Profile_override(app, SETTING_ANIMATION,
                   prefers_stillness ? ANIMATION_OFF
                                     : Settings_load(NULL).values[SETTING_ANIMATION]);
}

/* From a name as KeyboardEvent.key has it; 0 for a key that means nothing here. */
static uint32_t key_named(const char *name, bool shift, bool control) {
  static const struct {
    const char *name;
    uint32_t plain, shifted;
  } keys[] = {{"ArrowUp", KEYCODE_UP, KEYCODE_SHIFT_UP},
              {"ArrowDown", KEYCODE_DOWN, KEYCODE_SHIFT_DOWN},
              {"ArrowLeft", KEYCODE_LEFT, KEYCODE_SHIFT_LEFT},
              {"ArrowRight", KEYCODE_RIGHT, KEYCODE_SHIFT_RIGHT},
              {"Home", KEYCODE_HOME, 0},
              {"End", KEYCODE_END, 0},
              {"PageUp", KEYCODE_PAGE_UP, 0},
              {"PageDown", KEYCODE_PAGE_DOWN, 0},
              {"Tab", KEYCODE_TAB, 0},
              {"Enter", KEYCODE_ENTER, 0},
              {"Escape", KEYCODE_ESCAPE, 0},
              {"Backspace", KEYCODE_BACKSPACE, 0},
              {"Delete", KEYCODE_DELETE, 0},
              {"F1", KEYCODE_F1, 0},
              {"F2", KEYCODE_F2, 0},
              {"WheelUp", KEYCODE_WHEEL_UP, 0},
              {"WheelDown", KEYCODE_WHEEL_DOWN, 0}};
  for (int i = 0; i < LENGTH(keys); i++)
    if (strcmp(keys[i].name, name) == 0)
      return shift && keys[i].shifted ? keys[i].shifted : keys[i].plain;
  uint32_t code = Utf8_next(&name);
  return *name ? 0 : control ? CONTROL(code) : code;
}

static void press(uint32_t key) {
  if (key)
    Program_handle(app, &(Event){.kind = EVENT_KEY, .key = key});
}

static void press_key(const Json *request) {
  press(
      key_named(text_of(request, "name"), flag_of(request, "shift"), flag_of(request, "control")));
}

static void press_button(const Json *request) {
  press((uint32_t)number_of(request, "key"));
}

static void press_pointer(const Json *request) {
  Program_draw(app);
  Gesture_press(&gesture, app, place_of(request), flag_of(request, "isTouch"));
}

static void move_pointer(const Json *request) {
  Gesture_move(&gesture, app, place_of(request));
}

static void release_pointer(const Json *request) {
  if (flag_of(request, "isCancelled"))
    gesture = (Gesture){0};
  Gesture_release(&gesture, app);
}

static void paste(const Json *request) {
  const Json *text = Json_member(request, "text");
  Program_handle(app, &(Event){.kind = EVENT_PASTE, .text = text->text, .length = text->length});
}

/* The page's own field, which a phone's keyboard needs, replaces what the prompt holds. */
static void retype(const Json *request) {
  press(CONTROL('u'));
  paste(request);
}

static void export_games(const Json *request) {
  (void)request;
  Buffer backup = {0};
  Backup_write(&backup);
  if (backup.length > 0)
    download(PACKAGE "-games.txt", &backup);
  else
    App_notify(app, ROLE_WARNING, _("There is nothing to export yet."));
  Buffer_free(&backup);
}

/* The program reads what is saved as it starts, so it is started again. */
static void import_games(const char *name, const Buffer *backup) {
  Error error;
  if (!Backup_check(backup, &error)) {
    App_notify(app, ROLE_BAD, Error_describe(&error, name).text);
    return;
  }
  Rect size = Canvas_area(&app->frame.canvas);
  Program_end(app);
  bool is_merged = Backup_merge(backup);
  start_program();
  Canvas_resize(&app->frame.canvas, size.width, size.height);
  App_notify(app, is_merged ? ROLE_GOOD : ROLE_BAD,
             is_merged ? _("The imported games and records have been added to yours.")
                       : _("There was no room for all that was to be imported."));
}

/* The worker has put the files in a folder of their own. A lesson may come with its puzzles. */
static void open_files(const Json *request) {
  enum { LONGEST_MARK = 64 };
  const Json *paths = Json_member(request, "paths");
  const char *path = paths->items[0].text;
  for (size_t i = 1; i < paths->length && !LessonFile_recognise(path); i++)
    if (LessonFile_recognise(paths->items[i].text))
      path = paths->items[i].text;
  Buffer text = {0};
  bool is_backup = Files_read_text(path, LONGEST_MARK, &text) && Backup_recognise(&text);
  Buffer_clear(&text);
  if (is_backup && Files_read_text(path, INT32_MAX, &text))
    import_games(Files_name(path), &text);
  else
    Scene_open(app, (Scene){.origin = FROM_FILE, .text = path});
  Buffer_free(&text);
}

static void report(const Json *request) {
  static const struct {
    const char *event, *text;
    Role role;
  } reports[] = {
      {"denied",
       N_("This browser lets the page save nothing. You can play on, and export your games."),
       ROLE_WARNING},
      {"full", N_("This browser's storage is full. You can play on, and export your games."),
       ROLE_WARNING},
      {"unreadable", N_("That could not be read. A page opens files of up to 64 MB."), ROLE_BAD},
      {"noLink", N_("This is too large for a link. Share its file instead."), ROLE_BAD},
      {"copied", N_("The link to this screen has been copied."), ROLE_GOOD}};
  for (int i = 0; i < LENGTH(reports); i++) {
    if (strcmp(reports[i].event, text_of(request, "event")) != 0)
      continue;
    if (reports[i].role == ROLE_WARNING)
      App_warn(app, _(reports[i].text));
    else
      App_notify(app, reports[i].role, _(reports[i].text));
  }
}

static void set_time(void) {
  if (app)
    Program_set_time(app, Clock_now(), (int64_t)seconds_since_1970());
}

static void send_frame(void) {
  Frames_send(app, gesture.kind == GESTURE_DRAG);
  is_woken = false;
}

/* Takes the request over. Each but "stored" is answered with a frame. */
void Web_receive(char *request) {
  static const struct {
    const char *kind;
    void (*handle)(const Json *request);
  } handlers[] = {{"start", start},         {"size", resize},
                  {"link", open_link},      {"key", press_key},
                  {"button", press_button}, {"press", press_pointer},
                  {"move", move_pointer},   {"release", release_pointer},
                  {"paste", paste},         {"retype", retype},
                  {"files", open_files},    {"export", export_games},
                  {"report", report},       {"motion", change_motion}};
  Json json;
  Error error;
  if (!Json_read(request, strlen(request), &json, &error))
    abort();
  free(request);
  const char *kind = text_of(&json, "kind");
  if (strcmp(kind, "stored") == 0) {
    Storage_learn(text_of(&json, "name"), text_of(&json, "text"));
  } else {
    set_time();
    for (int i = 0; i < LENGTH(handlers); i++)
      if (strcmp(handlers[i].kind, kind) == 0)
        handlers[i].handle(&json);
    send_frame();
  }
  Json_free(&json);
}

void Web_work(void) {
  Workers_take_turn();
  set_time();
  if (is_woken)
    send_frame();
}

bool Web_has_work(void) {
  return Workers_are_busy();
}
