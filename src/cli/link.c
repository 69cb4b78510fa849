/* link: the address at which the web page shows what the same options would open here. */
#include <stdio.h>
#include <time.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/launch.h"
#include "screens/lesson.h"
#include "shell/scene_link.h"
#include "ui/jobs.h"

Status Command_link(const Options *options) {
  Launch launch = Launch_of(options, false);
  launch.in_memory = true;
  App *app = Program_start(&launch, 0, time(NULL));
  Canvas_resize(&app->frame.canvas, APP_MIN_WIDTH, APP_MIN_HEIGHT);
  /* Only a step needs a search to be finished, and that of a large board takes seconds. */
  do
    Program_draw(app);
  while (Jobs_has_task(app));
  if (app->lesson.lesson && options->step >= 0)
    Lesson_turn(app,
                (int)min_i64(options->step, app->lesson.lesson->page_count) - 1 - app->lesson.page);
  if (app->start_at.step || Jobs_has_task(app))
    Program_settle(app);
  Link link = {0};
  Buffer text = {0};
  Error error;
  if (!app->failure.text[0] && !SceneLink_of(app, &link)) {
    Error_set(&error, "%s", _("This is too large for a link. Share its file instead."));
    App_fail(app, &error, PACKAGE);
  }
  bool is_made = !app->failure.text[0];
  if (is_made) {
    Buffer_add_text(&text, PACKAGE ".html");
    Link_write(&link, &text);
    Buffer_add_char(&text, '\n');
    Output_flush(&text);
  } else {
    fprintf(stderr, "%s\n", app->failure.text);
  }
  Buffer_free(&text);
  Link_free(&link);
  Program_end(app);
  return is_made ? STATUS_ANSWERED : STATUS_TROUBLE;
}
