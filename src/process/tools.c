#include "process/tools.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"

const char *Tools_home_folder(void) {
  const char *home = getenv("HOME");
  return home && home[0] == '/' && home[1] ? home : "/root";
}

bool Tools_is_within(const char *path, const char *folder) {
  return strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
}

/* The program runs in another folder, so only absolute places on PATH count. A sandbox hides homes.
 */
bool Tools_find(const char *name, bool sandboxed, FilePath *found, Error *error) {
  const char *places = getenv("PATH");
  places = places ? places : "/usr/bin:/bin";
  *found = Files_path("%s", name);
  if (strchr(name, '/'))
    return access(name, X_OK) == 0 ||
           Error_set(error, _("cannot run '%s': %s"), name, strerror(errno));
  for (size_t length; *places; places += length + (places[length] == ':')) {
    length = strcspn(places, ":");
    *found = Files_path("%.*s/%s", (int)length, places, name);
    bool is_hidden = sandboxed && (Tools_is_within(found->text, Tools_home_folder()) ||
                                   Tools_is_within(found->text, "/home") ||
                                   Tools_is_within(found->text, "/root"));
    if (length > 0 && places[0] == '/' && !is_hidden && Files_is_regular(found->text) &&
        access(found->text, X_OK) == 0)
      return true;
  }
  return Error_set(error,
                   sandboxed ? _("this needs '%s', which is not installed outside the home folder")
                             : _("this needs '%s', which is not installed"),
                   name);
}

static int make_accessible(const char *path, const struct stat *status, int kind,
                           struct FTW *place) {
  (void)place;
  if ((kind == FTW_D || kind == FTW_DNR) && (status->st_mode & S_IRWXU) != S_IRWXU)
    return chmod(path, S_IRWXU) == 0;
  return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status;
  (void)kind;
  (void)place;
  remove(path);
  return 0;
}

bool Tools_make_folder(const char *purpose, FilePath *folder, Error *error) {
  const char *place = getenv("TMPDIR");
  place = place && place[0] ? place : "/tmp";
  FilePath made = Files_path("%s/tilescope-%s-XXXXXX", place, purpose);
  return (mkdtemp(made.text) && realpath(made.text, folder->text)) ||
         Error_set(error, _("cannot make a folder in %s: %s"), place, strerror(errno));
}

void Tools_remove_folder(const FilePath *folder) {
  /* A program may have locked folders of its own. */
  while (folder->text[0] && nftw(folder->text, make_accessible, 16, FTW_PHYS) == 1) {
  }
  if (folder->text[0])
    nftw(folder->text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
