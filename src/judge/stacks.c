#include "judge/stacks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool starts_with(const char *at, const char *end, const char *word) {
  return (size_t)(end - at) >= strlen(word) && memcmp(at, word, strlen(word)) == 0;
}

/* The line that is named at `at`, or 0. */
static int line_named(const char *at, const char *end, const char *file) {
  static const char *const joints[] = {":", "\", line "};
  if (!starts_with(at, end, file))
    return 0;
  at += strlen(file);
  int line = 0;
  for (int i = 0; i < LENGTH(joints); i++)
    if (starts_with(at, end, joints[i]))
      for (const char *digit = at + strlen(joints[i]);
           digit < end && is_digit(*digit) && line < INT32_MAX / 10 - 1; digit++)
        line = 10 * line + (*digit - '0');
  return line;
}

CallStack CallStack_read(Passage text, const char *file, bool keeps_last) {
  CallStack stack = {0};
  for (const char *at = text.at; at < text.end && (keeps_last || stack.count < MOST_FRAMES); at++) {
    int line = at == text.at || strchr("/(\" \n", at[-1]) ? line_named(at, text.end, file) : 0;
    if (line > 0 && stack.count == MOST_FRAMES)
      memmove(stack.lines, stack.lines + 1, (size_t)--stack.count * sizeof(int));
    if (line > 0)
      stack.lines[stack.count++] = line;
  }
  return stack;
}

static int commonest(const int *values, int count, int *most) {
  int found = 0;
  *most = 0;
  for (int i = 0; i < count; i++) {
    int times = 0;
    for (int other = i; other < count; other++)
      times += values[other] == values[i];
    found = times > *most ? values[i] : found;
    *most = max_int(*most, times);
  }
  return found;
}

int CallStack_commonest(const CallStack *stack) {
  return commonest(stack->lines, stack->count, &(int){0});
}

enum { MOST_SAMPLES = 400, FEWEST_SAMPLES = 3, DEEP = MOST_FRAMES * 3 / 4 };

static int read_samples(const char *errors, const char *file, CallStack *samples) {
  static const char HEADING[] = "(most recent call first):";
  int count = 0;
  for (const char *at = strstr(errors, HEADING), *next; at && count < MOST_SAMPLES; at = next) {
    next = strstr(at + 1, HEADING);
    /* The last may be cut short. */
    samples[count] = CallStack_read(Passage_of(at, next ? (size_t)(next - at) : 0), file, false);
    count += samples[count].count > 0;
  }
  return count;
}

/* Goes from the outermost frame inwards for as long as nine samples in ten agree. Those of the
 * first half are passed over, since the program may still have been reading its input. */
Whereabouts Whereabouts_of(const char *errors, const char *file) {
  CallStack *all = Memory_new(MOST_SAMPLES, sizeof *all);
  int total = read_samples(errors, file, all);
  int count = total - total / 2;
  CallStack *samples = all + total / 2;
  Whereabouts found = {0};
  if (count > 0 && samples[count - 1].count >= DEEP)
    found = (Whereabouts){.line = CallStack_commonest(&samples[count - 1]), .is_deep = true};
  for (int depth = 1; count >= FEWEST_SAMPLES && !found.is_deep; depth++) {
    int lines[MOST_SAMPLES];
    int deep = 0;
    for (const CallStack *sample = samples; sample < samples + count; sample++)
      if (sample->count >= depth &&
          (depth == 1 || sample->lines[sample->count - depth + 1] == found.line))
        lines[deep++] = sample->lines[sample->count - depth];
    int most;
    int line = commonest(lines, deep, &most);
    if (10 * most >= 9 * count) {
      found.line = line;
      continue;
    }
    for (int i = 0; i < deep && 10 * deep >= 9 * count; i++) {
      found.first = i == 0 ? lines[i] : min_int(found.first, lines[i]);
      found.last = max_int(found.last, lines[i]);
    }
    break;
  }
  free(all);
  return found;
}
