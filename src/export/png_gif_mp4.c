#include "export/png_gif_mp4.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/threads.h"
#include "base/words.h"
#include "gfx/svg.h"
#include "process/process.h"
#include "process/tools.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

enum { LARGEST_RESULT = 1 << 30, SHEET_ROWS = 64, PALETTE_BYTES = 1024 };

typedef struct {
  const Film *film;
  Raster kind;
  FilePath folder;
  Progress *progress;
  int picture_count;  /* that rsvg-convert makes: shots, or for a GIF, sheets of rows */
  int sheets, frames; /* descriptors, while a GIF is being put together */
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

static FilePath path_of(const Conversion *conversion, const char *name) {
  return Files_path("%s/%s", conversion->folder.text, name);
}

static bool put(Conversion *conversion, const char *name, Buffer *text) {
  bool written = Files_replace(path_of(conversion, name).text, 0, text) ||
                 fail(conversion, name, strerror(errno));
  Buffer_free(text);
  return written;
}

/* The command's words are our own, with single spaces between. */
static bool run(Conversion *conversion, const char *tool, const char *input, const char *command) {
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
  Process_run(&(Invocation){words.words, environ, conversion->folder.text, input, false, generous},
              conversion->progress, &result);
  bool succeeded =
      result.ending == ENDED_WELL ||
      fail(conversion, tool,
           result.ending == ENDED_UNRUN ? strerror(result.code) : Buffer_text(&result.errors));
  RunResult_free(&result);
  Words_free(&words);
  return succeeded;
}

static bool run_ffmpeg(Conversion *conversion, const char *input, const char *command) {
  return run(conversion, "ffmpeg", input, PHRASE("-v error -nostdin %s", command));
}

static Canvas picture_at(const Conversion *conversion, int index) {
  const Film *film = conversion->film;
  if (conversion->kind != RASTER_GIF)
    return Film_screen(film, index);
  int first = index * SHEET_ROWS;
  return FilmRows_stack(film->rows + first, min_int(film->row_count - first, SHEET_ROWS),
                        SHEET_ROWS);
}

static void *convert_pictures(void *context) {
  Conversion *conversion = context;
  for (int i; !conversion->failed && (i = conversion->next++) < conversion->picture_count;
       conversion->progress->done++) {
    Canvas picture = picture_at(conversion, i);
    Buffer svg = {0};
    Svg_write(&picture, conversion->film->theme, &svg);
    Canvas_free(&picture);
    if (put(conversion, PHRASE("%d.svg", i), &svg))
      run(conversion, "rsvg-convert", "/dev/null",
          PHRASE("-z %d -o %d.png %d.svg", conversion->kind == RASTER_GIF ? 1 : 2, i, i));
  }
  return NULL;
}

/* H.264 in 4:2:0, with its index in front, is what browsers and slide programs play. */
static bool make_mp4(Conversion *conversion) {
  const Shots *run = Film_run(conversion->film);
  Buffer list = {0};
  Micros length = 0;
  for (int i = 0; i < run->count; i++) {
    Buffer_printf(&list, "file %d.png\nduration %dms\n", i,
                  (int)(run->shots[i].duration / MILLISECOND));
    length += run->shots[i].duration;
  }
  /* The last duration counts only if a picture follows it. */
  Buffer_printf(&list, "file %d.png\n", run->count - 1);
  return put(conversion, "list", &list) &&
         run_ffmpeg(conversion, "/dev/null",
                    PHRASE("-f concat -i list -vf fps=%d,scale=out_color_matrix=bt709 -t %dms "
                           "-c:v libx264 -pix_fmt yuv420p -colorspace bt709 -threads 2 "
                           "-movflags +faststart -fflags +bitexact film.mp4",
                           MP4_RATE, (int)(length / MILLISECOND)));
}

/* Drawing letters is most of the work, and a film has few distinct rows. So for a GIF each row is
 * drawn once, on a sheet, and the frames are cut and pasted from the sheets. Both are in ffmpeg's
 * raw "pal8": a byte for each pixel, and then the palette. */

static size_t pixels_across(const Film *film) {
  return (size_t)film->sizes[SIZE_AS_ASKED].column * SVG_CELL_WIDTH + 2 * (size_t)SVG_MARGIN;
}

static size_t pixels_down(int rows) {
  return (size_t)rows * SVG_CELL_HEIGHT + 2 * (size_t)SVG_MARGIN;
}

static bool read_sheets(Conversion *conversion, size_t from, char *into, size_t bytes) {
  return pread(conversion->sheets, into, bytes, (off_t)from) == (ssize_t)bytes ||
         fail(conversion, "sheets", strerror(EIO));
}

static void *write_frames(void *context) {
  Conversion *conversion = context;
  const Shots *run = Film_run(conversion->film);
  int rows = conversion->film->sizes[SIZE_AS_ASKED].row;
  size_t line = pixels_across(conversion->film);
  size_t margin = line * SVG_MARGIN;
  size_t row = line * SVG_CELL_HEIGHT;
  size_t sheet = line * pixels_down(SHEET_ROWS) + PALETTE_BYTES;
  Buffer frame = {.length = line * pixels_down(rows) + PALETTE_BYTES};
  frame.bytes = Memory_new(frame.length, 1);
  size_t tail = margin + PALETTE_BYTES;
  read_sheets(conversion, 0, frame.bytes, margin);
  read_sheets(conversion, sheet - tail, frame.bytes + frame.length - tail, tail);
  Micros written = 0;
  Micros due = 0;
  for (const Shot *shot = run->shots; shot < run->shots + run->count; shot++) {
    for (int y = 0; y < rows; y++) {
      size_t number = (size_t)shot->rows[y]->number;
      read_sheets(conversion, number / SHEET_ROWS * sheet + margin + number % SHEET_ROWS * row,
                  frame.bytes + margin + (size_t)y * row, row);
    }
    for (due += shot->duration; written < due && !conversion->failed; written += SECOND / GIF_RATE)
      Files_write(conversion->frames, &frame);
  }
  close(conversion->frames);
  free(frame.bytes);
  return NULL;
}

/* The frames go through a FIFO, since as a file they would take 3 MB for each second. */
static bool encode_frames(Conversion *conversion) {
  const Film *film = conversion->film;
  FilePath fifo = path_of(conversion, "frames");
  int reader =
      mkfifo(fifo.text, 0600) == 0 ? open(fifo.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
  conversion->frames = reader < 0 ? -1 : open(fifo.text, O_WRONLY | O_CLOEXEC);
  pthread_t writer;
  if (conversion->frames < 0 || !Threads_start(&writer, write_frames, conversion)) {
    fail(conversion, "frames", strerror(errno));
  } else {
    run_ffmpeg(
        conversion, fifo.text,
        PHRASE("-f rawvideo -pixel_format pal8 -video_size %zux%zu -framerate %d -i - film.gif",
               pixels_across(film), pixels_down(film->sizes[SIZE_AS_ASKED].row), GIF_RATE));
    /* If ffmpeg has failed, the writer is still waiting for somebody to read. */
    fcntl(reader, F_SETFL, 0);
    for (char unread[1 << 14]; read(reader, unread, sizeof unread) != 0;) {
    }
    pthread_join(writer, NULL);
  }
  if (reader >= 0)
    close(reader);
  return !conversion->failed;
}

static bool make_gif(Conversion *conversion) {
  /* In two passes, since one would hold every sheet in memory. */
  if (!run_ffmpeg(conversion, "/dev/null", "-i %d.png -vf palettegen palette.png") ||
      !run_ffmpeg(conversion, "/dev/null",
                  "-i %d.png -i palette.png -lavfi paletteuse=dither=none -f rawvideo sheets"))
    return false;
  conversion->sheets = open(path_of(conversion, "sheets").text, O_RDONLY | O_CLOEXEC);
  if (conversion->sheets < 0)
    return fail(conversion, "sheets", strerror(errno));
  bool made = encode_frames(conversion);
  close(conversion->sheets);
  return made;
}

bool Raster_write(const Film *film, Raster kind, Progress *progress, Buffer *bytes, Error *error) {
  static const char *const results[] = {"0.png", "film.gif", "film.mp4"};
  Conversion conversion = {.film = film, .kind = kind, .progress = progress, .error = error};
  conversion.picture_count =
      kind == RASTER_GIF ? (film->row_count + SHEET_ROWS - 1) / SHEET_ROWS : Film_run(film)->count;
  if (!Tools_make_folder("render", &conversion.folder, error))
    return false;
  Progress_begin(progress, conversion.picture_count);
  Threads_share(min_int(Threads_available(), conversion.picture_count), convert_pictures,
                &conversion);
  bool made = !conversion.failed &&
              (kind == RASTER_PNG || (kind == RASTER_GIF ? make_gif : make_mp4)(&conversion)) &&
              (Files_read(path_of(&conversion, results[kind]).text, LARGEST_RESULT, bytes) ||
               fail(&conversion, results[kind], strerror(errno)));
  Tools_remove_folder(&conversion.folder);
  return made;
}
