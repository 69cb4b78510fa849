/* A film is a list of screens ("shots") with their times, from which every exported format is
 * written. It is made by running the program on a clock of its own, with no terminal and no
 * saved data. All work is waited for, so a launch always gives the same film. */
#ifndef TILESCOPE_EXPORT_FILM_H
#define TILESCOPE_EXPORT_FILM_H

#include "gfx/theme.h"
#include "shell/program.h"
#include "ui/timeline/timeline.h"

enum { LONGEST_FILM_SECONDS = 120, MOST_FILMED_STEPS = 3000 };

/* A web page is filmed a second time for phones, unless it is narrow already. */
enum { SIZE_AS_ASKED, SIZE_FOR_PHONES, FILM_SIZES };

/* Most of a screen is as it was, so each distinct row is kept once. */
typedef struct {
  Canvas canvas; /* one cell high */
  int number;    /* its place among the film's rows */
} FilmRow;

typedef struct {
  const FilmRow **rows; /* from the top, for one size after the other */
  Micros duration;
  int64_t step;   /* counted on through a view that the first leads into */
  char *sentence; /* what a screen reader would say */
  char *marker;   /* if a milestone has been reached or a page turned, a label; else empty */
} Shot;

typedef struct {
  Shot *shots;
  int count;
} Shots;

/* A lesson has one for each page that is filmed, and any other film has one in all. */
typedef struct {
  Shots run; /* it has at least one shot, and each differs from the one before */
  bool starts_itself;
  /* The rest is for a web page that can be played. */
  Shots steps;    /* paused at each step from the run's first, as far as MOST_FILMED_STEPS */
  Shots question; /* Predict's question, and then the result of each answer; or none */
  Towards answers[ANSWER_COUNT];
  Phrase answer_names[ANSWER_COUNT];
} Chapter;

typedef struct {
  Chapter *chapters;
  int chapter_count;
  const FilmRow **rows;
  int row_count;
  void *row_tree; /* tsearch's, of the same rows */
  Spot sizes[FILM_SIZES];
  int size_count;
  Theme theme;
  Phrase title;
  bool is_lesson;
  bool is_cut; /* a run was stopped at LONGEST_FILM_SECONDS, and its last shot says so */
} Film;

typedef enum { TAKE_AS_OPENED, TAKE_END, TAKE_RUN } Take;

typedef struct {
  Take take;
  Medium medium;
  int page;  /* of a lesson taken as opened, from 0 */
  Spot size; /* in cells */
  bool ascii;
  Backdrop backdrop; /* unless the launch names a theme; only a web page may leave it unknown */
  Micros frame;      /* the time from one look to the next */
  int64_t seconds;   /* the date, as seconds since 1970 */
  bool for_page;     /* it is wanted in both sizes */
} Filming;

/* Except for a web page that can be played, a whole lesson is one chapter. The caller frees the
 * film either way. */
bool Film_make(Film *film, const Launch *launch, const Filming *filming, ErrorLine *failure);
void Film_free(Film *film);

/* What a film of one chapter shows, in order. */
static inline const Shots *Film_run(const Film *film) {
  return &film->chapters[0].run;
}

static inline int Film_rows_in_shot(const Film *film) {
  return film->sizes[SIZE_AS_ASKED].row + (film->size_count - 1) * film->sizes[SIZE_FOR_PHONES].row;
}

/* Rows of one width, with blank ones below up to `height`; and a shot of the run, at the size that
 * was asked for. The caller frees the canvas. */
Canvas FilmRows_stack(const FilmRow *const *rows, int count, int height);
Canvas Film_screen(const Film *film, int shot);

#endif
