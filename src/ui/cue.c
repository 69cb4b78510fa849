#include "ui/cue.h"

#include "base/i18n.h"
#include "ui/jobs.h"
#include "ui/timeline/transport.h"

static void seek_milestone(App *app, Player *player, int64_t milestone) {
  bool exists = milestone <= (int64_t)player->tick_count;
  Player_seek(player, exists ? player->ticks[milestone - 1] : INT64_MAX);
  if (!exists)
    App_warn(app, PHRASE(_("Line %d: there is no milestone %s; the last here is %s."),
                         app->lesson.lesson->pages[app->lesson.page].lines.position,
                         COUNT(milestone), COUNT((int64_t)player->tick_count)));
}

bool Cue_follow(App *app) {
  Cue cue = app->cue;
  Player *player = cue.step || cue.playing || cue.zoom ? Transport_player(app) : NULL;
  if (!player || App_top(app) != App_visible(app) || Jobs_has_task(app))
    return false;
  app->cue = (Cue){0};
  if (cue.milestone && app->lesson.lesson)
    seek_milestone(app, player, cue.milestone);
  else if (cue.step)
    Player_seek(player, cue.step);
  int zoom = cue.zoom ? Format_choice(cue.zoom, ZOOM_NAMES, ZOOM_COUNT) : -1;
  if (zoom >= 0)
    Player_choose_zoom(player, (Zoom)zoom);
  /* A lesson sets the zoom for its page, and not for whatever is watched next. */
  if (app->lesson.lesson)
    player->zoom_chosen = false;
  if (cue.playing && !player->playing) {
    Player_toggle(player, app->now);
    /* No key needs to be seen to work, so the first picture gets its time too. */
    player->advanced_at = app->now;
  }
  return true;
}
