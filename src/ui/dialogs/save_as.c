#include "ui/dialogs/save_as.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "ui/dialogs/field.h"
#include "ui/dialogs/menu.h"
#include "ui/dialogs/prompt.h"
#include "ui/jobs.h"
#include "ui/profile.h"

typedef struct {
  const SaveAs *saving;
  FilePath path;
  int cause; /* an errno, or 0 once written */
} Writing;

static void write_file(void *context, Progress *progress) {
  Writing *writing = context;
  const char *path = writing->path.text;
  Buffer text = {0};
  writing->saving->write(writing->saving, &text);
  errno = ECANCELED;
  bool writable = !Progress_cancelled(progress) && (access(path, W_OK) == 0 || errno == ENOENT);
  writing->cause =
      writable && Files_replace(path, Files_path("%s.%ld.new", path, (long)getpid()).text, &text)
          ? 0
          : errno;
  Buffer_free(&text);
}

static void report(App *app, void *context, bool cancelled) {
  const Writing *writing = context;
  if (writing->cause == 0) {
    Profile_add_recent(app, writing->path.text);
    App_notify(app, ROLE_GOOD, PHRASE(_("Saved as %s"), writing->path.text));
    if (!cancelled)
      writing->saving->saved(app, Files_name(writing->path.text));
  } else {
    App_notify(app, ROLE_BAD,
               PHRASE(_("Not saved (%s): %s"), strerror(writing->cause), writing->path.text));
  }
  free(context);
}

static void save(App *app) {
  static const JobKind kind = {write_file, report, N_("Saving")};
  Writing *writing = Memory_new(1, sizeof *writing);
  writing->saving = app->editor;
  writing->path = Field_path(writing->saving->path.text);
  /* Replacing a link would leave the file behind it as it was. */
  char *target = realpath(writing->path.text, NULL);
  if (target)
    writing->path = Files_path("%s", target);
  free(target);
  Jobs_start(app, &kind, writing);
}

static bool accept_name(App *app, const char *typed, Phrase *complaint) {
  SaveAs *saving = app->editor;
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

void SaveAs_ask(App *app) {
  const SaveAs *saving = app->editor;
  Prompt_open(app, _("Save as"), saving->path.text, accept_name);
}
