/* bsdtar only decompresses: it rewrites the zip as one cpio file, whose layout is trivial. The
 * files are made here, so that no name and no link in the zip decides where anything is written. */
#include "judge/class/zip.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "judge/class/names.h"
#include "process/process.h"
#include "process/tools.h"

static bool is_within_limits(const ZipTally *tally, Error *error) {
  if (tally->bytes > (int64_t)ZIP_MOST_MEGABYTES << 20)
    return Error_set(error, _("unpacked, it is too large: the limit is %d MB"), ZIP_MOST_MEGABYTES);
  return tally->files <= ZIP_MOST_FILES ||
         Error_set(error, _("too many files: the limit is %s"), COUNT(ZIP_MOST_FILES));
}

/* bsdtar reads other formats too, and one of them, mtree, would fetch files from this computer. */
static bool starts_as_zip(const char *path, Error *error) {
  Buffer start = {0};
  bool read =
      Files_read(path, 4, &start) || Error_set(error, _("cannot open it: %s"), strerror(errno));
  bool is_zip =
      strcmp(Buffer_text(&start), "PK\3\4") == 0 || strcmp(Buffer_text(&start), "PK\5\6") == 0;
  Buffer_free(&start);
  return read && (is_zip || Error_set(error, _("this is not a zip")));
}

/* Process_run limits the size of a file, which ends a zip bomb. */
static bool decompress(const char *tool, const char *path, const char *cpio, ZipTally *tally,
                       const Progress *progress, Error *error) {
  enum { ROOM_FOR_NAMES = 10 };
  FilePath source = Files_path("@%s", path);
  const char *command[] = {tool,
                           "-cf",
                           cpio,
                           "--format=newc",
                           "--exclude=.git",
                           "--exclude=.vs",
                           "--exclude=.venv",
                           "--exclude=node_modules",
                           source.text};
  Words arguments = {0};
  for (int i = 0; i < LENGTH(command); i++)
    Words_add(&arguments, command[i]);
#ifdef __APPLE__
  char locale[] = "LC_CTYPE=UTF-8";
#else
  char locale[] = "LC_ALL=C.UTF-8";
#endif
  RunResult run;
  Process_adopt_strays();
  Process_run(
      &(Invocation){.arguments = arguments.words,
                    .environment = (char *const[]){locale, NULL},
                    .input = "/dev/null",
                    .limits = {.cpu = 60 * SECOND,
                               .wall = 120 * SECOND,
                               .memory = 1 << 30,
                               .output = 1 << 20,
                               .file = (int64_t)(ZIP_MOST_MEGABYTES + ROOM_FOR_NAMES) << 20}},
      progress, &run);
  const char *said = Buffer_text(&run.errors);
  if (run.ending == ENDED_BY_SIGNAL && run.code == SIGXFSZ) {
    tally->bytes = INT32_MAX;
    is_within_limits(tally, error);
  } else if (strstr(said, "assphrase")) {
    Error_set(error, _("this zip needs a password"));
  } else {
    Error_set(error, _("this zip is damaged"));
  }
  /* It exits with 0 after a file that it could not read. Having no terminal, it gets no password.
   */
  bool done = run.ending == ENDED_WELL && !said[0];
  RunResult_free(&run);
  Words_free(&arguments);
  return done;
}

/* The entry's place in the folder. Steps up and to the root are left out, and a name that is too
 * long for a file system keeps its end. */
static FilePath place_of(const char *folder, const char *name) {
  FilePath whole = Names_in_utf8(name);
  FilePath place = Files_path("%s", folder);
  char *rest = NULL;
  for (char *part = strtok_r(whole.text, "/\\", &rest); part && place.text[0];
       part = strtok_r(NULL, "/\\", &rest)) {
    if (part[strspn(part, ".")])
      place = Files_path("%s/%s", place.text, Names_tail(part));
  }
  return place;
}

/* An entry that has no place, such as a file named like a folder, is left out. */
static bool write_entry(FILE *cpio, const char *place, long mode, long size) {
  bool is_folder = S_ISDIR((mode_t)mode);
  int parent = (int)(is_folder ? strlen(place) : (size_t)(Files_name(place) - place));
  int file = Files_make_folders(Files_path("%.*s", parent, place).text) && !is_folder
                 ? open(place, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode & 0100 ? 0700 : 0600)
                 : -1;
  if (file < 0)
    return errno != ENOSPC || is_folder;
  bool written = true;
  char bytes[1 << 14];
  for (long left = S_ISREG((mode_t)mode) ? size : 0; left > 0 && written;) {
    Buffer chunk = {bytes, fread(bytes, 1, (size_t)min_i64(left, sizeof bytes), cpio), 0};
    written = chunk.length > 0 && Files_write(file, &chunk);
    left -= (long)chunk.length;
  }
  return close(file) == 0 && written;
}

/* A "newc" header is six bytes and 13 fields of eight hexadecimal digits. The name and the contents
 * follow, each padded to a multiple of four. See cpio(5). */
enum { HEADER_SIZE = 110, MODE = 1, FILE_SIZE = 6, NAME_SIZE = 11 };

static long field_of(const char *header, size_t index) {
  return strtol(PHRASE("%.8s", header + 6 + 8 * index), NULL, 16);
}

static long padded(long size) {
  return (size + 3) / 4 * 4;
}

static bool write_entries(FILE *cpio, const char *folder, ZipTally *tally, Error *error) {
  char header[HEADER_SIZE + 1] = "";
  for (long at = 0; fseek(cpio, at, SEEK_SET) == 0 && fread(header, HEADER_SIZE, 1, cpio) == 1;) {
    long mode = field_of(header, MODE);
    long size = field_of(header, FILE_SIZE);
    long name_size = field_of(header, NAME_SIZE);
    FilePath name = {""};
    /* The last entry has no mode. */
    if (mode == 0 || fread(name.text, (size_t)min_i64(name_size, PATH_SIZE - 1), 1, cpio) != 1)
      return true;
    tally->bytes += size;
    tally->files++;
    if (!is_within_limits(tally, error))
      return false;
    at += padded(HEADER_SIZE + name_size);
    if (fseek(cpio, at, SEEK_SET) != 0 ||
        !write_entry(cpio, place_of(folder, name.text).text, mode, size))
      return Error_set(error, _("cannot unpack it: %s"), strerror(errno));
    at += padded(size);
  }
  return Error_set(error, _("this zip is damaged"));
}

ZipResult Zip_unpack(const char *path, const char *folder, ZipTally *tally,
                     const Progress *progress, Error *error) {
  if (!is_within_limits(tally, error) || !starts_as_zip(path, error))
    return ZIP_REFUSED;
  FilePath tool;
  if (!Tools_find("bsdtar", false, &tool, error))
    return ZIP_NO_TOOL;
  FilePath between = Files_path("%s.cpio", folder);
  bool unpacked = decompress(tool.text, path, between.text, tally, progress, error);
  FILE *cpio = unpacked && Files_make_folders(folder) ? fopen(between.text, "rb") : NULL;
  if (unpacked)
    unpacked = cpio ? write_entries(cpio, folder, tally, error)
                    : Error_set(error, _("cannot unpack it: %s"), strerror(errno));
  if (cpio)
    fclose(cpio);
  unlink(between.text);
  return unpacked ? ZIP_UNPACKED : ZIP_REFUSED;
}
