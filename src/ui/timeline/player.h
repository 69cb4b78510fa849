/* A position on a timeline, and its motion. Playing, stepping, scrubbing and jumping only ever
 * change the position; a view draws whatever step that is. */
#ifndef TILESCOPE_UI_TIMELINE_PLAYER_H
#define TILESCOPE_UI_TIMELINE_PLAYER_H

#include "base/format.h"
#include "ui/timeline/pace.h"

#define FRAME (SECOND / 60)

/* Zeroed, it is an empty timeline. */
typedef struct {
  int64_t position, length;
  bool playing;
  int speed; /* an index into the ladder of speeds */
  int jumps; /* counts moves by hand and arrivals at the end, which a view may want to follow */
  Micros advanced_at;
  int64_t brake_at, brake_rate; /* from this step, unless it is 0, it goes no faster than this */
  int64_t *ticks;               /* milestones, ascending */
  size_t tick_count, tick_capacity;

  /* With a pace, the speed and the zoom look after themselves until they are chosen. */
  Pace pace;
  Micros elapsed; /* along the pace */
  bool speed_chosen, zoom_chosen;
  Zoom zoom;

  Phrase sentence; /* the one on screen while it plays */
  Micros read_at;  /* when that may give way to another */
} Player;

enum { SPEED_OF_REPLAY = 1, SPEED_OF_SEARCH = 2 };

/* Back to the start of a new timeline, paused and without ticks or a pace. A speed or a zoom
 * that was chosen is kept. */
void Player_reset(Player *player, int64_t length);
void Player_free(Player *player);
void Player_add_tick(Player *player, int64_t step);

/* Pauses there. */
void Player_seek(Player *player, int64_t position);

/* At the end, playing starts again from the beginning. */
void Player_toggle(Player *player, Micros now);

static inline bool Player_is_automatic(const Player *player) {
  return player->pace.count > 0 && !player->speed_chosen;
}

/* Hands both the speed and the zoom back to the pace. */
void Player_make_automatic(Player *player, Micros now);
void Player_choose_zoom(Player *player, Zoom zoom);

/* From the automatic speed, it goes to the next one up or down from the rate of the moment. */
void Player_change_speed(Player *player, int change);
int64_t Player_steps_a_second(const Player *player);

/* Moves on to where it should be by `now`, and returns when next to call. */
Micros Player_advance(Player *player, Micros now);

/* What is said of the player as it stands. */
typedef Phrase Narrator(void *context);

/* Player_advance, but it waits rather than change a sentence that has not been read, or end on one.
 * So every sentence is both readable and true of the step on screen, at any speed. The narrator is
 * last called with the player where it is left. */
Micros Player_narrate(Player *player, Micros now, Narrator *narrator, void *context);

/* Whether the step's own sentence is due. If not, one steady sentence should cover many steps. */
bool Player_is_telling(const Player *player);

/* The pace's steady sentence, untranslated; `otherwise` at a speed or zoom that it is not for. */
const char *Player_caption(const Player *player, const char *otherwise);

/* Player_toggle, but a step whose own sentence was there to read during the pause is left at once.
 */
void Player_toggle_onwards(Player *player, Micros now);

/* The nearest tick in a direction, or else that end. */
int64_t Player_next_tick(const Player *player, int direction);

#endif
