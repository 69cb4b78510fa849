#include "content/link.h"

#include <string.h>

#include "base/format.h"
#include "base/i18n.h"

/* The version comes last, so that a link which has lost its end is never taken for a shorter one.
 */
enum { LINK_VERSION = 1 };

static const char *const KEYS[LINK_FIELDS] = {"",     "mode", "daily",      "goal", "lesson",
                                              "page", "view", "experiment", "zoom", "step"};
static const char SPACES[] = " \t\r\n";

bool Link_recognise(const char *text) {
  text += strspn(text, SPACES);
  size_t length = strcspn(text, SPACES);
  const char *mark = memchr(text, '#', length);
  if (!mark || text[length + strspn(text + length, SPACES)])
    return false;
  size_t key = strspn(mark + 1, "abcdefghijklmnopqrstuvwxyz");
  return key > 0 && mark[1 + key] == '=';
}

static int hex_digit(char digit) {
  static const char digits[] = "0123456789ABCDEF0123456789abcdef";
  const char *found = digit ? strchr(digits, digit) : NULL;
  return found ? (int)(found - digits) % 16 : -1;
}

static bool decode(const char *at, const char *end, Buffer *value) {
  for (; at < end; at++) {
    if (*at != '%') {
      Buffer_add(value, *at == '/' ? "\n" : *at == ',' ? " " : at, 1);
      continue;
    }
    int high = end - at > 2 ? hex_digit(at[1]) : -1;
    int low = high < 0 ? -1 : hex_digit(at[2]);
    if (low < 0 || high + low == 0)
      return false;
    Buffer_add_char(value, (char)(16 * high + low));
    at += 2;
  }
  return value->length > 0;
}

static bool refuse(Error *error, const char *cause) {
  return Error_set(error, _("This link is damaged: %s."), cause);
}

static bool read_field(const char *at, const char *end, Link *link, Error *error) {
  enum { LONGEST_KEY = 24 };
  int length = (int)strcspn(at, "=&");
  Phrase key = Format_phrase("%.*s", min_int(length, LONGEST_KEY), at);
  const PuzzleType *type = PuzzleType_with_noun(key.text);
  int field = type ? LINK_PUZZLE : Format_choice(key.text, KEYS, LINK_FIELDS);
  if (field < 0 || length == 0)
    return refuse(error, PHRASE(_("'%s' is no part of a link"), key.text));
  if (link->fields[field].length > 0)
    return refuse(error, PHRASE(_("'%s' is given twice"), key.text));
  link->type = type ? type : link->type;
  const char *value =
      decode(at + length + 1, end, &link->fields[field]) ? link->fields[field].bytes : NULL;
  int64_t number;
  bool is_number = field == LINK_PAGE || field == LINK_STEP;
  return (value && (!is_number || Format_parse(value, field == LINK_PAGE, INT64_MAX, &number))) ||
         refuse(error, PHRASE(_("the value of '%s' cannot be read"), key.text));
}

/* Each thing that a link can open has fields of its own. */
static bool check_fields(const Link *link, Error *error) {
  enum {
    SCENE = 1 << LINK_VIEW | 1 << LINK_EXPERIMENT | 1 << LINK_ZOOM | 1 << LINK_STEP,
  };
  static const int kinds[][2] = {{LINK_PUZZLE, 1 << LINK_GOAL | SCENE},
                                 {LINK_MODE, SCENE},
                                 {LINK_DAILY, 0},
                                 {LINK_LESSON, 1 << LINK_PAGE}};
  int allowed = 0;
  for (int i = 0; i < LENGTH(kinds) && !allowed; i++)
    if (Link_get(link, (LinkField)kinds[i][0]))
      allowed = 1 << kinds[i][0] | kinds[i][1];
  for (LinkField field = 0; field < LINK_FIELDS; field++)
    if (Link_get(link, field) && !(allowed >> field & 1))
      return refuse(error, PHRASE(_("'%s' does not go with the rest"), KEYS[field]));
  return true;
}

bool Link_read(const char *text, Link *link, Error *error) {
  const char *mark = strchr(text, '#');
  const char *at = mark ? mark + 1 : "";
  size_t length = strlen(at);
  while (length > 0 && strchr(SPACES, at[length - 1]))
    length--;
  if (length == 0)
    return true;
  if (length > LINK_LONGEST)
    return Error_set(error,
                     P_("This link is too long: the most is %s character.",
                        "This link is too long: the most is %s characters.", LINK_LONGEST),
                     COUNT(LINK_LONGEST));
  const char *last = at + length;
  while (last > at && last[-1] != '&')
    last--;
  int64_t version;
  if (strncmp(last, "v=", 2) != 0 ||
      !Format_parse(PHRASE("%.*s", (int)(at + length - last) - 2, last + 2), 1, INT64_MAX,
                    &version))
    return refuse(error, _("it should end in &v=1, so it may have been cut short"));
  if (version > LINK_VERSION)
    return Error_set(error, "%s", _("This link needs a newer version of Tilescope."));
  for (; at < last; at += strcspn(at, "&") + 1)
    if (!read_field(at, at + strcspn(at, "&"), link, error))
      return false;
  return check_fields(link, error);
}

/* A last line end means nothing, and is left out. */
static size_t length_of(const Buffer *value) {
  return value->length - (value->length > 1 && value->bytes[value->length - 1] == '\n');
}

bool Link_agree(const Link *a, const Link *b, LinkField field) {
  size_t length = length_of(&a->fields[field]);
  return length == length_of(&b->fields[field]) &&
         memcmp(Buffer_text(&a->fields[field]), Buffer_text(&b->fields[field]), length) == 0;
}

static void encode(const Buffer *value, Buffer *text) {
  for (size_t i = 0; i < length_of(value); i++) {
    char byte = value->bytes[i];
    bool is_plain = (byte >= '0' && byte <= '9') ||
                    ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || byte == '-' || byte == '.';
    if (is_plain || byte == '\n' || byte == ' ')
      Buffer_add(text, byte == '\n' ? "/" : byte == ' ' ? "," : &byte, 1);
    else
      Buffer_printf(text, "%%%02X", (uint8_t)byte);
  }
}

bool Link_write(const Link *link, Buffer *text) {
  size_t start = text->length;
  for (LinkField field = 0; field < LINK_FIELDS; field++) {
    if (!Link_get(link, field))
      continue;
    Buffer_printf(text, "%c%s=", text->length == start ? '#' : '&',
                  field == LINK_PUZZLE ? link->type->noun : KEYS[field]);
    encode(&link->fields[field], text);
  }
  if (text->length > start)
    Buffer_printf(text, "&v=%d", LINK_VERSION);
  return text->length - start <= LINK_LONGEST + 1;
}

void Link_free(Link *link) {
  for (LinkField field = 0; field < LINK_FIELDS; field++)
    Buffer_free(&link->fields[field]);
  link->type = NULL;
}
