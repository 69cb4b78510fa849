#include "ui/timeline/transport.h"

#include <string.h>

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "ui/dialogs/prompt.h"
#include "ui/real_code.h"

static const Player *player_of(const App *app, const View *view) {
  return view->timeline ? view->timeline->player(app) : NULL;
}

Player *Transport_player(App *app) {
  return App_writable(app, player_of(app, App_visible(app)));
}

void Transport_offer(const App *app, const View *view, Offers *offers) {
  const Player *player = player_of(app, view);
  if (!player)
    return;
  Offers_add_to_footer(offers, ACTION_PLAY, player->playing ? N_("pause") : NULL);
  Offers_add_to_footer(offers, ACTION_STEP, NULL);
  if (view->zooms)
    Offers_add_to_footer(offers, ACTION_ZOOM, NULL);
  Offers_add_to_footer(offers, ACTION_SPEED, NULL);
  if (player->pace.count > 0 && player->speed_chosen)
    Offers_add_to_footer(offers, ACTION_AUTOMATIC, NULL);
  else if (player->pace.count > 0)
    Offers_add(offers, ACTION_AUTOMATIC);
  if (view->zooms)
    Offers_add(offers, ACTION_DETAILS);
  if (view->zooms && app->mode)
    Offers_add(offers, ACTION_LANGUAGE);
  Offers_add(offers, ACTION_MILESTONE);
  Offers_add(offers, ACTION_ENDS);
  Offers_add(offers, ACTION_GO_TO);
  if (view->timeline->step_over)
    Offers_add(offers, ACTION_OVER);
}

static bool go_to_step(App *app, void *context, const char *typed, Phrase *complaint) {
  (void)context;
  Player *player = Transport_player(app);
  if (!player)
    return true;
  Word digits = {""};
  for (size_t used = 0; *typed && used + 1 < sizeof digits.text; typed++)
    if (*typed != ',' && *typed != ' ')
      digits.text[used++] = *typed;
  int64_t step;
  if (Format_parse(digits.text, 0, INT64_MAX, &step)) {
    Player_seek(player, step);
    return true;
  }
  *complaint = Format_phrase(_("Type a number from %d to %s."), 0, COUNT(player->length));
  return false;
}

bool Transport_act(App *app, Command command) {
  Player *player = Transport_player(app);
  if (!player)
    return false;
  const Timeline *timeline = App_visible(app)->timeline;
  int direction = command.argument > 0 ? 1 : -1;
  switch (command.action) {
  case ACTION_PLAY:
    (timeline->say ? Player_toggle_onwards : Player_toggle)(player, app->now);
    break;
  case ACTION_STEP: Player_seek(player, player->position + direction); break;
  case ACTION_SPEED: Player_change_speed(player, direction); break;
  case ACTION_ZOOM:
    Player_choose_zoom(
        player, (Zoom)(command.argument < 0 ? (player->zoom + 1) % ZOOM_COUNT : command.argument));
    break;
  case ACTION_AUTOMATIC: Player_make_automatic(player, app->now); break;
  case ACTION_DETAILS: app->details = !app->details; break;
  case ACTION_LANGUAGE:
    RealCode_choose(app, (CodeLanguage)((app->language + 1) % CODE_LANGUAGES));
    if (app->language != CODE_IN_PSEUDOCODE)
      Player_choose_zoom(player, ZOOM_STEP);
    break;
  case ACTION_ENDS: Player_seek(player, direction * player->length); break;
  case ACTION_MILESTONE:
    Player_seek(player, timeline->milestone ? timeline->milestone(app, direction)
                                            : Player_next_tick(player, direction));
    break;
  case ACTION_OVER: Player_seek(player, timeline->step_over(app)); break;
  case ACTION_GO_TO:
    Prompt_open(app, PHRASE(_("Go to step (0 to %s)"), COUNT(player->length)), "", go_to_step,
                NULL);
    break;
  /* The argument is the bar's last column. */
  case ACTION_SCRUB:
    Player_seek(player, (2 * player->length * command.at.column + command.argument) /
                            (2 * command.argument));
    break;
  default: return false;
  }
  return true;
}

static Phrase narrate(void *context) {
  App *app = context;
  Frame frame = {.medium = app->frame.medium};
  App_visible(app)->timeline->say(app, &frame);
  return frame.sentence;
}

