#include "screens/driver.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

#include "base/utf8.h"
#include "cli/launch.h"
#include "modes/tetromino/state.h"
#include "shell/program.h"
#include "term/escape_decoder.h"
#include "unit/contrast.h"

enum { CHRISTMAS_2026 = 1798156800 };

App *running;
bool in_memory;
static char folder[64];
static Micros now;

int Driver_set_up(void **state) {
  (void)state;
  snprintf(folder, sizeof folder, "/tmp/tilescope-test-XXXXXX");
  if (!mkdtemp(folder))
    return -1;
  now = 1000 * SECOND;
  in_memory = false;
  unsetenv("XDG_STATE_HOME");
  unsetenv("XDG_CONFIG_HOME");
  return setenv("TZ", "UTC", 1) || setenv("HOME", folder, 1) || chdir(folder);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status;
  (void)kind;
  (void)place;
  return remove(path);
}

int Driver_tear_down(void **state) {
  (void)state;
  stop();
  return chdir("/") || nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void Driver_start_afresh(void) {
  assert_int_equal(Driver_tear_down(NULL) || Driver_set_up(NULL), 0);
}

const Canvas *screen(void) {
  return &running->frame.canvas;
}

void resize(int width, int height) {
  Canvas_resize(&running->frame.canvas, width, height);
  Program_draw(running);
}

static void start_launch(Launch launch) {
  launch.in_memory = in_memory;
  running = Program_start(&launch, now, CHRISTMAS_2026);
  running->frame.canvas.colour = true;
  resize(80, 24);
  Program_settle(running);
}

static void start_with(int count, char **words) {
  static const CommandRow screen_command = {SCREEN_SYNTAX};
  static Options options;
  Options_free(&options);
  Error error;
  optind = 0;
  if (!Options_parse(&options, &(const CommandRow *){&screen_command}, count, words, &error))
    fail_msg("%s", error.message);
  start_launch(Launch_of(&options, false));
}

void start_addon(const Addon *addon, const void *request) {
  stop();
  start_launch((Launch){.addon = addon, .addon_request = request, .theme = -1});
}

void stop(void) {
  if (running)
    Program_end(running);
  running = NULL;
}

void start(const char *command_line) {
  static Phrase lines[4];
  static int used;
  char *words[32];
  int count = 0;
  stop();
  /* A scene's names point into its command line, and another copy may still be running. */
  Phrase *line = &lines[used++ % LENGTH(lines)];
  *line = Format_phrase("tilescope --seed=1 %s", command_line);
  for (char *word = strtok(line->text, " "); word; word = strtok(NULL, " "))
    words[count++] = word;
  words[count] = NULL;
  start_with(count, words);
}

void launch_board(const char *board) {
  start(PHRASE("kliza %s", board));
}

void launch_grid(const char *contents) {
  write_file("given.txt", contents);
  start("tetromino given.txt");
}

static void feed(const char *bytes, bool patiently) {
  Decoder decoder = {0};
  while (*bytes) {
    size_t length = strcspn(bytes, "\377");
    Decoder_feed(&decoder, bytes, length);
    bytes += length + (bytes[length] != '\0');
    for (Event event; Decoder_next(&decoder, true, &event);) {
      Program_handle(running, &event);
      if (patiently)
        Program_settle(running);
    }
  }
  Decoder_free(&decoder);
}

void press(const char *bytes) {
  feed(bytes, true);
}

void press_in_haste(const char *bytes) {
  feed(bytes, false);
}

void pass_time(int milliseconds) {
  for (int left = milliseconds; left > 0; left -= 100) {
    now += min_int(left, 100) * MILLISECOND;
    Program_set_time(running, now, CHRISTMAS_2026);
    Program_draw(running);
  }
}

void click(int x, int y) {
  press(PHRASE("\033[<0;%d;%dM", x + 1, y + 1));
}

void claim_piece(int entry) {
  Match *match = &TETROMINO(running)->match;
  press(match->phase == ROUND_RUNNING ? "" : " ");
  for (int i = 0; i < PIECE_CELLS; i++) {
    match->picks.cursor = Placement_cell(&TETROMINO(running)->analysis->ranking.entries[entry], i);
    press(" ");
  }
  press("\r");
  now += 1500 * MILLISECOND;
  pass_time(1);
}

void click_on(const char *text) {
  click(place_of(text).column, place_of(text).row);
}

/* The index of the cell at which the text starts, or -1. */
static int find(const char *text) {
  const Canvas *canvas = &running->frame.canvas;
  int cells = canvas->width * canvas->height;
  for (int start = 0; start < cells; start++) {
    const char *rest = text;
    bool same = true;
    for (int at = start; same && *rest;) {
      uint32_t code = Utf8_next(&rest);
      same = at < cells && canvas->cells[at++].code == code;
      while (at < cells && (canvas->cells[at].code == WIDE_TAIL ||
                            (code == ' ' && canvas->cells[at].code == ' ')))
        at++;
    }
    if (same)
      return start;
  }
  return -1;
}

void print_screen(const char *complaint, const char *text) {
  for (int y = 0; y < running->frame.canvas.height; y++) {
    fputs("# |", stdout);
    for (int x = 0; x < running->frame.canvas.width; x++) {
      char bytes[UTF8_MAX_BYTES];
      uint32_t code = Canvas_cell(&running->frame.canvas, x, y)->code;
      if (code != WIDE_TAIL)
        fwrite(bytes, 1, (size_t)Utf8_encode(code, bytes), stdout);
    }
    puts("|");
  }
  printf("# %s: %s\n", complaint, text);
}

static void fail_with_screen(const char *complaint, const char *text) {
  print_screen(complaint, text);
  fail();
}

bool shows(const char *text) {
  return find(text) >= 0;
}

void see(const char *text) {
  if (!shows(text))
    fail_with_screen("expected", text);
}

void see_no(const char *text) {
  if (shows(text))
    fail_with_screen("did not expect", text);
}

Spot place_of(const char *text) {
  see(text);
  return (Spot){find(text) / running->frame.canvas.width, find(text) % running->frame.canvas.width};
}

Role role_of(const char *text) {
  const Cell *cell = Canvas_cell(&running->frame.canvas, place_of(text).column, place_of(text).row);
  return cell->paper != ROLE_PLAIN ? cell->paper : cell->ink;
}

int cells_with(Role role) {
  int count = 0;
  for (int i = 0; i < running->frame.canvas.width * running->frame.canvas.height; i++)
    count += running->frame.canvas.cells[i].paper == role;
  return count;
}

void assert_readable(void) {
  static bool checked[ROLE_COUNT][ROLE_COUNT][2];
  for (int at = 0; at < screen()->width * screen()->height; at++) {
    Cell cell = screen()->cells[at];
    if (!iswalnum((wint_t)cell.code) || checked[cell.ink][cell.paper][cell.solid])
      continue;
    for (Palette palette = PALETTE_8; palette <= PALETTE_CONTRAST; palette++)
      for (Backdrop backdrop = BACKDROP_DARK; backdrop <= BACKDROP_LIGHT; backdrop++)
        Contrast_assert((Theme){palette, backdrop}, cell);
    checked[cell.ink][cell.paper][cell.solid] = true;
  }
}

void write_file(const char *name, const char *contents) {
  FILE *file = fopen(name, "w");
  assert_true(file && fputs(contents, file) >= 0 && fclose(file) == 0);
}

void assert_file(const char *name, const char *contents) {
  Buffer text = {0};
  assert_true(Files_read(name, SIZE_MAX, &text));
  assert_string_equal(Buffer_text(&text), contents);
  Buffer_free(&text);
}
