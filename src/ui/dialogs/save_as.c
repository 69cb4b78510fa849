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
  const SaveAs *save_as;
  FilePath path;
  int cause; /* an errno, or 0 once written */
} Writing;

static void write_file(void *context, Progress *progress) {
  Writing *writing = context;
  const char *path = writing->path.text;
  Buffer text = {0};
  writing->save_as->write(writing->save_as->puzzle, &text);
  errno = ECANCELED;
  bool writable = !Progress_cancelled(progress) && (access(path, W_OK) == 0 || errno == ENOENT);
  writing->cause = writable && Files_replace(path, (long)getpid(), &text) ? 0 : errno;
  Buffer_free(&text);
}

static void report(App *app, void *context, bool cancelled) {
  const Writing *writing = context;
  if (writing->cause == 0) {
    Profile_add_recent(app, writing->path.text);
    App_notify(app, ROLE_GOOD, PHRASE(_("Saved as %s"), writing->path.text));
    if (!cancelled)
      writing->save_as->saved(app, Files_name(writing->path.text));
  } else {
    App_notify(app, ROLE_BAD,
               PHRASE(_("Not saved (%s): %s"), strerror(writing->cause), writing->path.text));
  }
  free(context);
}

static void save(App *app, void *context) {
  static const JobKind kind = {write_file, report, N_("Saving")};
  Writing *writing = Memory_new(1, sizeof *writing);
  writing->save_as = context;
  writing->path = Field_path(writing->save_as->path.text);
  Jobs_start(app, &kind, writing);
}

static bool accept_name(App *app, void *context, const char *typed, Phrase *complaint) {
  SaveAs *save_as = context;
  struct stat status;
  bool exists = stat(Field_path(typed).text, &status) == 0;
  if (!typed[0] || (exists && !S_ISREG(status.st_mode))) {
    *complaint = Format_phrase("%s", _("Type the name of a file."));
    return false;
  }
  save_as->path = Files_path("%s", typed);
  if (exists)
    Menu_confirm(app, PHRASE(_("%s exists. Overwrite it?"), Files_name(typed)),
                 (Consent){save, NULL, save_as});
  else
    save(app, save_as);
  return true;
}

void SaveAs_ask(App *app, SaveAs *save_as) {
  Prompt_open(app, _("Save as"), save_as->path.text, accept_name, save_as);
}
