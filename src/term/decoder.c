#include "term/decoder.h"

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
} Token;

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
  return (Token){length, code != 0};
}

static Token mouse(Event *event, int button, int column, int row, size_t length) {
  enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, RIGHT = 2, MOTION = 32, WHEEL = 64 };
  button &= ~MODIFIERS;
  if (button != LEFT && button != (LEFT | MOTION))
    return key(event,
               button == RIGHT       ? KEYCODE_RIGHT_CLICK
               : button == WHEEL     ? KEYCODE_WHEEL_UP
               : button == WHEEL + 1 ? KEYCODE_WHEEL_DOWN
                                     : 0,
               length);
  *event =
      (Event){.kind = button == LEFT ? EVENT_CLICK : EVENT_DRAG, .x = column - 1, .y = row - 1};
  return (Token){length, true};
}

static uint32_t key_of_letter(char letter, bool shifted) {
  static const uint32_t arrows[] = {KEYCODE_UP, KEYCODE_DOWN, KEYCODE_RIGHT, KEYCODE_LEFT};
  enum { SHIFT = KEYCODE_SHIFT_UP - KEYCODE_UP };
  if (letter >= 'A' && letter <= 'D')
    return arrows[letter - 'A'] + (shifted ? SHIFT : 0);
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
    return (Token){at, false};
  if (text[2] == '<')
    return last == 'M' ? mouse(event, numbers[0], numbers[1], numbers[2], at + 1)
                       : (Token){at + 1, false};
  decoder->status_reports += last == 'n';
  if (last == '~' && numbers[0] == PASTE_BEGINS) {
    decoder->pasting = true;
    decoder->paste_too_long = false;
    Buffer_clear(&decoder->paste);
  }
  return key(event,
             text[2] > ';' && at > 2 ? 0
             : last == '~'           ? key_of_number(numbers[0])
                                     : key_of_letter(last, numbers[1] == 2),
             at + 1);
}

/* A reply that nobody asked for: it runs to a bell or a string terminator. */
static Token string_sequence(const char *text, size_t size) {
  for (size_t at = 2; at < size; at++)
    if (text[at] == '\a' || (text[at] == '\\' && text[at - 1] == ESCAPE))
      return (Token){at + 1, false};
  return (Token){0};
}

static Token escape_sequence(Decoder *decoder, const char *text, size_t size, Event *event) {
  if (size < 2)
    return (Token){0};
  if (text[1] == '[')
    return control_sequence(decoder, text, size, event);
  if (text[1] == ']' || text[1] == 'P' || text[1] == '_')
    return string_sequence(text, size);
  if (text[1] != 'O')
    return key(event, KEYCODE_ESCAPE, 1);
  if (size < 3)
    return (Token){0};
  /* The keypad, in application mode, sends its characters 64 higher. */
  bool keypad = text[2] == 'M' || (text[2] >= 'j' && text[2] <= 'y');
  return key(event, keypad ? (uint32_t)text[2] - 64 : key_of_letter(text[2], false), 3);
}

static Token character(const char *text, size_t size, Event *event) {
  uint32_t code;
  size_t length = (size_t)Utf8_decode(text, size, &code);
  if (code == UTF8_INVALID)
    return (Token){(uint8_t)text[0] >= 0xC2 && size < UTF8_MAX_BYTES &&
                           (size == 1 || (uint8_t)text[size - 1] >= 0x80)
                       ? 0
                       : length,
                   false};
  return key(event, code == '\n' ? KEYCODE_ENTER : code == '\b' ? KEYCODE_BACKSPACE : code, length);
}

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
    return (Token){at, false};
  decoder->pasting = false;
  *event = (Event){.kind = EVENT_PASTE,
                   .text = decoder->paste_too_long ? NULL : Buffer_text(&decoder->paste),
                   .length = decoder->paste.length};
  return (Token){size - at < marker ? size : at + marker, true};
}

bool Decoder_next(Decoder *decoder, bool give_up, Event *event) {
  while (decoder->at < decoder->pending.length || (decoder->pasting && give_up)) {
    const char *text = decoder->pending.bytes + decoder->at;
    size_t size = decoder->pending.length - decoder->at;
    Token token = decoder->pasting    ? pasted(decoder, text, size, give_up, event)
                  : text[0] == ESCAPE ? escape_sequence(decoder, text, size, event)
                                      : character(text, size, event);
    if (token.length == 0 && !token.is_event) {
      if (!give_up && size < LONGEST_SEQUENCE)
        return false;
      token = key(event, size == 1 && text[0] == ESCAPE ? KEYCODE_ESCAPE : 0, size);
    }
    decoder->at += token.length;
    if (token.is_event)
      return true;
  }
  return false;
}

Micros Decoder_patience(const Decoder *decoder, Micros for_escape) {
  size_t size = decoder->pending.length - decoder->at;
  /* Giving up on a paste would let the rest of it act as keys. */
  if (decoder->pasting)
    return 10 * SECOND;
  return size == 0 ? NEVER : size == 1 ? for_escape : SECOND / 2;
}

void Decoder_free(Decoder *decoder) {
  Buffer_free(&decoder->pending);
  Buffer_free(&decoder->paste);
}
