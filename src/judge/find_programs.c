#include "judge/find_programs.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "judge/languages.h"
#include "store/files.h"

static bool is_folder(const char *path, bool through_links) {
  struct stat status;
  return (through_links ? stat : lstat)(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* On a memory stick or under WSL every file is executable, so its first bytes have to agree. */
static bool is_executable(const char *path) {
  static const char *const starts[] = {"#!", "\177ELF", "\xCF\xFA\xED\xFE"};
  Buffer start = {0};
  bool found = false;
  for (int i = 0;
       i < LENGTH(starts) && (i > 0 || (access(path, X_OK) == 0 && Files_read(path, 4, &start)));
       i++)
    found |= strncmp(Buffer_text(&start), starts[i], strlen(starts[i])) == 0;
  Buffer_free(&start);
  return found;
}

bool Programs_recognise(const char *path) {
  return Files_is_regular(path) && (SourceLanguage_of(path) || is_executable(path));
}

static int by_name(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static void sort_from(Words *words, int first) {
  if (words->count > first)
    qsort(words->words + first, (size_t)(words->count - first), sizeof(char *), by_name);
}

/* The number of names that are not hidden, or -1 with errno set. */
static int sort_out(const char *path, Words *programs, Words *skipped, Words *folders) {
  DIR *folder = opendir(path);
  if (!folder)
    return -1;
  int count = 0;
  for (const struct dirent *entry; (entry = readdir(folder));) {
    if (entry->d_name[0] == '.' || strcmp(entry->d_name, "node_modules") == 0)
      continue;
    FilePath inner = Files_path("%s%s%s", path, Files_name(path)[0] ? "/" : "", entry->d_name);
    Words_add(is_folder(inner.text, false)     ? folders
              : Programs_recognise(inner.text) ? programs
                                               : skipped,
              inner.text);
    count++;
  }
  closedir(folder);
  return count;
}

bool Programs_add(Words *programs, Words *skipped, const char *path, Error *error) {
  if (!is_folder(path, true)) {
    Words_add(programs, path);
    return true;
  }
  int first = programs->count;
  int first_skipped = skipped->count;
  Words folders = {0};
  Words_add(&folders, path);
  bool readable = true;
  for (int next = 0; next < folders.count; next++) {
    int count = sort_out(folders.words[next], programs, skipped, &folders);
    if (count < 0)
      readable = next == 0 ? Error_set(error, _("cannot open it: %s"), strerror(errno))
                           : Error_set(error, _("cannot open '%s' in it: %s"),
                                       Files_name(folders.words[next]), strerror(errno));
    if (count == 0 && next > 0)
      Words_add(skipped, folders.words[next]);
  }
  Words_free(&folders);
  sort_from(programs, first);
  sort_from(skipped, first_skipped);
  if (!readable)
    return false;
  return programs->count > first ||
         Error_set(error, _("this folder holds no source file and no executable"));
}