bool Transport_advance(App *app) {
  Player *player = Transport_player(app);
  if (!player || !player->playing || App_top(app) != App_visible(app))
    return false;
  int64_t before = player->position;
  Zoom zoom = player->zoom;
  App_update_at(app, App_visible(app)->timeline->say
                         ? Player_narrate(player, app->now, narrate, app)
                         : Player_advance(player, app->now));
  if (player->playing)
    return player->position != before || player->zoom != zoom;
  if (App_visible(app)->timeline->played_out)
    App_visible(app)->timeline->played_out(app);
  return true;
}

static int column_of(const Player *player, int64_t step, int last) {
  return (int)((2 * step * last + player->length) / max_i64(2 * player->length, 1));
}

static void draw_bar(Frame *frame, const Player *player, Rect bar) {
  if (bar.width < 2)
    return;
  Canvas *canvas = &frame->canvas;
  int last = bar.width - 1;
  int knob = column_of(player, player->position, last);
  Widget_run(canvas, bar, U'─', ROLE_RULE);
  Widget_run(canvas, (Rect){bar.x, bar.y, knob, 1}, U'━', ROLE_ACCENT);
  for (size_t i = 0, stride = player->tick_count / 4096 + 1; i < player->tick_count; i += stride) {
    int column = column_of(player, player->ticks[i], last);
    Canvas_put(canvas, bar.x + column, bar.y, column < knob ? U'┿' : U'┼',
               column < knob ? ROLE_ACCENT : ROLE_FAINT);
  }
  Canvas_put(canvas, bar.x + knob, bar.y, U'●', ROLE_STRONG);
  Frame_drag_spot(frame, bar, ACTION_SCRUB, last);
}

static Phrase counter(const App *app, int64_t position, int64_t length) {
  return Format_phrase("%s %s/%s", _(App_visible(app)->timeline->counter), COUNT(position),
                       COUNT(length));
}

void Transport_draw_zooms(const App *app, Frame *frame, Rect row) {
  const Player *player = player_of(app, app->view);
  for (Zoom zoom = ZOOM_STEP; player && app->view->zooms && zoom < ZOOM_COUNT; zoom++) {
    Rect start = row;
    Text_span(&frame->canvas, &row, zoom == player->zoom ? ROLE_STRONG : ROLE_FAINT,
              PHRASE("%s %s", zoom == player->zoom ? "●" : "·", _(ZOOM_NAMES[zoom])));
    Frame_hotspot(frame, Rect_cut_left(&start, row.x - start.x), ACTION_ZOOM, zoom);
    Rect_cut_left(&row, 2);
  }
}

/* Cuts whether it is playing off the left of the row, and its speed off the right. */
static void draw_state(const App *app, Frame *frame, const Player *player, Rect *row) {
  Canvas *canvas = &frame->canvas;
  bool roomy = row->width >= 60;
  Rect state = Rect_cut_left(row, roomy ? 9 : 2);
  const char *word = player->playing                      ? _("PLAYING")
                     : player->position == player->length ? _("END")
                                                          : _("PAUSED");
  Text_left(canvas, state, player->playing ? ROLE_GOOD : ROLE_FAINT,
            roomy             ? word
            : player->playing ? "►"
                              : "‖");
  Frame_hotspot(frame, state, ACTION_PLAY, 0);
  int64_t rate = Player_steps_a_second(player);
  const char *pace_name = App_visible(app)->timeline->pace_name;
  Phrase speed = Player_is_automatic(player)
                     ? Format_phrase("%s", pace_name ? _(pace_name) : _("auto"))
                 : rate >= 1000000 ? Format_phrase(_("%gM/s"), (double)rate / 1e6)
                 : rate >= 1000    ? Format_phrase(_("%gk/s"), (double)rate / 1e3)
                                   : Format_phrase(_("%d/s"), (int)rate);
  Text_right(canvas, Rect_cut_right(row, 7), ROLE_FAINT, speed.text);
}

void Transport_draw(const App *app, Frame *frame, Rect row) {
  Canvas *canvas = &frame->canvas;
  const Player *player = player_of(app, App_visible(app));
  if (!player) {
    Widget_run(canvas, row, U'─', ROLE_RULE);
    return;
  }
  if (Frame_is_live(frame))
    draw_state(app, frame, player, &row);
  /* Room for the widest count keeps the bar still while the numbers run. */
  Rect count =
      Rect_cut_right(&row, Utf8_width(counter(app, player->length, player->length).text) + 2);
  Text_right(canvas, count, ROLE_PLAIN, counter(app, player->position, player->length).text);
  Frame_hotspot(frame, count, ACTION_GO_TO, 0);
  if (frame->medium == MEDIUM_WEB_PAGE)
    Widget_run(canvas, row, U'─', ROLE_RULE);
  else
    draw_bar(frame, player, row);
}
