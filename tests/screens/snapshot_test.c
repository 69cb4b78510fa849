/* Whole screens, text and roles, against the files in tests/snapshots. tests/renew-snapshots writes
 * those files again; read their diff before committing it. */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "screens/driver.h"

#define WARM_UP "kliza 413/725/X86"

static const struct {
  const char *name, *command_line, *keys;
} SCREENS[] = {
    {"home", "", ""},
    {"home-saved-game", WARM_UP, "41" ESC},
    {"help", "tetromino", "?"},
    {"settings", "", ","},
    {"picker", "", "f"},
    {"samples", "", DOWN DOWN DOWN "\r"},
    {"judge", "", UP RIGHT "\r"},
    {"lessons", "", UP "\r"},
    {"lesson", "", UP "\r\r\r"},
    {"search-start", "tetromino", ""},
    {"search-path", "tetromino", ":249\r"},
    {"search-t-check", "tetromino", ":385\r"},
    {"search-end", "tetromino", END},
    {"search-large", "tetromino --size 500x500", ":18000000\r"},
    {"search-projector", "tetromino", ":249\rz"},
    {"search-predict", "tetromino", "p"},
    {"search-go-to", "tetromino", ":12"},
    {"shapes", "tetromino --view shapes", ":600\r"},
    {"result", "tetromino --view result", ""},
    {"challenge", "tetromino --view play", ""},
    {"challenge-picking", "tetromino --view play", "  " RIGHT " " DOWN},
    {"challenge-ranked", "tetromino --view play", "  " RIGHT " " DOWN " " LEFT " \r"},
    {"today", "", DOWN DOWN "\rt"},
    {"grid-experiments", "tetromino", "x" END},
    {"grid-editor", "tetromino", "e7]"},
    {"play", WARM_UP, ""},
    {"play-shortest", WARM_UP, "iv"},
    {"play-paused", WARM_UP, "4 "},
    {"play-solved", WARM_UP, "41256"},
    {"play-copy", WARM_UP, "41256" CTRL_Y},
    {"play-unsolvable", "kliza 123/456/87X", ""},
    {"play-new-board", WARM_UP, "b"},
    {"play-tutor", "kliza 132/X45/876", "i"},
    {"course", "", RIGHT DOWN DOWN "\r\t"},
    {"solution", WARM_UP " --view solution", RIGHT},
    {"solution-predict", WARM_UP " --view solution", "p"},
    {"bfs", WARM_UP " --view bfs", ":18\r"},
    {"bfs-trace", WARM_UP " --view bfs", END},
    {"bfs-predict", WARM_UP " --view bfs", "p"},
    {"review", WARM_UP, "4133256\r" DOWN},
    {"review-stages", WARM_UP, "4133256\rv"},
    {"review-menu", WARM_UP, "4133256\rv\r"},
    {"solution-method", WARM_UP " --view solution", "v" DOWN},
    {"records", WARM_UP, "41256#"},
    {"records-matches", WARM_UP " --view records", "v"},
    {"board-experiments", WARM_UP " --view bfs", "x\t\t" END},
    {"board-editor", WARM_UP, "e2"},
};

static void write_text(const Canvas *canvas, Buffer *text) {
  for (int y = 0; y < canvas->height; y++) {
    for (int x = 0; x < canvas->width; x++) {
      char bytes[UTF8_MAX_BYTES];
      uint32_t code = Canvas_cell(canvas, x, y)->code;
      if (code != WIDE_TAIL)
        Buffer_add(text, bytes, (size_t)Utf8_encode(code, bytes));
    }
    Buffer_add_text(text, "|\n");
  }
}

/* A character to each look that the screen uses, and then what those characters stand for. */
static void write_roles(const Canvas *canvas, Buffer *text) {
  Cell looks[256] = {{0}};
  int count = 1;
  Buffer legend = {0};
  for (int at = 0; at < canvas->width * canvas->height; at++) {
    Cell cell = canvas->cells[at];
    int look = 0;
    while (look < count && (looks[look].ink != cell.ink || looks[look].paper != cell.paper ||
                            looks[look].solid != cell.solid))
      look++;
    char bytes[UTF8_MAX_BYTES + 1] = "";
    Utf8_encode((uint32_t)(look == 0    ? ' '
                           : look <= 26 ? 'a' + look - 1
                           : look <= 52 ? 'A' + look - 27
                                        : 0xC0 + look - 53),
                bytes);
    if (look == count) {
      assert_true(count < LENGTH(looks));
      looks[count++] = cell;
      Buffer_printf(&legend, "%s %s%s on %s\n", bytes, cell.solid ? "solid " : "",
                    Role_name(cell.ink).text, Role_name(cell.paper).text);
    }
    Buffer_printf(text, "%s%s", bytes, (at + 1) % canvas->width ? "" : "|\n");
  }
  Buffer_printf(text, "\n%s", Buffer_text(&legend));
  Buffer_free(&legend);
}

static bool matches_its_file(const char *name) {
  FilePath path = Files_path(SOURCE_FOLDER "/tests/snapshots/%s.txt", name);
  Buffer drawn = {0};
  Buffer kept = {0};
  write_text(screen(), &drawn);
  Buffer_add_char(&drawn, '\n');
  write_roles(screen(), &drawn);
  if (getenv("TILESCOPE_RENEW_SNAPSHOTS"))
    write_file(path.text, Buffer_text(&drawn));
  bool same = Files_read(path.text, SIZE_MAX, &kept) &&
              strcmp(Buffer_text(&kept), Buffer_text(&drawn)) == 0;
  if (!same)
    print_screen("differs from", path.text);
  Buffer_free(&drawn);
  Buffer_free(&kept);
  return same;
}

TEST(snapshots_show_every_view) {
  int differing = 0;
  for (int i = 0; i < LENGTH(SCREENS); i++) {
    Driver_start_afresh();
    start(SCREENS[i].command_line);
    press(SCREENS[i].keys);
    pass_time(900);
    differing += !matches_its_file(SCREENS[i].name);
  }
  assert_int_equal(differing, 0);
}

TEST(snapshots_show_the_scorecard) {
  start("tetromino --view play");
  for (int round = 0; round < 10; round++) {
    claim_piece(2 * round);
    press("\r");
  }
  assert_true(matches_its_file("scorecard"));
}

SUITE(SNAPSHOT_SUITE, SCREEN_TEST(snapshots_show_the_scorecard),
      SCREEN_TEST(snapshots_show_every_view));
