/* Keys, mouse reports and the terminal's replies all arrive as escape sequences, in pieces of
 * any size. The decoder parses from the start of what is pending, and if that is incomplete it
 * consumes nothing and parses again when more has come. The byte after Esc says what follows: [
 * starts a control sequence (CSI), O a single shift (SS3), and ], P or _ a string (OSC, DCS,
 * APC).
 *
 * The Esc key sends the same first byte, so only a timeout can tell it from a sequence. */
#include "term/escape_decoder.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum {
  ESCAPE = 0x1B,
  LONGEST_PASTE = 16 << 20,
  LONGEST_SEQUENCE = 4096,
  PARAMETERS = 3,
  PASTE_BEGINS = 200
};

static const char PASTE_END[] = "\033[201~";

/* What a stretch of bytes turned out to be. */
typedef struct {
  size_t length; /* 0 if it is incomplete */
  bool is_event;
  bool is_key; /* even if it is one that does nothing */
} Token;

/* Where two of these share a sequence, the earlier one has it. */
static const struct {
  const char *name;
  uint32_t key;
} CAPABILITIES[] = {
    {"kcuu1", KEYCODE_UP},
    {"kcud1", KEYCODE_DOWN},
    {"kcub1", KEYCODE_LEFT},
    {"kcuf1", KEYCODE_RIGHT},
    {"kUP", KEYCODE_SHIFT_UP},
    {"kDN", KEYCODE_SHIFT_DOWN},
    {"kLFT", KEYCODE_SHIFT_LEFT},
    {"kRIT", KEYCODE_SHIFT_RIGHT},
    {"khome", KEYCODE_HOME},
    {"kend", KEYCODE_END},
    {"kpp", KEYCODE_PAGE_UP},
    {"knp", KEYCODE_PAGE_DOWN},
    {"kcbt", KEYCODE_SHIFT_TAB},
    {"kdch1", KEYCODE_DELETE},
    {"kent", KEYCODE_ENTER},
    {"kf1", KEYCODE_F1},
    {"kf2", KEYCODE_F2},
    {"kf10", KEYCODE_F10},
    {"kpADD", '+'},
    {"kpSUB", '-'},
    {"kpDIV", 0},
    {"kpMUL", 0},
    {"kpNUM", 0},
    {"kfnd", 0},
    {"kslt", 0},
};

void Decoder_learn(Decoder *decoder, const char *(*capability)(const char *name)) {
  _Static_assert(LENGTH(CAPABILITIES) <= DECODER_MOST_LEARNT, "every key has a place");
  for (int i = 0; i < LENGTH(CAPABILITIES); i++) {
    const char *bytes = capability(CAPABILITIES[i].name);
    size_t length = strlen(bytes);
    if (length < 2 || length >= sizeof decoder->learnt[0].bytes || bytes[0] != ESCAPE)
      continue;
    memcpy(decoder->learnt[decoder->learnt_count].bytes, bytes, length + 1);
    decoder->learnt[decoder->learnt_count++].key = CAPABILITIES[i].key;
  }
}

static Token skipped(size_t length) {
  return (Token){.length = length};
}

void Decoder_feed(Decoder *decoder, const char *bytes, size_t length) {
  Buffer *pending = &decoder->pending;
  if (decoder->at > 0)
    memmove(pending->bytes, pending->bytes + decoder->at, pending->length - decoder->at);
  pending->length -= decoder->at;
  decoder->at = 0;
  Buffer_add(pending, bytes, length);
}

static Token key(Event *event, uint32_t code, size_t length) {
  *event = (Event){.kind = EVENT_KEY, .key = code};
  return (Token){length, code != 0, true};
}

static Token mouse(Event *event, int button, int column, int row, size_t length) {
  enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, NONE = 3, MOTION = 32, WHEEL = 64 };
  button &= ~MODIFIERS;
  *event = (Event){.kind = button == LEFT              ? EVENT_CLICK
                           : button == (LEFT | MOTION) ? EVENT_DRAG
                           : button == (NONE | MOTION) ? EVENT_HOVER
                                                       : EVENT_KEY,
                   .key = button == WHEEL       ? KEYCODE_WHEEL_UP
                          : button == WHEEL + 1 ? KEYCODE_WHEEL_DOWN
                                                : 0,
                   .x = column - 1,
                   .y = row - 1};
  return (Token){.length = length, .is_event = event->kind != EVENT_KEY || event->key != 0};
}

/* `modifiers` is as xterm numbers them: 0 or 1 for none, and 2 for Shift. A key held with anything
 * else does nothing, lest it be mistaken for the plain one. */
static uint32_t key_of_letter(char letter, int modifiers) {
  static const uint32_t arrows[] = {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_RIGHT, KEYCODE_LEFT};
  enum { SHIFT = KEYCODE_SHIFT_UP - KEYCODE_UP };
  if (letter >= 'A' && letter <= 'D' && modifiers <= 2)
    return arrows[letter - 'A'] + (modifiers == 2 ? SHIFT : 0);
  if (modifiers > 1)
    return 0;
  if (letter >= 'a' && letter <= 'd')
    return arrows[letter - 'a'] + SHIFT;
  switch (letter) {
  case 'H': return KEYCODE_HOME;
  case 'F': return KEYCODE_END;
  case 'Z': return KEYCODE_SHIFT_TAB;
  case 'P': return KEYCODE_F1;
  case 'Q': return KEYCODE_F2;
  default: return 0;
  }
}

