#include "web/messages.h"

#include <emscripten.h>
#include <string.h>

#include "base/quoting.h"

Buffer Message_new(const char *kind) {
  Buffer message = {0};
  Buffer_printf(&message, "{\"kind\":\"%s\"", kind);
  return message;
}

void Message_add_text(Buffer *message, const char *key, const char *text) {
  Message_add_json(message, key, text ? "" : "null");
  if (text)
    Quoting_json(message, text, strlen(text));
}

void Message_add_json(Buffer *message, const char *key, const char *json) {
  Buffer_printf(message, ",\"%s\":", key);
  Buffer_add_text(message, json);
}

EM_JS(void, post_to_page, (const char *json), { postMessage(UTF8ToString(json)); })

void Message_send(Buffer *message) {
  Buffer_add_char(message, '}');
  post_to_page(message->bytes);
  Buffer_free(message);
}
