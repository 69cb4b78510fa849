/* Choosing an experiment, and seeing it beside the correct search. */
#include "base/i18n.h"
#include "gfx/widgets.h"
#include "shell/dialogs.h"

static void choose(App *app, int index) {
  app->experiment_chosen = wrap_int(index, app->mode->experiment_count);
  app->mode->run_experiment(app, app->experiment_chosen);
}

static void enter(App *app) {
  choose(app, max_int(app->mode->experiment_in_use(app), 1));
}

static void offer(App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_CHOOSE, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("watch this search"));
}

static void act(App *app, Command command) {
  if (command.action == ACTION_CHOOSE)
    choose(app, app->experiment_chosen + Towards_rows(command.argument) +
                    Towards_columns(command.argument));
  else if (command.action == ACTION_PICK && command.argument != app->experiment_chosen)
    choose(app, (int)command.argument);
  else
    app->mode->use_experiment(app, app->experiment_chosen);
}

static void draw_list(App *app, Rect area) {
  const Mode *mode = app->mode;
  for (int i = Widget_scroll(app->experiment_chosen, mode->experiment_count, area.height);
       i < mode->experiment_count && area.height > 0; i++) {
    Rect row = Rect_cut_top(&area, 1);
    App_hotspot(app, row, ACTION_PICK, i);
    row = Widget_list_row(&app->canvas, row, i == app->experiment_chosen);
    Text_span(&app->canvas, &row, ROLE_PLAIN, _(mode->experiments[i].title));
    if (i == mode->experiment_in_use(app))
      Text_span(&app->canvas, &row, ROLE_FAINT, " •");
  }
}

static void draw_table(App *app, Rect area, const Comparison *comparison) {
  Canvas *canvas = &app->canvas;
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

static void draw(App *app, Rect body) {
  const Mode *mode = app->mode;
  const char *change = _(mode->experiments[app->experiment_chosen].change);
  body = Rect_centre(body, 110, 26);
  if (body.height >= 14) {
    Widget_heading(&app->canvas, &body, _("CHANGE THE SEARCH"));
    Rect top = Rect_cut_top(&body, mode->experiment_count + 1);
    Rect_cut_bottom(&top, 1);
    draw_list(app, Rect_cut_left(&top, top.width >= 60 ? 32 : top.width));
    Rect_cut_left(&top, 3);
    Text_wrap(&app->canvas, &top, ROLE_PLAIN, top.width > 0 ? change : "");
    Rect_cut_top(&body, 1);
  } else {
    draw_list(app, Rect_cut_top(&body, max_int(body.height - COMPARISON_ROWS - 1, 1)));
  }
  Comparison comparison;
  if (!mode->compare(app, app->experiment_chosen, &comparison))
    return;
  draw_table(app, body, &comparison);
  App_say(app, ROLE_STRONG, "%s", comparison.moral.text);
}

const View EXPERIMENTS_VIEW = {
    .title = N_("Experiments"),
    .about = N_("Each experiment changes the real search and runs it again on this puzzle. Enter "
                "lets you step through the changed search."),
    .enter = enter,
    .offer = offer,
    .act = act,
    .draw = draw,
    .covers = true};
