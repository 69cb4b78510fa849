#include "ui/dialogs/field.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "gfx/text.h"

static void append(FilePath *field, const char *bytes, size_t count) {
  size_t length = strlen(field->text);
  if (length + count >= sizeof field->text)
    return;
  memcpy(field->text + length, bytes, count);
  field->text[length + count] = '\0';
}

bool Field_type(FilePath *field, const Event *event) {
  char *text = field->text;
  if (event->kind == EVENT_PASTE) {
    if (event->text)
      append(field, event->text, strcspn(event->text, "\r\n"));
  } else if (event->key == KEYCODE_BACKSPACE) {
    Utf8_drop_last(text);
  } else if (event->key == CONTROL('u')) {
    text[0] = '\0';
  } else if (event->key == CONTROL('w')) {
    Utf8_drop_last(text);
    text[Files_name(text) - text] = '\0';
  } else if (event->key < KEYCODE_UP && !Utf8_is_control(event->key)) {
    char bytes[UTF8_MAX_BYTES];
    append(field, bytes, (size_t)Utf8_encode(event->key, bytes));
  } else {
    return false;
  }
  return true;
}

void Field_draw(const FilePath *field, Canvas *canvas, Rect row) {
  Text_span(canvas, &row, ROLE_ACCENT, "> ");
  Rect text = row;
  Rect_cut_right(&text, 1);
  Rect_cut_left(&row, Text_tail(canvas, text, ROLE_STRONG, field->text));
  Text_left(canvas, row, ROLE_SELECTED, "_");
}

FilePath Field_path(const char *typed) {
  const char *home = getenv("HOME");
  return home && strncmp(typed, "~/", 2) == 0 ? Files_path("%s%s", home, typed + 1)
                                              : Files_path("%s", typed);
}
