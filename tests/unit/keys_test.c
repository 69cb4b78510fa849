/* The decoder against the terminfo entries of common terminals: each key does its job or nothing.
 */
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

#include "base/format.h"
#include "suite.h"
#include "term/escape_decoder.h"

static struct { char name[16], bytes[32]; } entry[512];
static int entry_count;

static void unescape(const char *text, char *bytes, size_t room) {
  for (size_t at = 0; text[0] && text[1] != '\n' && at + 1 < room; text++) {
    if (*text == '^')
      bytes[at++] = (char)(*++text ^ 0x40);
    else if (*text == '\\')
      bytes[at++] = (char)(*++text == 'E' ? '\033'
                           : *text == 'r' ? '\r'
                           : *text == 'n' ? '\n'
                                          : *text);
    else
      bytes[at++] = *text;
  }
}

static bool read_entry(const char *terminal) {
  FILE *listing = popen(PHRASE("infocmp -1x %s 2>/dev/null", terminal), "r");
  memset(entry, 0, sizeof entry);
  entry_count = 0;
  for (char line[256]; listing && fgets(line, sizeof line, listing);) {
    char *value = strchr(line, '=');
    if (line[0] != '\t' || line[1] != 'k' || !value || strncmp(line, "\tkmous", 6) == 0)
      continue;
    snprintf(entry[entry_count].name, sizeof entry[0].name, "%.*s", (int)(value - line - 1),
             line + 1);
    unescape(value + 1, entry[entry_count++].bytes, sizeof entry[0].bytes);
  }
  return listing && pclose(listing) == 0;
}

static const char *capability(const char *name) {
  for (int i = 0; i < entry_count; i++)
    if (strcmp(entry[i].name, name) == 0)
      return entry[i].bytes;
  return "";
}

/* The only key that the bytes make, or 0 for none. They must leave nothing to swallow the next. */
static uint32_t decode(const char *bytes) {
  Decoder decoder = {0};
  Decoder_learn(&decoder, capability);
  Decoder_feed(&decoder, PHRASE("%s\003", bytes), strlen(bytes) + 1);
  uint32_t keys[3] = {0};
  int count = 0;
  for (Event event; count < LENGTH(keys) && Decoder_next(&decoder, false, &event);)
    keys[count++] = event.key;
  Decoder_free(&decoder);
  if (count == 0 || count > 2 || keys[count - 1] != CONTROL('c'))
    fail_msg("Esc %s made %d keys", bytes + 1, count);
  return count == 2 ? keys[0] : 0;
}

static const struct {
  const char *names;
  uint32_t key;
  bool must;
} JOBS[] = {
    {"kcuu1", KEYCODE_UP, true},
    {"kcud1", KEYCODE_DOWN, true},
    {"kcub1", KEYCODE_LEFT, true},
    {"kcuf1", KEYCODE_RIGHT, true},
    {"khome", KEYCODE_HOME, true},
    {"kend", KEYCODE_END, true},
    {"kpp", KEYCODE_PAGE_UP, true},
    {"knp", KEYCODE_PAGE_DOWN, true},
    {"kcbt*", KEYCODE_SHIFT_TAB, true},
    {"kbs", KEYCODE_BACKSPACE, true},
    {"kdch1", KEYCODE_DELETE, true},
    {"kent", KEYCODE_ENTER, true},
    {"kf1", KEYCODE_F1, true},
    {"kf2", KEYCODE_F2, true},
    {"kf10", KEYCODE_F10, true},
    {"kLFT", KEYCODE_SHIFT_LEFT, true},
    {"kRIT", KEYCODE_SHIFT_RIGHT, true},
    {"kUP", KEYCODE_SHIFT_UP, true},
    {"kDN", KEYCODE_SHIFT_DOWN, true},
    {"kpADD", '+', true},
    {"kpSUB", '-', true},
    {"kpMUL", '*', false},
    {"kpDIV", '/', false},
    {"kri", KEYCODE_SHIFT_UP, false},
    {"kri", KEYCODE_UP, false},
    {"kind", KEYCODE_SHIFT_DOWN, false},
    {"kind", KEYCODE_DOWN, false},
    {"kspd", CONTROL('z'), false},
};

/* An entry may give one sequence two names, and then either's job will do. */
static bool is_job_of(const char *bytes, uint32_t key) {
  for (int i = 0; i < entry_count; i++) {
    if (strcmp(entry[i].bytes, bytes) != 0)
      continue;
    for (int job = 0; job < LENGTH(JOBS); job++)
      if (fnmatch(JOBS[job].names, entry[i].name, 0) == 0 && JOBS[job].key == key)
        return true;
  }
  /* The keypad types its digits and its point, whatever the entry calls them. */
  return bytes[1] == 'O' && bytes[2] >= 'n' && bytes[2] <= 'y' && key == (uint32_t)bytes[2] - 64;
}

TEST(every_key_of_common_terminals_does_its_job_or_nothing) {
  static const char *const terminals[] = {"xterm-256color",
                                          "xterm-direct",
                                          "tmux-256color",
                                          "screen-256color",
                                          "linux",
                                          "putty-256color",
                                          "konsole-256color",
                                          "vte-256color",
                                          "rxvt-unicode-256color",
                                          "nsterm-256color",
                                          "iTerm2.app",
                                          "kitty",
                                          "alacritty",
                                          "st-256color",
                                          "ms-terminal",
                                          "mintty",
                                          "vscode",
                                          "vt100",
                                          "vt220"};
  int tested = 0;
  for (int t = 0; t < LENGTH(terminals); t++) {
    if (!read_entry(terminals[t]))
      continue;
    tested++;
    for (int i = 0; i < entry_count; i++) {
      uint32_t key = decode(entry[i].bytes);
      bool is_right = key == 0 || is_job_of(entry[i].bytes, key);
      for (int job = 0; job < LENGTH(JOBS); job++)
        is_right &= !JOBS[job].must || fnmatch(JOBS[job].names, entry[i].name, 0) != 0 ||
                    key == JOBS[job].key;
      if (!is_right)
        fail_msg("%s on %s gives %x", entry[i].name, terminals[t], key);
      if (entry[i].bytes[0] == '\033' && strchr("[O", entry[i].bytes[1]))
        assert_int_equal(decode(PHRASE("\033%s", entry[i].bytes)), 0);
    }
  }
  if (tested < 12)
    skip();
}

TEST(alt_and_a_key_does_nothing_and_holds_nothing_up) {
  entry_count = 0;
  for (int character = ' '; character <= 0x7F; character++) {
    assert_int_equal(decode(PHRASE("\033%c", character)), 0);
    Decoder decoder = {0};
    Event event;
    Decoder_feed(&decoder, PHRASE("\033%c\033[0n\033%c", character, character), 8);
    assert_false(Decoder_next(&decoder, false, &event));
    assert_int_equal(decoder.status_reports, 1);
    assert_true(Decoder_timeout(&decoder, 25) == NEVER || Decoder_timeout(&decoder, 25) <= 50);
    Decoder_free(&decoder);
  }
  assert_int_equal(decode("\033\t"), KEYCODE_SHIFT_TAB);
  assert_int_equal(decode("\033Ol"), 0);
}

SUITE(KEYS_SUITE, cmocka_unit_test(every_key_of_common_terminals_does_its_job_or_nothing),
      cmocka_unit_test(alt_and_a_key_does_nothing_and_holds_nothing_up));
