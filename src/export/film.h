/* A film is a list of screens ("shots") with their times, from which every exported format is
 * written. It is made by running the program on a clock of its own, with no terminal and no
 * saved data. All work is waited for, so a launch always gives the same film. */
#ifndef TILESCOPE_EXPORT_FILM_H
#define TILESCOPE_EXPORT_FILM_H

#include "gfx/theme.h"
#include "shell/program.h"

enum { LONGEST_FILM_SECONDS = 120 };

typedef struct {
  Canvas canvas;
  Micros time;
  Phrase marker; /* the sentence, if a milestone has been reached or a page turned; else empty */
} Shot;

/* It has at least one shot, and each differs from the one before. */
typedef struct {
  Shot *shots;
  int count;
  Micros length;
  Theme theme;
  bool is_cut; /* it was stopped at LONGEST_FILM_SECONDS */
} Film;

typedef enum { TAKE_AS_OPENED, TAKE_END, TAKE_RUN } Take;

typedef struct {
  Take take;
  Medium medium;
  int page;  /* of a lesson taken as opened, from 0 */
  Spot size; /* in cells */
  bool ascii, is_light;
  Micros frame;    /* the time from one look to the next */
  int64_t seconds; /* the date, as seconds since 1970 */
} Filming;

/* The caller frees the film either way. */
bool Film_make(Film *film, const Launch *launch, const Filming *filming, ErrorLine *failure);
void Film_free(Film *film);

/* Whether a row looks as it did in the shot before. */
bool Film_keeps_row(const Film *film, int shot, int y);

/* How long a shot stays. */
Micros Film_duration(const Film *film, int shot);

#endif
