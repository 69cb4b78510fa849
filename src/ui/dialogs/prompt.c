#include "ui/dialogs/prompt.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "ui/dialogs/field.h"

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

static const View PROMPT_VIEW = {
    .state_size = sizeof(Prompt), .offer = offer, .act = act, .type = type, .draw = draw};
