/* A film as a terminal would show it: asciicast v2, or its first shot as plain text. */
#ifndef TILESCOPE_EXPORT_CAST_H
#define TILESCOPE_EXPORT_CAST_H

#include "export/film.h"

void Cast_write(const Film *film, Buffer *text);
void Cast_write_plain(const Film *film, Buffer *text);

#endif
