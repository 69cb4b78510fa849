#include "export/raster.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "base/words.h"
#include "gfx/svg.h"
#include "judge/process.h"
#include "judge/tools.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

enum { LARGEST_RESULT = 1 << 30 };

typedef struct {
  const Film *film;
  Raster kind;
  FilePath folder;
  Progress *progress;
  atomic_int next;
  atomic_bool failed;
  Error *error; /* whoever fails first sets it */
} Studio;

bool Raster_has_tools(Raster kind, Error *error) {
  FilePath path;
  return Tools_find("rsvg-convert", false, &path, error) &&
         (kind == RASTER_PNG || Tools_find("ffmpeg", false, &path, error));
}

static bool fail(Studio *studio, const char *what, const char *why) {
  if (!atomic_exchange(&studio->failed, true))
    Error_set(studio->error, _("%s failed: %.*s"), what, (int)strcspn(why, "\n"), why);
  return false;
}

static bool put(Studio *studio, const char *name, Buffer *text) {
  bool written = Files_replace(Files_path("%s/%s", studio->folder.text, name).text, 0, text) ||
                 fail(studio, name, strerror(errno));
  Buffer_free(text);
  return written;
}

/* The command's words are our own, with single spaces between. */
static bool run(Studio *studio, const char *tool, const char *command) {
  static const Limits generous = {3600 * SECOND, 3600 * SECOND, (int64_t)8 << 30, 1 << 20};
  FilePath path;
  Error error;
  if (!Tools_find(tool, false, &path, &error))
    return fail(studio, tool, error.message);
  Words words = {0};
  Words_add(&words, path.text);
  for (size_t length; *command; command += length + (command[length] != '\0')) {
    length = strcspn(command, " ");
    Words_add(&words, PHRASE("%.*s", (int)length, command));
  }
  RunResult result;
  Process_run(
      &(Invocation){words.words, environ, studio->folder.text, "/dev/null", false, generous},
      studio->progress, &result);
  bool succeeded =
      result.ending == ENDED_WELL ||
      fail(studio, tool,
           result.ending == ENDED_UNRUN ? strerror(result.code) : Buffer_text(&result.errors));
  RunResult_free(&result);
  Words_free(&words);
  return succeeded;
}

static void *convert_shots(void *context) {
  Studio *studio = context;
  const Film *film = studio->film;
  for (int i; !studio->failed && (i = studio->next++) < film->count; studio->progress->done++) {
    Buffer svg = {0};
    Svg_write(&film->shots[i].canvas, film->theme, &svg);
    if (put(studio, PHRASE("%d.svg", i), &svg))
      run(studio, "rsvg-convert",
          PHRASE("-z %d -o %d.png %d.svg", studio->kind == RASTER_GIF ? 1 : 2, i, i));
  }
  return NULL;
}

static bool join_shots(Studio *studio, const char *name) {
  const Film *film = studio->film;
  Buffer list = {0};
  for (int i = 0; i < film->count; i++)
    Buffer_printf(&list, "file %d.png\nduration %dms\n", i,
                  (int)(Film_duration(film, i) / MILLISECOND));
  /* The last duration counts only if a picture follows it. */
  Buffer_printf(&list, "file %d.png\n", film->count - 1);
  const char *input = "-v error -nostdin -f concat -i list";
  if (!put(studio, "list", &list))
    return false;
  if (studio->kind == RASTER_MP4)
    return run(
        studio, "ffmpeg",
        PHRASE("%s -r 10 -pix_fmt yuv420p -threads 2 -movflags +faststart -fflags +bitexact %s",
               input, name));
  /* In two passes, since one would hold every picture in memory. */
  return run(studio, "ffmpeg", PHRASE("%s -vf palettegen palette.png", input)) &&
         run(studio, "ffmpeg",
             PHRASE("%s -i palette.png -lavfi paletteuse=dither=none %s", input, name));
}

bool Raster_write(const Film *film, Raster kind, Progress *progress, Buffer *bytes, Error *error) {
  static const char *const results[] = {"0.png", "film.gif", "film.mp4"};
  Studio studio = {.film = film, .kind = kind, .progress = progress, .error = error};
  if (!Tools_make_folder("render", &studio.folder, error))
    return false;
  Progress_begin(progress, film->count);
  Threads_share(min_int(Threads_available(), film->count), convert_shots, &studio);
  bool made = !studio.failed && (kind == RASTER_PNG || join_shots(&studio, results[kind])) &&
              (Files_read(Files_path("%s/%s", studio.folder.text, results[kind]).text,
                          LARGEST_RESULT, bytes) ||
               fail(&studio, results[kind], strerror(errno)));
  Tools_remove_folder(&studio.folder);
  return made;
}
