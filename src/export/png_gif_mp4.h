/* A film as a picture or a video, made by rsvg-convert and ffmpeg in a folder that is then removed.
 */
#ifndef TILESCOPE_EXPORT_PNG_GIF_MP4_H
#define TILESCOPE_EXPORT_PNG_GIF_MP4_H

#include "export/film.h"

typedef enum { RASTER_PNG, RASTER_GIF, RASTER_MP4 } Raster;

enum { GIF_RATE = 5, MP4_RATE = 10 }; /* frames a second */

/* The error names a program that is missing. */
bool Raster_has_tools(Raster kind, Error *error);

/* A PNG is of the one shot. A GIF or an MP4 lasts as long as the film, to within a frame. */
bool Raster_write(const Film *film, Raster kind, Progress *progress, Buffer *bytes, Error *error);

#endif
