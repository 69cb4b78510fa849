/* Every view at every size of window. */
#include <string.h>

#include "screens/driver.h"
#include "shell/layout.h"

enum { WIDEST = 200, TALLEST = 60 };

static const struct {
  const char *command_line, *keys;
} SCREENS[] = {
    {"", ""},
    {"tetromino", ""},
    {"tetromino", END},
    {"tetromino", ":249\r"},
    {"tetromino", ":385\r2"},
    {"tetromino", ":1000\r3"},
    {"tetromino --size 500x500", ":9000000\r"},
    {"tetromino --size 30x40", ":90000\r2"},
    {"tetromino --size 500x500", ":9000000\r3"},
    {"tetromino --view shapes", ""},
    {"tetromino --size 30x40 --view result", ""},
    {"tetromino --view play", ""},
    {"tetromino --view play", "  "},
    {"tetromino", "x" END},
    {"kliza 413/725/X86", "4"},
    {"kliza 413/725/X86", "41256"},
    {"kliza --size 4x4 --distance 12", "c"},
    {"kliza --size 12x12 --difficulty easy", ""},
    {"kliza 413/725/X86 --view solution", RIGHT},
    {"kliza 413/725/X86 --view bfs", "3"},
    {"kliza 413/725/X86 --view bfs", END},
    {"kliza 845/1X2/763 --view bfs", ":500\r"},
    {"kliza 845/1X2/763 --view bfs", ":500\r2"},
    {"kliza 845/1X2/763 --view bfs", ":5000\r3"},
    {"kliza 413/725/X86", "4133256\r"},
    {"kliza 413/725/X86", "4133256\rv"},
    {"kliza --size 4x4 --distance 12 --view solution", "t"},
    {"kliza 413/725/X86", "41256" BACK_TAB},
};

static Frame *drawn_at(int width, int height, bool projector) {
  running->projector = projector;
  Canvas_resize(&running->frame.canvas, width, height);
  Layout_draw(running, &running->frame);
  return &running->frame;
}

static bool keeps_panels(Phrase smaller, const Phrase *larger) {
  for (char *name = strtok(smaller.text, " "); name; name = strtok(NULL, " "))
    if (!strstr(PHRASE(" %s", larger->text), PHRASE(" %s ", name)))
      return false;
  return true;
}

/* Each size in one direction, and a shifting sample of the other, meets every breakpoint. */
static void sweep(int screen_index, bool across) {
  enum { STRIDE = 17 };
  int first = across ? APP_MIN_WIDTH : APP_MIN_HEIGHT;
  int last = across ? WIDEST : TALLEST;
  for (int other = (across ? APP_MIN_HEIGHT : APP_MIN_WIDTH) + screen_index % STRIDE;
       other <= (across ? TALLEST : WIDEST); other += across ? STRIDE : 2 * STRIDE) {
    Phrase before[2] = {{""}, {""}};
    for (int size = first; size <= last; size++) {
      int width = across ? size : other;
      int height = across ? other : size;
      Spot pictures[2];
      for (int projector = 0; projector < 2; projector++) {
        const Frame *frame = drawn_at(width, height, projector);
        if (!keeps_panels(before[projector], &frame->panels))
          fail_msg("%s: growing to %dx%d goes from '%s' to '%s'",
                   SCREENS[screen_index].command_line, width, height, before[projector].text,
                   frame->panels.text);
        before[projector] = frame->panels;
        pictures[projector] = frame->picture;
      }
      if (pictures[1].row * pictures[1].column < pictures[0].row * pictures[0].column)
        fail_msg("%s: the projector shrinks the picture at %dx%d",
                 SCREENS[screen_index].command_line, width, height);
    }
  }
}

TEST(growing_loses_no_panel_and_the_projector_never_shrinks_the_board) {
  for (int i = 0; i < LENGTH(SCREENS); i++) {
    Driver_start_afresh();
    start(SCREENS[i].command_line);
    press(SCREENS[i].keys);
    pass_time(3000);
    sweep(i, true);
    sweep(i, false);
    const Frame *frame = drawn_at(WIDEST, TALLEST, false);
    if (!frame->panels.text[0] && frame->picture.row == 0)
      fail_msg("%s names no panel and no picture", SCREENS[i].command_line);
  }
}

SUITE(SIZES_SUITE, SCREEN_TEST(growing_loses_no_panel_and_the_projector_never_shrinks_the_board));
