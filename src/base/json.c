#include "base/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"

typedef struct {
  const char *start, *at, *end;
  Buffer scratch;
  Error *error;
} Reader;

static bool fail(const Reader *reader, const char *cause) {
  int line = 1;
  int column = 1;
  for (const char *at = reader->start; at < reader->at; at++) {
    line += *at == '\n';
    column = *at == '\n' ? 1 : column + (((uint8_t)*at & 0xC0) != 0x80);
  }
  return Error_at(reader->error, line, column, "%s",
                  reader->at < reader->end ? cause : _("the JSON ends too early"));
}

static bool expected(const Reader *reader, const char *what) {
  return fail(reader, PHRASE(_("this is not JSON: expected %s"), what));
}

static bool take(Reader *reader, const char *word) {
  size_t length = strlen(word);
  bool found =
      (size_t)(reader->end - reader->at) >= length && memcmp(reader->at, word, length) == 0;
  reader->at += found ? length : 0;
  return found;
}

/* Moves past a run of these bytes, and tells whether there was one. */
static bool take_run(Reader *reader, const char *bytes) {
  const char *first = reader->at;
  while (reader->at < reader->end && *reader->at && strchr(bytes, *reader->at))
    reader->at++;
  return reader->at > first;
}

static void skip_space(Reader *reader) {
  take_run(reader, " \t\r\n");
}

static bool take_sign(Reader *reader, const char *sign) {
  skip_space(reader);
  return take(reader, sign);
}

static char *copy_of(const char *bytes, size_t length) {
  return memcpy(Memory_new(length + 1, 1), bytes, length);
}

/* \uXXXX */
static bool take_unit(Reader *reader, uint32_t *unit) {
  if (reader->end - reader->at < 6 || memcmp(reader->at, "\\u", 2) != 0)
    return false;
  char digits[5] = "";
  for (int i = 0; i < 4; i++) {
    digits[i] = reader->at[2 + i];
    if (!isxdigit((uint8_t)digits[i]))
      return false;
  }
  *unit = (uint32_t)strtoul(digits, NULL, 16);
  reader->at += 6;
  return true;
}

/* Half of a surrogate pair becomes U+FFFD. */
static bool take_escape(Reader *reader, uint32_t *code) {
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  for (int i = 0; letters[i]; i++) {
    *code = (uint32_t)meanings[i];
    if (take(reader, (char[]){'\\', letters[i], '\0'}))
      return true;
  }
  if (!take_unit(reader, code))
    return false;
  const char *after = reader->at;
  uint32_t low;
  if (*code >> 10 == 0xD800 >> 10 && take_unit(reader, &low) && low >> 10 == 0xDC00 >> 10) {
    *code = 0x10000 + ((*code & 0x3FF) << 10) + (low & 0x3FF);
  } else if (*code >> 11 == 0xD800 >> 11) {
    *code = UTF8_INVALID;
    reader->at = after;
  }
  return true;
}

/* From after its opening quote. */
static bool read_string(Reader *reader, char **text, size_t *length) {
  Buffer *scratch = &reader->scratch;
  Buffer_clear(scratch);
  while (!take(reader, "\"")) {
    uint32_t code;
    char bytes[UTF8_MAX_BYTES];
    if (reader->at == reader->end || (uint8_t)*reader->at < ' ')
      return expected(reader, "\"");
    if (*reader->at != '\\')
      Buffer_add_char(scratch, *reader->at++);
    else if (take_escape(reader, &code))
      Buffer_add(scratch, bytes, (size_t)Utf8_encode(code, bytes));
    else
      return expected(reader, "\\\" \\\\ \\/ \\b \\f \\n \\r \\t \\uXXXX");
  }
  *length = scratch->length;
  *text = copy_of(Buffer_text(scratch), scratch->length);
  return true;
}

