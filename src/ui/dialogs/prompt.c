#include "ui/dialogs/prompt.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "gfx/text.h"
#include "gfx/widgets.h"
#include "ui/dialogs/menu.h"
#include "ui/jobs.h"
#include "ui/profile.h"

static void append(FilePath *field, const char *bytes, size_t count) {
  size_t length = strlen(field->text);
  if (length + count >= sizeof field->text)
    return;
  memcpy(field->text + length, bytes, count);
  field->text[length + count] = '\0';
}

bool Field_type(FilePath *field, const Event *event) {
  char *text = field->text;
  if (event->kind == EVENT_PASTE) {
    if (event->text)
      append(field, event->text, strcspn(event->text, "\r\n"));
  } else if (event->key == KEYCODE_BACKSPACE) {
    Utf8_drop_last(text);
  } else if (event->key == CONTROL('u')) {
    text[0] = '\0';
  } else if (event->key == CONTROL('w')) {
    Utf8_drop_last(text);
    text[Files_name(text) - text] = '\0';
  } else if (event->key < KEYCODE_UP && !Utf8_is_control(event->key)) {
    char bytes[UTF8_MAX_BYTES];
    append(field, bytes, (size_t)Utf8_encode(event->key, bytes));
  } else {
    return false;
  }
  return true;
}

void Field_draw(const FilePath *field, Canvas *canvas, Rect row) {
  Text_span(canvas, &row, ROLE_ACCENT, "> ");
  Rect text = row;
  Rect_cut_right(&text, 1);
  Rect_cut_left(&row, Text_tail(canvas, text, ROLE_STRONG, field->text));
  Text_left(canvas, row, ROLE_SELECTED, "_");
}

FilePath Field_path(const char *typed) {
  const char *home = getenv("HOME");
  return home && strncmp(typed, "~/", 2) == 0 ? Files_path("%s%s", home, typed + 1)
                                              : Files_path("%s", typed);
}

typedef struct {
  Phrase title, complaint;
  FilePath typed;
  PromptHandler handler;
  void *context;
} Prompt;

static const View PROMPT_VIEW;
#define PROMPT(app) VIEW_STATE(app, &PROMPT_VIEW, Prompt)

void Prompt_open(App *app, const char *title, const char *initial, PromptHandler handler,
                 void *context) {
  *(Prompt *)App_push(app, &PROMPT_VIEW) = (Prompt){.title = Format_phrase("%s", title),
                                                    .typed = Files_path("%s", initial),
                                                    .handler = handler,
                                                    .context = context};
}

const char *Prompt_typed(const App *app) {
  return App_top(app) == &PROMPT_VIEW ? PROMPT(app)->typed.text : NULL;
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("OK"));
  Offers_add_to_footer(offers, ACTION_BACK, N_("cancel"));
}

static void act(App *app, Command command) {
  if (command.action != ACTION_ACCEPT)
    return;
  Prompt prompt = *PROMPT(app);
  App_close(app, &PROMPT_VIEW);
  if (prompt.handler(app, prompt.context, prompt.typed.text, &prompt.complaint))
    return;
  Prompt_open(app, prompt.title.text, prompt.typed.text, prompt.handler, prompt.context);
  PROMPT(app)->complaint = prompt.complaint;
}

static bool type(App *app, const Event *event) {
  return Field_type(&PROMPT(app)->typed, event);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Prompt *prompt = PROMPT(app);
  int width = min_int(56, body.width - 4);
  Rect inside = Widget_dialog(&frame->canvas, body, width,
                              1 + Text_height(prompt->complaint.text, width), prompt->title.text);
  Field_draw(&prompt->typed, &frame->canvas, Rect_cut_top(&inside, 1));
  Text_wrap(&frame->canvas, &inside, ROLE_BAD, prompt->complaint.text);
}

static Phrase spoken(const App *app) {
  return Format_phrase("%s. %s", PROMPT(app)->title.text, PROMPT(app)->complaint.text);
}

static const View PROMPT_VIEW = {.spoken = spoken,
                                 .state_size = sizeof(Prompt),
                                 .offer = offer,
                                 .act = act,
                                 .type = type,
                                 .draw = draw};

typedef struct {
  const SaveAs *save_as;
  const Browser *browser;
  FilePath path;
  int cause; /* an errno, or 0 once written */
} Writing;

static void write_file(void *context, Progress *progress) {
  Writing *writing = context;
  const char *path = writing->path.text;
  Buffer text = {0};
  writing->save_as->write(writing->save_as->puzzle, &text);
  if (Progress_cancelled(progress))
    writing->cause = ECANCELED;
  else if (writing->browser)
    writing->browser->download(Files_name(path), &text);
  else if (!Files_may_write(path) || !Files_replace(path, (long)getpid(), &text))
    writing->cause = errno;
  Buffer_free(&text);
}

static void report(App *app, void *context, bool cancelled) {
  const Writing *writing = context;
  if (writing->cause == 0) {
    Profile_add_recent(app, writing->path.text);
    App_notify(app, ROLE_GOOD, PHRASE(_("Saved as %s"), writing->path.text));
    if (!cancelled)
      writing->save_as->saved(app, Files_name(writing->path.text));
  } else {
    App_notify(app, ROLE_BAD,
               PHRASE(_("Not saved (%s): %s"), strerror(writing->cause), writing->path.text));
  }
  free(context);
}

static void save(App *app, void *context) {
  static const JobKind kind = {write_file, report, N_("Saving")};
  Writing *writing = Memory_new(1, sizeof *writing);
  writing->save_as = context;
  writing->browser = app->browser;
  writing->path = Field_path(writing->save_as->path.text);
  Jobs_start(app, &kind, writing);
}

static bool accept_name(App *app, void *context, const char *typed, Phrase *complaint) {
  SaveAs *save_as = context;
  struct stat status;
  bool exists = !app->browser && stat(Field_path(typed).text, &status) == 0;
  if (!typed[0] || (exists && !S_ISREG(status.st_mode))) {
    *complaint = Format_phrase("%s", _("Type the name of a file."));
    return false;
  }
  save_as->path = Files_path("%s", typed);
  if (exists)
    Menu_confirm(app, PHRASE(_("%s exists. Overwrite it?"), Files_name(typed)),
                 (Consent){save, NULL, save_as});
  else
    save(app, save_as);
  return true;
}

void SaveAs_ask(App *app, SaveAs *save_as) {
  Prompt_open(app, _("Save as"), save_as->path.text, accept_name, save_as);
}
