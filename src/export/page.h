/* A film as one web page that needs nothing else. */
#ifndef TILESCOPE_EXPORT_PAGE_H
#define TILESCOPE_EXPORT_PAGE_H

#include "export/film.h"

/* Fills in page.html from the data folder. */
bool Page_write(const Film *film, const char *data_folder, Buffer *text, Error *error);

#endif