static uint32_t key_of_number(int number) {
  static const uint32_t keys[] = {
      [1] = KEYCODE_HOME, [3] = KEYCODE_DELETE, KEYCODE_END, KEYCODE_PAGE_UP,
      KEYCODE_PAGE_DOWN,  KEYCODE_HOME,         KEYCODE_END, [11] = KEYCODE_F1,
      KEYCODE_F2,         [21] = KEYCODE_F10};
  return number < LENGTH(keys) ? keys[number] : 0;
}

/* CSI: Esc [, numbers separated by semicolons, and a final byte that says what they mean. */
static Token control_sequence(Decoder *decoder, const char *text, size_t size, Event *event) {
  if (size < 3)
    return (Token){0};
  /* The Linux console's function keys, and the old form of mouse report. */
  if (text[2] == '[')
    return size < 4 ? (Token){0}
                    : key(event,
                          text[3] == 'A'   ? KEYCODE_F1
                          : text[3] == 'B' ? KEYCODE_F2
                                           : 0,
                          4);
  if (text[2] == 'M')
    return size < 6 ? (Token){0}
                    : mouse(event, (uint8_t)text[3] - ' ', (uint8_t)text[4] - ' ',
                            (uint8_t)text[5] - ' ', 6);
  int numbers[PARAMETERS + 1] = {0};
  size_t at = 2;
  for (int index = 0;
       at < size && text[at] >= ' ' && text[at] < '@' && !(text[at] == '$' && text[2] != '?');
       at++) {
    if (text[at] == ';')
      index = min_int(index + 1, PARAMETERS);
    if (text[at] >= '0' && text[at] <= '9')
      numbers[index] = min_int(numbers[index] * 10 + text[at] - '0', 99999);
  }
  if (at == size)
    return (Token){0};
  char last = text[at];
  if (last < ' ')
    return key(event, 0, at);
  if (text[2] == '<')
    return last == 'M' ? mouse(event, numbers[0], numbers[1], numbers[2], at + 1) : skipped(at + 1);
  if (last == 'n' || (last == '~' && numbers[0] == PASTE_BEGINS)) {
    decoder->status_reports += last == 'n';
    decoder->pasting = last == '~';
    if (decoder->pasting) {
      decoder->paste_too_long = false;
      Buffer_clear(&decoder->paste);
    }
    return skipped(at + 1);
  }
  if (text[2] > ';' && at > 2)
    return skipped(at + 1);
  uint32_t code = last != '~'       ? key_of_letter(last, max_int(numbers[0], numbers[1]))
                  : numbers[1] <= 1 ? key_of_number(numbers[0])
                                    : 0;
  return key(event, code, at + 1);
}

static Token character(const char *text, size_t size, Event *event) {
  uint32_t code;
  size_t length = (size_t)Utf8_decode(text, size, &code);
  if (code == UTF8_INVALID)
    return skipped((uint8_t)text[0] >= 0xC2 && size < UTF8_MAX_BYTES &&
                           (size == 1 || (uint8_t)text[size - 1] >= 0x80)
                       ? 0
                       : length);
  return key(event, code == '\n' ? KEYCODE_ENTER : code == '\b' ? KEYCODE_BACKSPACE : code, length);
}

/* "11;rgb:R/G/B", with one to four hex digits in each part. */
static void note_background(Decoder *decoder, const char *reply) {
  static const char start[] = "\033]11;rgb:";
  if (strncmp(reply, start, strlen(start)) != 0)
    return;
  const char *part = reply + strlen(start);
  int rgb = 0;
  for (int i = 0; i < 3; i++) {
    size_t digits = strspn(part, "0123456789abcdefABCDEF");
    if (digits < 1 || digits > 4)
      return;
    long value = strtol(PHRASE("%.*s", (int)digits, part), NULL, 16);
    rgb = rgb << 8 | (int)(value * 255 / ((1L << 4 * digits) - 1));
    part += digits + 1;
  }
  decoder->backdrop = Theme_backdrop_of(rgb);
}

/* A reply runs to a bell or a string terminator. Alt with the same key starts alike, so anything
 * that could not be part of a reply ends it, and is read for itself. */
static Token string_sequence(Decoder *decoder, const char *text, size_t size) {
  if (size > 2 && !is_digit(text[2]) && !strchr(text[1] == '_' ? "G" : ">$+!=", text[2]))
    return skipped(2);
  for (size_t at = 2; at < size; at++) {
    if (text[at] == ESCAPE && at + 1 == size)
      break;
    if (text[at] == '\a' || (text[at] == ESCAPE && text[at + 1] == '\\')) {
      note_background(decoder, text);
      return skipped(at + (text[at] == '\a' ? 1 : 2));
    }
    if ((uint8_t)text[at] < ' ')
      return skipped(at);
  }
  return (Token){0};
}

