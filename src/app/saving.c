#include "app/saving.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/field.h"
#include "app/keeper.h"
#include "app/menu.h"
#include "app/prompt.h"
#include "base/i18n.h"

static void save(App *app) {
  const Saving *saving = app->editor;
  FilePath path = Field_path(saving->path.text);
  /* Replacing a link would leave the file behind it as it was. */
  char *target = realpath(path.text, NULL);
  if (target)
    path = Files_path("%s", target);
  free(target);
  Buffer text = {0};
  saving->write(app, &text);
  bool writable = access(path.text, W_OK) == 0 || errno == ENOENT;
  if (writable &&
      Files_replace(path.text, Files_path("%s.%ld.new", path.text, (long)getpid()).text, &text)) {
    Keeper_add_recent(app, path.text);
    App_notify(app, ROLE_GOOD, PHRASE(_("Saved as %s"), path.text));
    saving->saved(app, Files_name(path.text));
  } else {
    App_notify(app, ROLE_BAD, PHRASE(_("Not saved (%s): %s"), strerror(errno), path.text));
  }
  Buffer_free(&text);
}

static bool accept_name(App *app, const char *typed, Phrase *complaint) {
  Saving *saving = app->editor;
  struct stat status;
  bool exists = stat(Field_path(typed).text, &status) == 0;
  if (!typed[0] || (exists && !S_ISREG(status.st_mode))) {
    *complaint = Format_phrase("%s", _("Type the name of a file."));
    return false;
  }
  saving->path = Files_path("%s", typed);
  if (exists)
    Menu_confirm(app, PHRASE(_("%s exists. Overwrite it?"), Files_name(typed)), save);
  else
    save(app);
  return true;
}

void Saving_ask(App *app) {
  const Saving *saving = app->editor;
  Prompt_open(app, _("Save as"), saving->path.text, accept_name);
}
