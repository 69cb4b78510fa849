#include "term/frame_pacer.h"

#include "ui/timeline/player.h"

#define LOST_AFTER (5 * SECOND)
/* A terminal that has not answered its first request by then is taken never to answer. */
#define MUTE_AFTER (1500 * MILLISECOND)

static int64_t unanswered(const Pacer *pacer) {
  return pacer->sent - pacer->answered;
}

static Micros oldest(const Pacer *pacer) {
  return pacer->sent_at[pacer->answered % PACER_MOST_UNANSWERED];
}

/* A sliding window, as in TCP: each answer acknowledges the oldest frame, and the quickest
 * answer so far stands for the round trip. */
Micros Pacer_ready_at(const Pacer *pacer, bool for_a_key) {
  /* A link that is far but not slow may hold as many frames as its round trip lasts. */
  int64_t allowed =
      min_i64(2 + pacer->quickest_answer / FRAME, PACER_MOST_UNANSWERED - 2) + for_a_key;
  if (pacer->quickest_answer > 0 && unanswered(pacer) >= allowed)
    return oldest(pacer) + LOST_AFTER;
  return for_a_key ? 0 : pacer->next_frame;
}

/* The backoff at least doubles when a write has had to wait, up to a second, and decays slowly
 * when not. A frame that is nearly on time counts from when it was due, so that the rate does
 * not drift. */
bool Pacer_sent(Pacer *pacer, Micros begun, Micros finished, bool had_to_wait) {
  pacer->backoff = had_to_wait ? clamp_i64(2 * pacer->backoff + finished - begun, 2 * FRAME, SECOND)
                               : pacer->backoff * 15 / 16;
  bool on_the_beat = begun >= pacer->next_frame && begun < pacer->next_frame + FRAME;
  pacer->next_frame = (on_the_beat ? pacer->next_frame : begun) + max_i64(pacer->backoff, FRAME);
  if (pacer->quickest_answer > 0 && unanswered(pacer) > 0 &&
      finished >= oldest(pacer) + LOST_AFTER) {
    pacer->answered = pacer->sent;
    pacer->quickest_answer = 0;
  }
  /* A terminal that has ignored two requests is not sent more, until it does answer. */
  if (unanswered(pacer) >= (pacer->quickest_answer > 0 ? PACER_MOST_UNANSWERED : 2))
    return false;
  pacer->sent_at[pacer->sent++ % PACER_MOST_UNANSWERED] = finished;
  return true;
}

void Pacer_answered(Pacer *pacer, Micros now) {
  if (unanswered(pacer) == 0)
    return;
  Micros taken = max_i64(now - oldest(pacer), 1);
  pacer->quickest_answer =
      pacer->quickest_answer > 0 ? min_i64(pacer->quickest_answer, taken) : taken;
  pacer->answered++;
}

Micros Pacer_leave_at(const Pacer *pacer) {
  if (unanswered(pacer) == 0)
    return 0;
  return oldest(pacer) + (pacer->quickest_answer > 0 ? LOST_AFTER : MUTE_AFTER);
}