/* Esc O, perhaps the modifiers, and a letter. */
static Token single_shift(const char *text, size_t size, Event *event) {
  size_t at = 2;
  int modifiers = 0;
  for (; at < size && (is_digit(text[at]) || text[at] == ';'); at++)
    modifiers = text[at] == ';' ? 0 : min_int(modifiers * 10 + text[at] - '0', 99);
  if (at == size)
    return (Token){0};
  char letter = text[at];
  if ((uint8_t)letter < ' ')
    return key(event, 0, at);
  /* The keypad, in application mode, sends its characters 64 higher. Its comma is PuTTY's plus. */
  bool keypad =
      modifiers == 0 && (letter == 'M' || (letter >= 'j' && letter <= 'y' && letter != 'l'));
  return key(event,
             keypad         ? (uint32_t)letter - 64
             : letter < 'a' ? key_of_letter(letter, modifiers)
                            : 0,
             at + 1);
}

/* Anything that starts with one escape byte, and at least one other. */
static Token escape_sequence(Decoder *decoder, const char *text, size_t size, Event *event) {
  for (int i = 0; i < decoder->learnt_count; i++) {
    size_t length = strlen(decoder->learnt[i].bytes);
    if (size >= length && memcmp(text, decoder->learnt[i].bytes, length) == 0)
      return key(event, decoder->learnt[i].key, length);
  }
  switch (text[1]) {
  case '[': return control_sequence(decoder, text, size, event);
  case 'O': return single_shift(text, size, event);
  case ']':
  case 'P':
  case '_': return string_sequence(decoder, text, size);
  case '\t': return key(event, KEYCODE_SHIFT_TAB, 2);
  case CONTROL('c'): return skipped(1);
  default: break;
  }
  /* Alt and a character. */
  size_t length = character(text + 1, size - 1, event).length;
  return key(event, 0, length ? length + 1 : 0);
}

/* Two escape bytes are Alt and a special key, or else the Esc key with a reply, a click or another
 * Esc on its heels. */
static Token escape(Decoder *decoder, const char *text, size_t size, Event *event) {
  if (size < 2 || (size == 2 && text[1] == ESCAPE))
    return (Token){0};
  if (text[1] != ESCAPE)
    return escape_sequence(decoder, text, size, event);
  if (text[2] != '[' && text[2] != 'O')
    return key(event, KEYCODE_ESCAPE, 1);
  Token inner = escape_sequence(&(Decoder){0}, text + 1, size - 1, event);
  return inner.length == 0 ? inner
         : inner.is_key    ? key(event, 0, inner.length + 1)
                           : key(event, KEYCODE_ESCAPE, 1);
}

/* Bracketed paste: all is text up to the end marker, which may itself arrive in pieces. */
static Token pasted(Decoder *decoder, const char *text, size_t size, bool give_up, Event *event) {
  size_t marker = strlen(PASTE_END);
  size_t at = 0;
  while (at < size && (text[at] != ESCAPE ||
                       memcmp(text + at, PASTE_END, size - at < marker ? size - at : marker) != 0))
    at++;
  decoder->paste_too_long |= decoder->paste.length + at > LONGEST_PASTE;
  if (!decoder->paste_too_long)
    Buffer_add(&decoder->paste, text, at);
  if (size - at < marker && !give_up)
    return skipped(at);
  decoder->pasting = false;
  *event = (Event){.kind = EVENT_PASTE,
                   .text = decoder->paste_too_long ? NULL : Buffer_text(&decoder->paste),
                   .length = decoder->paste.length};
  return (Token){.length = size - at < marker ? size : at + marker, .is_event = true};
}

bool Decoder_next(Decoder *decoder, bool give_up, Event *event) {
  while (decoder->at < decoder->pending.length || (decoder->pasting && give_up)) {
    const char *text = decoder->pending.bytes + decoder->at;
    size_t size = decoder->pending.length - decoder->at;
    Token token = decoder->pasting    ? pasted(decoder, text, size, give_up, event)
                  : text[0] == ESCAPE ? escape(decoder, text, size, event)
                                      : character(text, size, event);
    if (token.length == 0 && !token.is_event) {
      if (!give_up && size < LONGEST_SEQUENCE)
        return false;
      bool is_esc = text[0] == ESCAPE && (size == 1 || text[1] == ESCAPE);
      token = is_esc && size <= 2 ? key(event, KEYCODE_ESCAPE, 1) : skipped(size);
    }
    decoder->at += token.length;
    if (token.is_event)
      return true;
  }
  return false;
}

Micros Decoder_timeout(const Decoder *decoder, Micros for_escape) {
  size_t size = decoder->pending.length - decoder->at;
  /* Giving up on a paste would let the rest of it act as keys. */
  if (decoder->pasting)
    return 10 * SECOND;
  /* Two bytes may be all there is: Alt and a key that also starts a sequence. */
  return size == 0 ? NEVER : size <= 2 ? for_escape * (Micros)size : SECOND / 2;
}

void Decoder_free(Decoder *decoder) {
  Buffer_free(&decoder->pending);
  Buffer_free(&decoder->paste);
}
