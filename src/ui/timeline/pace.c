#include "ui/timeline/pace.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"

const char *const ZOOM_NAMES[ZOOM_COUNT] = {N_("step"), N_("tree"), N_("map")};

#define LEAST_READING_TIME (SECOND * 3 / 2)

/* A Hangul syllable takes two columns, and about as long to read as two letters. */
Micros Pace_reading_time(const char *sentence) {
  enum { COLUMNS_A_SECOND = 17 };
  return max_i64((Utf8_width(sentence) * SECOND + COLUMNS_A_SECOND - 1) / COLUMNS_A_SECOND,
                 LEAST_READING_TIME);
}

static Beat before(const Pace *pace, size_t index) {
  return index > 0 ? pace->beats[index - 1] : (Beat){0};
}

static void insert(Pace *pace, size_t index, Beat beat) {
  if (pace->count == pace->capacity) {
    pace->capacity = 2 * pace->capacity + 16;
    pace->beats = Memory_resize(pace->beats, pace->capacity, sizeof beat);
  }
  memmove(pace->beats + index + 1, pace->beats + index, (pace->count++ - index) * sizeof beat);
  pace->beats[index] = beat;
}

void Pace_add(Pace *pace, int64_t step, Micros duration, Zoom zoom) {
  Beat end = Pace_end(pace);
  insert(pace, pace->count,
         (Beat){.time = end.time + max_i64(duration, 1),
                .step = max_i64(step, end.step),
                .zoom = zoom});
}

void Pace_cut(Pace *pace, int64_t step) {
  Beat cut = Pace_end(pace);
  cut.time++;
  cut.step = step;
  if (step > Pace_end(pace).step)
    insert(pace, pace->count, cut);
}

void Pace_tell(Pace *pace, int64_t step, Zoom zoom) {
  Pace_cut(pace, step);
  Pace_add(pace, step, LEAST_READING_TIME, zoom);
  pace->beats[pace->count - 1].tells = true;
}

void Pace_caption(Pace *pace, const char *sentence) {
  size_t first = pace->count;
  while (first > 0 && !before(pace, first).tells && !before(pace, first).caption)
    first--;
  Micros from = before(pace, first).time;
  Micros given = Pace_end(pace).time - from;
  Micros needed = max_i64(given, Pace_reading_time(_(sentence)));
  for (size_t index = first; index < pace->count; index++) {
    Beat *beat = &pace->beats[index];
    beat->time = from + (beat->time - from) * needed / given;
    beat->caption = sentence;
  }
}

/* A beat that takes no time tells nothing of the speed. */
static bool is_cut(const Pace *pace, size_t index) {
  return pace->beats[index].time - before(pace, index).time < MILLISECOND;
}

static double last_rate(const Pace *pace) {
  size_t index = pace->count;
  while (index > 0 && before(pace, index).step == before(pace, index - 1).step)
    index--;
  return index == 0 || is_cut(pace, index - 1)
             ? 1.0 / SECOND
             : (double)(before(pace, index).step - before(pace, index - 1).step) /
                   (double)(before(pace, index).time - before(pace, index - 1).time);
}

enum { STRETCHES = 24 };

static double series(double first, double growth, int terms) {
  double sum = 0;
  for (int i = 0; i < terms; i++) {
    first *= growth;
    sum += first;
  }
  return sum;
}

/* Each stretch covers a fixed multiple of the steps of the one before; bisection finds the multiple
 * that arrives on time. */
void Pace_accelerate(Pace *pace, int64_t step, Micros duration, Zoom zoom) {
  int64_t from = Pace_end(pace).step;
  double first = last_rate(pace) * (double)duration / (double)STRETCHES;
  /* No multiple of nothing arrives anywhere. */
  if (first <= 0) {
    Pace_add(pace, step, duration, zoom);
    return;
  }
  double low = 1;
  double high = 4;
  for (int round = 0; round < 40; round++) {
    double middle = (low + high) / 2;
    *(series(first, middle, STRETCHES) < (double)(step - from) ? &low : &high) = middle;
  }
  double whole = series(first, low, STRETCHES);
  for (int i = 1; i <= STRETCHES; i++)
    Pace_add(pace,
             i == STRETCHES
                 ? step
                 : from + (int64_t)((double)(step - from) * series(first, low, i) / whole),
             duration / STRETCHES, zoom);
}

static size_t beat_reaching(const Pace *pace, int64_t step) {
  size_t index = 0;
  while (index + 1 < pace->count && pace->beats[index].step < step)
    index++;
  return index;
}

Micros Pace_time_of(const Pace *pace, int64_t step) {
  size_t index = beat_reaching(pace, step);
  Beat from = before(pace, index);
  Beat to = pace->beats[index];
  int64_t steps = to.step - from.step;
  return steps == 0 ? from.time
                    : from.time + ((min_i64(step, to.step) - from.step) * (to.time - from.time) +
                                   steps - 1) /
                                      steps;
}

static void rest_at(Pace *pace, int64_t step, Micros duration) {
  size_t index = beat_reaching(pace, step);
  Beat arrival = pace->beats[index];
  arrival.time = Pace_time_of(pace, step);
  arrival.step = step;
  if (pace->beats[index].step > step)
    insert(pace, index, arrival);
  arrival.time = pace->beats[index].time;
  insert(pace, ++index, arrival);
  for (; index < pace->count; index++)
    pace->beats[index].time += duration;
}

void Pace_linger(Pace *pace, const int64_t *steps, size_t count, int64_t first, Micros each,
                 Micros most) {
  for (; count > 0 && *steps < first; count--)
    steps++;
  int64_t rests = pace->count > 0 ? min_i64((int64_t)count, most / each) : 0;
  for (int64_t rest = 1; rest <= rests; rest++)
    rest_at(pace, min_i64(steps[rest * (int64_t)count / rests - 1], Pace_end(pace).step), each);
}

Beat Pace_at(const Pace *pace, Micros time, Micros *changes_at) {
  size_t index = 0;
  while (index < pace->count && pace->beats[index].time <= time)
    index++;
  *changes_at = NEVER;
  if (index == pace->count)
    return Pace_end(pace);
  Beat from = before(pace, index);
  Beat to = pace->beats[index];
  int64_t steps = to.step - from.step;
  int64_t taken = steps * (time - from.time) / (to.time - from.time);
  *changes_at =
      steps == 0 ? to.time : from.time + ((taken + 1) * (to.time - from.time) + steps - 1) / steps;
  to.time = time;
  to.step = from.step + taken;
  return to;
}

int64_t Pace_rate_after(const Pace *pace, int64_t step) {
  size_t index = beat_reaching(pace, min_i64(step + 1, Pace_end(pace).step));
  while (index + 1 < pace->count && is_cut(pace, index))
    index++;
  Beat from = before(pace, index);
  return max_i64((pace->beats[index].step - from.step) * SECOND /
                     max_i64(pace->beats[index].time - from.time, 1),
                 1);
}

void Pace_free(Pace *pace) {
  free(pace->beats);
  *pace = (Pace){0};
}
