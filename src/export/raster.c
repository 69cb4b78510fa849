#include "export/raster.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "base/words.h"
#include "gfx/svg.h"
#include "process/process.h"
#include "process/tools.h"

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
} Conversion;

bool Raster_has_tools(Raster kind, Error *error) {
  FilePath path;
  return Tools_find("rsvg-convert", false, &path, error) &&
         (kind == RASTER_PNG || Tools_find("ffmpeg", false, &path, error));
}

static bool fail(Conversion *conversion, const char *what, const char *why) {
  if (!atomic_exchange(&conversion->failed, true))
    Error_set(conversion->error, _("%s failed: %.*s"), what, (int)strcspn(why, "\n"), why);
  return false;
}

static bool put(Conversion *conversion, const char *name, Buffer *text) {
  bool written = Files_replace(Files_path("%s/%s", conversion->folder.text, name).text, 0, text) ||
                 fail(conversion, name, strerror(errno));
  Buffer_free(text);
  return written;
}

/* The command's words are our own, with single spaces between. */
static bool run(Conversion *conversion, const char *tool, const char *command) {
  static const Limits generous = {
      .cpu = 3600 * SECOND, .wall = 3600 * SECOND, .memory = (int64_t)8 << 30, .output = 1 << 20};
  FilePath path;
  Error error;
  if (!Tools_find(tool, false, &path, &error))
    return fail(conversion, tool, error.message);
  Words words = {0};
  Words_add(&words, path.text);
  for (size_t length; *command; command += length + (command[length] != '\0')) {
    length = strcspn(command, " ");
    Words_add(&words, PHRASE("%.*s", (int)length, command));
  }
  RunResult result;
  Process_run(
      &(Invocation){words.words, environ, conversion->folder.text, "/dev/null", false, generous},
      conversion->progress, &result);
  bool succeeded =
      result.ending == ENDED_WELL ||
      fail(conversion, tool,
           result.ending == ENDED_UNRUN ? strerror(result.code) : Buffer_text(&result.errors));
  RunResult_free(&result);
  Words_free(&words);
  return succeeded;
}

static void *convert_shots(void *context) {
  Conversion *conversion = context;
  const Film *film = conversion->film;
  for (int i; !conversion->failed && (i = conversion->next++) < film->count;
       conversion->progress->done++) {
    Buffer svg = {0};
    Svg_write(&film->shots[i].canvas, film->theme, &svg);
    if (put(conversion, PHRASE("%d.svg", i), &svg))
      run(conversion, "rsvg-convert",
          PHRASE("-z %d -o %d.png %d.svg", conversion->kind == RASTER_GIF ? 1 : 2, i, i));
  }
  return NULL;
}

static bool join_shots(Conversion *conversion, const char *name) {
  const Film *film = conversion->film;
  Buffer list = {0};
  for (int i = 0; i < film->count; i++)
    Buffer_printf(&list, "file %d.png\nduration %dms\n", i,
                  (int)(Film_duration(film, i) / MILLISECOND));
  /* The last duration counts only if a picture follows it. */
  Buffer_printf(&list, "file %d.png\n", film->count - 1);
  const char *input = "-v error -nostdin -f concat -i list";
  if (!put(conversion, "list", &list))
    return false;
  if (conversion->kind == RASTER_MP4)
    return run(
        conversion, "ffmpeg",
        PHRASE("%s -r 10 -pix_fmt yuv420p -threads 2 -movflags +faststart -fflags +bitexact %s",
               input, name));
  /* In two passes, since one would hold every picture in memory. */
  return run(conversion, "ffmpeg", PHRASE("%s -vf palettegen palette.png", input)) &&
         run(conversion, "ffmpeg",
             PHRASE("%s -i palette.png -lavfi paletteuse=dither=none %s", input, name));
}

bool Raster_write(const Film *film, Raster kind, Progress *progress, Buffer *bytes, Error *error) {
  static const char *const results[] = {"0.png", "film.gif", "film.mp4"};
  Conversion conversion = {.film = film, .kind = kind, .progress = progress, .error = error};
  if (!Tools_make_folder("render", &conversion.folder, error))
    return false;
  Progress_begin(progress, film->count);
  Threads_share(min_int(Threads_available(), film->count), convert_shots, &conversion);
  bool made = !conversion.failed &&
              (kind == RASTER_PNG || join_shots(&conversion, results[kind])) &&
              (Files_read(Files_path("%s/%s", conversion.folder.text, results[kind]).text,
                          LARGEST_RESULT, bytes) ||
               fail(&conversion, results[kind], strerror(errno)));
  Tools_remove_folder(&conversion.folder);
  return made;
}
