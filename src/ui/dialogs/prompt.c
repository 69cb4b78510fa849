#include "ui/dialogs/prompt.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "ui/dialogs/field.h"

typedef struct Prompt {
  Phrase title, complaint;
  FilePath typed;
  PromptHandler handler;
} Prompt;

static const View PROMPT_VIEW;

void Prompt_open(App *app, const char *title, const char *initial, PromptHandler handler) {
  App_push(app, &PROMPT_VIEW);
  app->prompt = Memory_new(1, sizeof(Prompt));
  *app->prompt = (Prompt){
      .title = Format_phrase("%s", title), .typed = Files_path("%s", initial), .handler = handler};
}

static void leave(App *app) {
  free(app->prompt);
  app->prompt = NULL;
}

static void offer(App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("OK"));
  Offers_add_to_footer(offers, ACTION_BACK, N_("cancel"));
}

static void act(App *app, Command command) {
  if (command.action != ACTION_ACCEPT)
    return;
  Prompt prompt = *app->prompt;
  App_close(app, &PROMPT_VIEW);
  if (prompt.handler(app, prompt.typed.text, &prompt.complaint))
    return;
  Prompt_open(app, prompt.title.text, prompt.typed.text, prompt.handler);
  app->prompt->complaint = prompt.complaint;
}

static bool type(App *app, const Event *event) {
  return Field_type(&app->prompt->typed, event);
}

static void draw(App *app, Rect body) {
  const Prompt *prompt = app->prompt;
  int width = min_int(56, body.width - 4);
  Rect inside = Widget_dialog(&app->canvas, body, width,
                              1 + Text_height(prompt->complaint.text, width), prompt->title.text);
  Field_draw(&prompt->typed, &app->canvas, Rect_cut_top(&inside, 1));
  Text_wrap(&app->canvas, &inside, ROLE_BAD, prompt->complaint.text);
}

static const View PROMPT_VIEW = {
    .leave = leave, .offer = offer, .act = act, .type = type, .draw = draw};
