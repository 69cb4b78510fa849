/* Users' text inside JSON, CSV and markup, where it must stay text. Each appends one value. */
#ifndef TILESCOPE_BASE_QUOTING_H
#define TILESCOPE_BASE_QUOTING_H

#include "base/buffer.h"

/* Malformed bytes become U+FFFD, and whatever a terminal would obey is escaped. */
void Quoting_json(Buffer *text, const char *bytes, size_t length);

/* Control characters other than line ends become '?'. A cell that a spreadsheet would take for a
 * formula starts with an apostrophe. */
void Quoting_csv(Buffer *text, const char *bytes, size_t length);

/* One printable character, for XML or HTML. */
void Quoting_markup(Buffer *text, uint32_t code);

/* Any text, for HTML. Control characters other than line feeds and tabs become '?', and CRs go. */
void Quoting_html(Buffer *text, const char *bytes, size_t length);

#endif
