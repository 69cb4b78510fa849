/* A film as a picture or a video, made by rsvg-convert and ffmpeg in a folder that is then removed.
 */
#ifndef TILESCOPE_EXPORT_RASTER_H
#define TILESCOPE_EXPORT_RASTER_H

#include "export/film.h"

typedef enum { RASTER_PNG, RASTER_GIF, RASTER_MP4 } Raster;

/* The error names a program that is missing. */
bool Raster_has_tools(Raster kind, Error *error);

/* A PNG is of the first shot. */
bool Raster_write(const Film *film, Raster kind, Progress *progress, Buffer *bytes, Error *error);

#endif
