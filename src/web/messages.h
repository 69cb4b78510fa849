/* What the program tells the page: JSON objects, whose kinds data/web/live.js lists. */
#ifndef TILESCOPE_WEB_MESSAGES_H
#define TILESCOPE_WEB_MESSAGES_H

#include "base/buffer.h"

Buffer Message_new(const char *kind);

/* Each adds a member. A NULL text is null. */
void Message_add_text(Buffer *message, const char *key, const char *text);
void Message_add_json(Buffer *message, const char *key, const char *json);

/* Frees it. */
void Message_send(Buffer *message);

#endif
