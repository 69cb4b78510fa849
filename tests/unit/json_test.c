#include "base/json.h"

#include <string.h>

#include "suite.h"

TEST(json_reads_every_kind_of_value) {
  const char *text = " {\"a\": 1, \"list\": [null, true, false, -1.5e+3, {}, []],\r\n"
                     "\"s\": \"\\\"\\\\\\/\\b\\f\\n\\r\\t\\uD55C\\ud83d\\ude00\\ud83d\\u0041글\", "
                     "\"a\": -27}\n";
  Json json;
  Error error;
  assert_true(Json_read(text, strlen(text), &json, &error));
  int64_t number;
  assert_true(Json_integer(Json_member(&json, "a"), -30, 0, &number));
  assert_true(number == -27);
  assert_string_equal(Json_string(Json_member(&json, "s")), "\"\\/\b\f\n\r\t한😀\uFFFDA글");
  const Json *list = Json_member(&json, "list");
  const JsonKind kinds[] = {JSON_NULL, JSON_TRUE, JSON_FALSE, JSON_NUMBER, JSON_OBJECT, JSON_ARRAY};
  assert_int_equal(list->length, LENGTH(kinds));
  for (int i = 0; i < LENGTH(kinds); i++)
    assert_int_equal(list->items[i].kind, kinds[i]);
  assert_false(Json_integer(&list->items[3], INT64_MIN, INT64_MAX, &number));
  assert_null(Json_string(Json_member(Json_member(list, "a"), "b")));
  Json_free(&json);
  for (size_t length = 0; length < strlen(text) - 1; length++)
    assert_false(Json_read(text, length, &json, &error));
}

TEST(json_errors_have_a_place) {
  const struct {
    const char *text;
    int line, column;
  } cases[] = {{"[1,]", 1, 4},    {"{\"한\" 1}", 1, 6}, {"[\n 01]", 2, 3}, {"1 2", 1, 3},
               {"\"\\x\"", 1, 2}, {"\"a\nb\"", 1, 3},   {"[1.]", 1, 4},    {"{1:2}", 1, 2},
               {"[1e]", 1, 4},    {"nul", 1, 1},        {"[1}", 1, 3},     {"\"\\u12g4\"", 1, 2}};
  for (int i = 0; i < LENGTH(cases); i++) {
    Json json;
    Error error;
    assert_false(Json_read(cases[i].text, strlen(cases[i].text), &json, &error));
    assert_int_equal(error.line, cases[i].line);
    assert_int_equal(error.column, cases[i].column);
  }
}

TEST(json_is_read_down_to_its_depth_limit) {
  for (size_t depth = JSON_DEEPEST; depth <= JSON_DEEPEST + 1; depth++) {
    char text[2 * JSON_DEEPEST + 2];
    memset(text, '[', depth);
    memset(text + depth, ']', depth);
    Json json;
    Error error;
    assert_int_equal(Json_read(text, 2 * depth, &json, &error), depth == JSON_DEEPEST);
    Json_free(&json);
  }
}

SUITE(JSON_SUITE, cmocka_unit_test(json_reads_every_kind_of_value),
      cmocka_unit_test(json_errors_have_a_place),
      cmocka_unit_test(json_is_read_down_to_its_depth_limit));
