#include "watch/replay.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"

bool Numbers_add(Numbers *numbers, int32_t number) {
  if (!Memory_reserve(&numbers->at, &numbers->capacity, (size_t)numbers->count + 1, sizeof number))
    return false;
  numbers->at[numbers->count++] = number;
  return true;
}

int Numbers_count_up_to(const Numbers *numbers, int64_t most) {
  int low = 0;
  for (int high = numbers->count; low < high;) {
    int middle = low + (high - low) / 2;
    if (numbers->at[middle] <= most)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

const WatchEvent *Replay_event(const Replay *replay, int step) {
  return step > 0 && step < Replay_length(replay)
             ? &replay->recording->events[replay->events.at[step - 1]]
             : NULL;
}

bool Replay_has_output(const Replay *replay) {
  return replay->recording->language || replay->recording->output.length > 0;
}

bool Replay_has_died(const Replay *replay) {
  return replay->recording->reason != STOP_FINISHED && replay->recording->reason != STOP_BOUND;
}

Phrase Replay_ending(const Replay *replay) {
  const Recording *recording = replay->recording;
  const char *given = replay->given.text;
  if (recording->reason == STOP_CRASHED)
    return recording->message.text[0] ? Format_phrase(_("It crashes: %s"), recording->message.text)
                                      : Format_phrase("%s", _("It crashes."));
  if (recording->reason == STOP_TIME)
    return Format_phrase("%s", _("It runs out of time: it is too slow, or it never ends."));
  if (recording->reason == STOP_MEMORY)
    return Format_phrase("%s", _("It runs out of memory."));
  if (replay->correctness == ANSWER_RIGHT)
    return Format_phrase(_("It answers %s, which is right on this input."), given);
  if (replay->correctness == ANSWER_WRONG)
    return Format_phrase(_("It answers %s where %s is right."), given, replay->expected.text);
  return Format_phrase(_("Its answer was not recorded. The right one is %s."),
                       replay->expected.text);
}

void Replay_conclude(Replay *replay) {
  if (replay->correctness != ANSWER_WRONG || replay->mistake_step > 0)
    return;
  replay->mistake_step = Replay_length(replay);
  replay->mistake = Replay_ending(replay);
}

void Replay_free(Replay *replay) {
  free(replay->events.at);
  free(replay->milestones.at);
  free(replay->counted.at);
}
