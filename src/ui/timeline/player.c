#include "ui/timeline/player.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* 7,500,000 takes a 500x500 grid in five seconds. Only longer timelines go faster. */
static const int64_t SPEEDS[] = {1,         2,         4,         8,       15,      30,
                                 60,        150,       400,       1000,    4000,    15000,
                                 60000,     250000,    1000000,   3000000, 7500000, 30000000,
                                 150000000, 750000000, 3000000000};

static int top_speed(const Player *player) {
  int speed = 0;
  while (speed + 1 < LENGTH(SPEEDS) &&
         (SPEEDS[speed] < 60 || SPEEDS[speed] * (SPEEDS[speed] < 7500000 ? 1 : 5) < player->length))
    speed++;
  return speed;
}

void Player_reset(Player *player, int64_t length) {
  player->length = length;
  player->tick_count = 0;
  player->pace.count = 0;
  player->elapsed = 0;
  player->zoom = player->zoom_chosen ? player->zoom : ZOOM_STEP;
  player->speed = min_int(player->speed, top_speed(player));
  Player_seek(player, 0);
}

void Player_free(Player *player) {
  free(player->ticks);
  Pace_free(&player->pace);
  *player = (Player){0};
}

void Player_add_tick(Player *player, int64_t step) {
  if (Memory_reserve(&player->ticks, &player->tick_capacity, player->tick_count + 1, sizeof step))
    player->ticks[player->tick_count++] = step;
}

void Player_seek(Player *player, int64_t position) {
  player->position = clamp_i64(position, 0, player->length);
  player->playing = false;
  player->jumps++;
  player->sentence.text[0] = '\0';
}

static Beat beat_now(const Player *player) {
  Micros ignored;
  return Pace_at(&player->pace, player->elapsed, &ignored);
}

/* Picks the pace up at the position, unless it is there already, part of the way through a rest. */
static void join_pace(Player *player, Micros now) {
  if (player->position == 0 || beat_now(player).step != player->position)
    player->elapsed = Pace_time_of(&player->pace, player->position);
  if (!player->zoom_chosen)
    player->zoom = beat_now(player).zoom;
  player->advanced_at = now;
}

void Player_make_automatic(Player *player, Micros now) {
  player->speed_chosen = player->zoom_chosen = false;
  if (player->playing && Player_is_automatic(player))
    join_pace(player, now);
}

void Player_choose_zoom(Player *player, Zoom zoom) {
  player->zoom = zoom;
  player->zoom_chosen = true;
}

void Player_toggle(Player *player, Micros now) {
  if (player->playing) {
    player->playing = false;
    return;
  }
  Player_seek(player, player->position == player->length ? 0 : player->position);
  player->playing = player->length > 0;
  /* The first step comes at once, so that the key is seen to work. */
  player->advanced_at = now - SECOND / Player_steps_a_second(player) - 1;
  if (Player_is_automatic(player))
    join_pace(player, now);
}

void Player_change_speed(Player *player, int change) {
  if (Player_is_automatic(player)) {
    int64_t rate = Player_steps_a_second(player);
    player->speed = 0;
    while (player->speed < top_speed(player) && SPEEDS[player->speed] < rate)
      player->speed++;
    change -= change > 0 && SPEEDS[player->speed] > rate;
  }
  player->speed_chosen = true;
  player->speed = clamp_int(player->speed + change, 0, top_speed(player));
}

static bool is_braking(const Player *player) {
  return player->brake_at > 0 && player->position >= player->brake_at;
}

int64_t Player_steps_a_second(const Player *player) {
  if (Player_is_automatic(player))
    return Pace_rate_after(&player->pace, player->position);
  return is_braking(player) ? min_i64(SPEEDS[player->speed], player->brake_rate)
                            : SPEEDS[player->speed];
}

static Micros follow_pace(Player *player, Micros now) {
  const Micros longest_wait = 10 * SECOND;
  Micros changes_at;
  Pace_at(&player->pace, player->elapsed, &changes_at);
  /* After a suspension or a dialog, time that was missed is not made up. */
  player->elapsed += min_i64(now - player->advanced_at,
                             min_i64(changes_at - player->elapsed, longest_wait) + SECOND / 4);
  player->advanced_at = now;
  Beat beat = Pace_at(&player->pace, player->elapsed, &changes_at);
  player->position = beat.step;
  if (!player->zoom_chosen)
    player->zoom = beat.zoom;
  if (changes_at != NEVER)
    return now + min_i64(changes_at - player->elapsed, longest_wait);
  Player_seek(player, player->length);
  return NEVER;
}

Micros Player_advance(Player *player, Micros now) {
  if (!player->playing)
    return NEVER;
  if (Player_is_automatic(player))
    return follow_pace(player, now);
  int64_t rate = Player_steps_a_second(player);
  Micros per_step = (SECOND + rate - 1) / rate;
  /* After a suspension or a change of speed, time that was missed is not made up. */
  player->advanced_at = max_i64(player->advanced_at, now - per_step - SECOND / 4);
  int64_t steps = (now - player->advanced_at) * rate / SECOND;
  /* Rounded up, or steps shorter than a microsecond could be taken again at the same moment. */
  player->advanced_at += (steps * SECOND + rate - 1) / rate;
  player->position += player->position < player->brake_at
                          ? min_i64(steps, player->brake_at - player->position)
                          : steps;
  if (player->position < player->length)
    return player->advanced_at + per_step;
  Player_seek(player, player->length);
  return NEVER;
}

static void start_reading(Player *player, const Phrase *sentence, Micros now) {
  if (strcmp(sentence->text, player->sentence.text) == 0)
    return;
  player->sentence = *sentence;
  player->read_at = now + Pace_reading_time(sentence->text);
}

Micros Player_narrate(Player *player, Micros now, Narrator *narrator, void *context) {
  Phrase sentence = narrator(context);
  start_reading(player, &sentence, now);
  Player before = *player;
  Micros next = Player_advance(player, now);
  sentence = narrator(context);
  if (now >= before.read_at ||
      (player->playing && strcmp(sentence.text, before.sentence.text) == 0)) {
    start_reading(player, &sentence, now);
    return next;
  }
  *player = before;
  narrator(context);
  return player->read_at;
}

bool Player_is_telling(const Player *player) {
  return !player->playing || player->position == 0 || player->position == player->length ||
         (Player_is_automatic(player) && beat_now(player).tells);
}

const char *Player_caption(const Player *player, const char *otherwise) {
  Beat beat = beat_now(player);
  return Player_is_automatic(player) && beat.caption && beat.zoom == player->zoom ? beat.caption
                                                                                  : otherwise;
}

void Player_toggle_onwards(Player *player, Micros now) {
  bool restarts = player->position == player->length;
  Player_toggle(player, now);
  if (!player->playing || restarts || !Player_is_telling(player))
    return;
  player->position++;
  player->advanced_at = now;
  if (Player_is_automatic(player))
    join_pace(player, now);
}

int64_t Player_next_tick(const Player *player, int direction) {
  int64_t before = 0;
  for (size_t i = 0; i < player->tick_count; i++) {
    if (direction > 0 && player->ticks[i] > player->position)
      return player->ticks[i];
    if (player->ticks[i] < player->position)
      before = player->ticks[i];
  }
  return direction > 0 ? player->length : before;
}