static bool read_number(Reader *reader, Json *json) {
  static const char digits[] = "0123456789";
  const char *first = reader->at;
  take(reader, "-");
  bool whole = (take(reader, "0") || take_run(reader, digits)) &&
               (!take(reader, ".") || take_run(reader, digits));
  if (whole && (take(reader, "e") || take(reader, "E"))) {
    if (!take(reader, "+"))
      take(reader, "-");
    whole = take_run(reader, digits);
  }
  if (!whole)
    return expected(reader, reader->at == first ? _("a value") : _("a digit"));
  json->length = (size_t)(reader->at - first);
  json->text = copy_of(first, json->length);
  return true;
}

static bool read_value(Reader *reader, Json *json, int depth);

static bool read_key(Reader *reader, Json *member) {
  if (!take_sign(reader, "\""))
    return expected(reader, "\"");
  return read_string(reader, &member->key, &(size_t){0}) &&
         (take_sign(reader, ":") || expected(reader, ":"));
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than JSON_DEEPEST. */

/* From after the opening bracket. */
static bool read_items(Reader *reader, Json *json, int depth) {
  bool is_object = json->kind == JSON_OBJECT;
  const char *closing = is_object ? "}" : "]";
  if (depth > JSON_DEEPEST) {
    reader->at--;
    return fail(reader, PHRASE(_("the JSON is nested more than %d deep"), JSON_DEEPEST));
  }
  if (take_sign(reader, closing))
    return true;
  size_t capacity = 0;
  do {
    if (!Memory_reserve((void *)&json->items, &capacity, json->length + 1, sizeof(Json)))
      return Error_out_of_memory(reader->error);
    Json *item = &json->items[json->length++];
    *item = (Json){0};
    if ((is_object && !read_key(reader, item)) || !read_value(reader, item, depth))
      return false;
  } while (take_sign(reader, ","));
  json->items = Memory_resize(json->items, json->length, sizeof(Json));
  return take(reader, closing) || expected(reader, is_object ? ", }" : ", ]");
}

static bool read_value(Reader *reader, Json *json, int depth) {
  static const char *const starts[] = {
      [JSON_NULL] = "null", [JSON_FALSE] = "false", [JSON_TRUE] = "true",
      [JSON_STRING] = "\"", [JSON_ARRAY] = "[",     [JSON_OBJECT] = "{"};
  skip_space(reader);
  json->kind = JSON_NUMBER;
  for (int kind = 0; kind < LENGTH(starts) && json->kind == JSON_NUMBER; kind++)
    if (starts[kind] && take(reader, starts[kind]))
      json->kind = (JsonKind)kind;
  if (json->kind == JSON_NUMBER)
    return read_number(reader, json);
  if (json->kind == JSON_STRING)
    return read_string(reader, &json->text, &json->length);
  return json->kind < JSON_ARRAY || read_items(reader, json, depth + 1);
}

bool Json_read(const char *text, size_t length, Json *json, Error *error) {
  Reader reader = {.start = text, .at = text, .end = text + length, .error = error};
  *json = (Json){0};
  bool read = read_value(&reader, json, 0);
  skip_space(&reader);
  read = read && (reader.at == reader.end || expected(&reader, _("nothing more")));
  Buffer_free(&reader.scratch);
  if (!read)
    Json_free(json);
  return read;
}

void Json_free(Json *json) {
  for (size_t i = 0; json->items && i < json->length; i++)
    Json_free(&json->items[i]);
  free(json->items);
  free(json->text);
  free(json->key);
  *json = (Json){0};
}

/* NOLINTEND(misc-no-recursion) */

const Json *Json_member(const Json *object, const char *key) {
  for (size_t i = object && object->kind == JSON_OBJECT ? object->length : 0; i-- > 0;)
    if (strcmp(object->items[i].key, key) == 0)
      return &object->items[i];
  return NULL;
}

const char *Json_string(const Json *json) {
  return json && json->kind == JSON_STRING ? json->text : NULL;
}

bool Json_integer(const Json *json, int64_t low, int64_t high, int64_t *value) {
  return json && json->kind == JSON_NUMBER && Format_parse(json->text, low, high, value);
}
