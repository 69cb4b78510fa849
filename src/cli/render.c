/* render: a scene or a whole run, as a file for slides or the web. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <time.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/launch.h"
#include "command/output.h"
#include "export/cast.h"
#include "export/page.h"
#include "export/png_gif_mp4.h"
#include "gfx/svg.h"

typedef enum {
  AS_PNG = RASTER_PNG,
  AS_GIF = RASTER_GIF,
  AS_MP4 = RASTER_MP4,
  AS_SVG,
  AS_TEXT,
  AS_PAGE,
  AS_CAST,
  KINDS
} Kind;

static const struct {
  const char *ending;
  Micros frame; /* 0 for a still */
} FORMS[KINDS] = {
    [AS_PNG] = {".png", 0},
    [AS_GIF] = {".gif", SECOND / GIF_RATE},
    [AS_MP4] = {".mp4", SECOND / MP4_RATE},
    [AS_SVG] = {".svg", 0},
    [AS_TEXT] = {".txt", 0},
    [AS_PAGE] = {".html", SECOND / 10},
    [AS_CAST] = {".cast", SECOND / 10},
};

static Kind kind_of(const char *path) {
  const char *dot = strrchr(path, '.');
  Kind kind = 0;
  while (kind < KINDS && (!dot || strcasecmp(dot, FORMS[kind].ending) != 0))
    kind++;
  return kind;
}

static Phrase describe(const Progress *progress, Micros spent) {
  (void)spent;
  return Format_phrase(_("Rendering: picture %d of %d"), (int)progress->done, (int)progress->total);
}

static void write_svg(const Film *film, Buffer *bytes) {
  Canvas screen = Film_screen(film, 0);
  Svg_write(&screen, film->theme, bytes);
  Canvas_free(&screen);
}

static bool encode(const Film *film, Kind kind, Progress *progress, Buffer *bytes, Error *error) {
  switch (kind) {
  case AS_SVG: write_svg(film, bytes); return true;
  case AS_TEXT: Cast_write_plain(film, bytes); return true;
  case AS_CAST: Cast_write(film, bytes); return true;
  case AS_PAGE: Page_write(film, bytes); return true;
  default: return Raster_write(film, (Raster)kind, progress, bytes, error);
  }
}

static bool cannot_write(Error *error) {
  return Error_set(error, _("cannot write it: %s"), strerror(errno));
}

static Status save(const Film *film, Kind kind, const char *path) {
  Meter meter = {.describe = describe};
  Buffer bytes = {0};
  Error error;
  Meter_start_interruptible(&meter);
  bool saved = encode(film, kind, &meter.progress, &bytes, &error);
  Meter_stop_interruptible(&meter);
  saved = saved && (Files_save(path, &bytes) || cannot_write(&error));
  Buffer_free(&bytes);
  if (saved && film->is_cut) {
    Error_set(&error,
              P_("the run goes on, but only its first %d second is here",
                 "the run goes on, but only its first %d seconds are here", LONGEST_FILM_SECONDS),
              LONGEST_FILM_SECONDS);
    Output_trouble(&error, path);
  }
  return saved ? STATUS_ANSWERED : Output_trouble(&error, path);
}

static bool is_same_file(const char *read, const char *path) {
  struct stat input;
  struct stat output;
  return read && stat(read, &input) == 0 && stat(path, &output) == 0 &&
         input.st_dev == output.st_dev && input.st_ino == output.st_ino;
}

static bool check_output(const Options *options, const char *path, Kind kind, Error *error) {
  if (kind == KINDS)
    return Error_set(
        error, "%s",
        _("expected -o and a file that ends in .svg, .html, .cast, .txt, .png, .gif or .mp4"));
  if (is_same_file(options->argument_count > 0 ? options->arguments[0] : NULL, path) ||
      is_same_file(options->given[OPTION_PROGRAM], path))
    return Error_set(error, "%s", _("-o names the file that is being read, which would be lost"));
  return kind > AS_MP4 || Raster_has_tools((Raster)kind, error);
}

static Status render(const Options *options, const Addon *addon, const void *request) {
  const char *path = options->output;
  Kind kind = kind_of(path);
  Launch launch = Launch_of(options, false);
  launch.addon = addon;
  launch.addon_request = request;
  launch.seed = options->names_seed ? options->seed : 1;
  launch.scene.prefers_search = true;
  Take take = options->step >= 0 ? TAKE_AS_OPENED : FORMS[kind].frame ? TAKE_RUN : TAKE_END;
  Filming filming = {.take = take,
                     .medium =
                         kind == AS_PAGE && take == TAKE_RUN ? MEDIUM_WEB_PAGE : MEDIUM_PICTURE,
                     .page = (int)min_i64(max_i64(options->step, 1), INT32_MAX) - 1,
                     .size = options->screen,
                     .ascii = options->ascii,
                     .backdrop = options->light    ? BACKDROP_LIGHT
                                 : kind == AS_PAGE ? BACKDROP_UNKNOWN
                                                   : BACKDROP_DARK,
                     .for_page = kind == AS_PAGE,
                     .frame = FORMS[kind].frame,
                     .seconds = options->needs_date ? time(NULL) : 0};
  Film film;
  ErrorLine failure;
  Status status = STATUS_TROUBLE;
  if (Film_make(&film, &launch, &filming, &failure))
    status = save(&film, kind, path);
  else
    fprintf(stderr, "%s\n", failure.text);
  Film_free(&film);
  return status;
}

Status Command_render(const Options *options) {
  const char *path = options->output ? options->output : "";
  Error error;
  if (!check_output(options, path, kind_of(path), &error))
    return Output_trouble(&error, PACKAGE);
  if (!Files_may_write(path)) {
    cannot_write(&error);
    return Output_trouble(&error, path);
  }
#ifdef WITH_JUDGE
  if (options->given[OPTION_PROGRAM])
    return Command_with_program(options, render);
#endif
  for (OptionName name = 0; name < OPTIONS; name++) {
    if (!options->given[name] || !(RECORDING_OPTIONS >> name & 1))
      continue;
    Error_set(&error, _("--%s needs --program"), OPTION_TABLE[name].name);
    return Output_trouble(&error, PACKAGE);
  }
  return render(options, NULL, NULL);
}
