#include "shell/experiments.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "ui/scene.h"

typedef struct {
  int chosen;
} Choice;

#define CHOSEN(app) (VIEW_STATE(app, &EXPERIMENTS_VIEW, Choice)->chosen)

static void choose(App *app, int index) {
  CHOSEN(app) = wrap_int(index, app->mode->experiments->count);
  app->mode->experiments->run(app, CHOSEN(app));
}

static void watch(App *app) {
  const Experiments *experiments = app->mode->experiments;
  bool stays = app->view->timeline == App_view_named(app->mode, experiments->view)->timeline;
  Scene_open(app, (Scene){.mode = app->mode->name,
                          .view = stays ? app->view->name : experiments->view,
                          .experiment = experiments->list[CHOSEN(app)].name});
}

static void enter(App *app) {
  choose(app, max_int(app->mode->experiments->in_use(app), 1));
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("watch this search"));
}

static void act(App *app, Command command) {
  if (command.action == ACTION_CHOOSE)
    choose(app, CHOSEN(app) + Towards_rows(command.argument) + Towards_columns(command.argument));
  else if (command.action == ACTION_PICK && command.argument != CHOSEN(app))
    choose(app, (int)command.argument);
  else
    watch(app);
}

static void draw_list(const App *app, Frame *frame, Rect area) {
  const Mode *mode = app->mode;
  for (int i = Widget_scroll(CHOSEN(app), mode->experiments->count, area.height);
       i < mode->experiments->count && area.height > 0; i++) {
    Rect row = Rect_cut_top(&area, 1);
    Frame_hotspot(frame, row, ACTION_PICK, i);
    row = Widget_list_row(&frame->canvas, row, i == CHOSEN(app));
    Text_span(&frame->canvas, &row, ROLE_PLAIN, _(mode->experiments->list[i].title));
    if (i == mode->experiments->in_use(app))
      Text_span(&frame->canvas, &row, ROLE_FAINT, " •");
  }
}

static void draw_table(Frame *frame, Rect area, const Comparison *comparison) {
  Canvas *canvas = &frame->canvas;
  int width = clamp_int(area.width / 4, 11, 24);
  int gap = area.height >= 2 * COMPARISON_ROWS + 2;
  Rect head = Rect_cut_top(&area, 1);
  Text_right(canvas, Rect_cut_right(&head, width), ROLE_ACCENT, _("THIS ONE"));
  Text_right(canvas, Rect_cut_right(&head, width), ROLE_ACCENT, _("CORRECT"));
  if (area.height > COMPARISON_ROWS)
    Widget_run(canvas, Rect_cut_top(&area, 1), U'─', ROLE_RULE);
  for (int i = 0; i < COMPARISON_ROWS; i++) {
    Rect row = Rect_cut_top(&area, 1);
    const char *value = comparison->rows[i].values[1].text;
    if (i == 0)
      Text_right(canvas, Rect_cut_right(&row, width), comparison->sound ? ROLE_GOOD : ROLE_BAD,
                 PHRASE("%s %s", comparison->sound ? "✓" : "✗", value));
    else
      Text_right(canvas, Rect_cut_right(&row, width), ROLE_STRONG, value);
    Text_right(canvas, Rect_cut_right(&row, width), ROLE_PLAIN, comparison->rows[i].values[0].text);
    Text_left(canvas, row, ROLE_PLAIN, comparison->rows[i].label);
    Rect_cut_top(&area, gap);
  }
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Mode *mode = app->mode;
  const char *change = _(mode->experiments->list[CHOSEN(app)].change);
  body = Rect_centre(body, 110, 26);
  if (body.height >= 14) {
    Widget_heading(&frame->canvas, &body, _("CHANGE THE SEARCH"));
    Rect top = Rect_cut_top(&body, mode->experiments->count + 1);
    Rect_cut_bottom(&top, 1);
    draw_list(app, frame, Rect_cut_left(&top, top.width >= 60 ? 32 : top.width));
    Rect_cut_left(&top, 3);
    Text_wrap(&frame->canvas, &top, ROLE_PLAIN, top.width > 0 ? change : "");
    Rect_cut_top(&body, 1);
  } else {
    draw_list(app, frame, Rect_cut_top(&body, max_int(body.height - COMPARISON_ROWS - 1, 1)));
  }
  Comparison comparison;
  if (!mode->experiments->compare(app, CHOSEN(app), &comparison))
    return;
  draw_table(frame, body, &comparison);
  Frame_say(frame, ROLE_STRONG, "%s", comparison.moral.text);
}

const View EXPERIMENTS_VIEW = {
    .title = N_("Experiments"),
    .about = N_("Each experiment changes the real search and runs it again on this puzzle. Enter "
                "lets you step through the changed search."),
    .state_size = sizeof(Choice),
    .enter = enter,
    .offer = offer,
    .act = act,
    .draw = draw,
    .reveals = true,
    .covers = true};
