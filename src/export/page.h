/* A film as one web page that needs nothing else. */
#ifndef TILESCOPE_EXPORT_PAGE_H
#define TILESCOPE_EXPORT_PAGE_H

#include "export/film.h"

/* Fills in the template, data/web/film.html. */
void Page_write(const Film *film, Buffer *html);

#endif
