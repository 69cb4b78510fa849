#include "ui/frame.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

void Frame_clear(Frame *frame) {
  Canvas_fill(&frame->canvas, Canvas_area(&frame->canvas), ROLE_PLAIN);
  frame->sentence.text[0] = frame->headline.text[0] = '\0';
  frame->hotspot_count = 0;
  frame->hidden_rows = 0;
  frame->panels.text[0] = '\0';
  frame->picture = (Spot){0, 0};
  frame->viewport = (Viewport){0};
  frame->redraw_at = NEVER;
}

void Frame_free(Frame *frame) {
  Canvas_free(&frame->canvas);
  free(frame->hotspots);
}

void Frame_say(Frame *frame, Role role, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(frame->sentence.text, sizeof frame->sentence.text, format, arguments);
  va_end(arguments);
  frame->sentence_role = role;
}

void Frame_headline(Frame *frame, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(frame->headline.text, sizeof frame->headline.text, format, arguments);
  va_end(arguments);
}

static void add_hotspot(Frame *frame, Hotspot hotspot) {
  if (Memory_reserve(&frame->hotspots, &frame->hotspot_capacity, frame->hotspot_count + 1,
                     sizeof hotspot))
    frame->hotspots[frame->hotspot_count++] = hotspot;
}

void Frame_hotspot(Frame *frame, Rect area, Action action, int64_t argument) {
  add_hotspot(frame, (Hotspot){.area = Rect_overlap(area, frame->canvas.clip),
                               .command = {.action = action, .argument = argument}});
}

void Frame_drag_spot(Frame *frame, Rect area, Action action, int64_t argument) {
  add_hotspot(
      frame,
      (Hotspot){.area = area, .command = {.action = action, .argument = argument}, .drags = true});
}

void Frame_sweep_spot(Frame *frame, Rect area, Action action, int64_t argument, Spot heading) {
  add_hotspot(frame, (Hotspot){.area = Rect_overlap(area, frame->canvas.clip),
                               .command = {.action = action, .argument = argument},
                               .sweeps = true,
                               .heading = heading});
}

void Frame_panel(Frame *frame, const char *name) {
  frame->panels = Format_phrase("%s%s ", frame->panels.text, name);
}

void Frame_redraw_at(Frame *frame, Micros when) {
  frame->redraw_at = min_i64(frame->redraw_at, when);
}

Hotspot Frame_hotspot_at(const Frame *frame, int x, int y) {
  size_t i = frame->hotspot_count;
  while (i > 0 && !Rect_contains(frame->hotspots[i - 1].area, x, y))
    i--;
  return i > 0 ? frame->hotspots[i - 1] : (Hotspot){0};
}
