#include "store/folders.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static FilePath xdg_folder(const char *variable, const char *under_home) {
  const char *chosen = getenv(variable);
  const char *home = getenv("HOME");
  /* The XDG rules say to ignore a relative path. */
  if (chosen && chosen[0] == '/')
    return Files_path("%s/tilescope", chosen);
  return home && home[0] ? Files_path("%s/%s/tilescope", home, under_home) : (FilePath){""};
}

FilePath Folders_state(void) {
  return xdg_folder("XDG_STATE_HOME", ".local/state");
}
FilePath Folders_config(void) {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}

FilePath Folders_shared(const char *program) {
  static const char *const places[] = {"share", "../share"};
  FilePath self = {""};
  if (readlink("/proc/self/exe", self.text, PATH_SIZE - 1) < 0) {
    char *resolved = strchr(program, '/') ? realpath(program, NULL) : NULL;
    if (resolved)
      self = Files_path("%s", resolved);
    free(resolved);
  }
  int folder_length = (int)(Files_name(self.text) - self.text);
  for (int i = 0; i < LENGTH(places) && folder_length > 0; i++) {
    FilePath shared = Files_path("%.*s%s", folder_length, self.text, places[i]);
    if (access(Files_path("%s/tilescope/puzzles", shared.text).text, F_OK) == 0)
      return shared;
  }
  return Files_path("%s", DATA_FOLDER);
}
