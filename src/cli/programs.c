#include "cli/programs.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"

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

static int by_name(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

bool Programs_add(Words *programs, const char *path, Error *error) {
  if (!is_folder(path, true)) {
    Words_add(programs, path);
    return true;
  }
  int first = programs->count;
  Words folders = {0};
  Words_add(&folders, path);
  int cause = 0;
  for (int next = 0; next < folders.count; next++) {
    DIR *folder = opendir(folders.words[next]);
    cause = folder ? cause : errno;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
      const char *parent = folders.words[next];
      FilePath inner =
          Files_path("%s%s%s", parent, Files_name(parent)[0] ? "/" : "", entry->d_name);
      if (entry->d_name[0] == '.' || strcmp(entry->d_name, "node_modules") == 0)
        continue;
      if (is_folder(inner.text, false))
        Words_add(&folders, inner.text);
      else if (Files_is_regular(inner.text) &&
               (SourceLanguage_of(inner.text) || is_executable(inner.text)))
        Words_add(programs, inner.text);
    }
    if (folder)
      closedir(folder);
  }
  Words_free(&folders);
  if (programs->count > first)
    qsort(programs->words + first, (size_t)(programs->count - first), sizeof(char *), by_name);
  if (cause)
    return Error_set(error, _("cannot open it: %s"), strerror(cause));
  return programs->count > first ||
         Error_set(error, _("this folder holds no source file and no executable"));
}
