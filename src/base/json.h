/* Reading JSON (RFC 8259) into a tree. Quoting_json writes it. */
#ifndef TILESCOPE_BASE_JSON_H
#define TILESCOPE_BASE_JSON_H

#include "base/error.h"

enum { JSON_DEEPEST = 64 };

typedef enum {
  JSON_NULL,
  JSON_FALSE,
  JSON_TRUE,
  JSON_NUMBER,
  JSON_STRING,
  JSON_ARRAY,
  JSON_OBJECT,
} JsonKind;

/* Zeroed, it is null. */
typedef struct Json {
  JsonKind kind;
  char *key;          /* of a member of an object */
  char *text;         /* a string's contents, or a number as it was written; otherwise NULL */
  struct Json *items; /* of an array or an object */
  size_t length;      /* the bytes of `text`, which may hold zeros, or the number of items */
} Json;

/* Reads one value, with nothing but white space around it. Bytes within strings are not checked
 * to be UTF-8. The error has the line and the column; `json` is then null. */
bool Json_read(const char *text, size_t length, Json *json, Error *error);
void Json_free(Json *json);

/* These three accept NULL, and a value of any kind, so calls can be chained. */

/* The last member with that key, or NULL. */
const Json *Json_member(const Json *object, const char *key);

/* NULL unless it is a string. */
const char *Json_string(const Json *json);

/* False unless it is written as a whole number, in low..high. */
bool Json_integer(const Json *json, int64_t low, int64_t high, int64_t *value);

#endif
