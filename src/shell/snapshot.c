#include "shell/snapshot.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "gfx/svg.h"
#include "shell/layout.h"
#include "ui/profile.h"

void Snapshot_save(App *app) {
  /* It is drawn again, since the terminal may lack colours or symbols that a picture has. */
  Frame frame = {.canvas.colour = true, .medium = MEDIUM_PICTURE};
  Canvas_resize(&frame.canvas, app->frame.canvas.width, app->frame.canvas.height);
  app->notice = (Notice){0};
  Layout_draw(app, &frame);
  Theme theme = Profile_theme(app, (Theme){PALETTE_256, BACKDROP_DARK});
  Buffer svg = {0};
  Svg_write(&frame.canvas, theme, &svg);
  FilePath path;
  int number = 0;
  do
    path = Files_path(PACKAGE "-%d.svg", ++number);
  while (lstat(path.text, &(struct stat){0}) == 0);
  if (app->browser)
    app->browser->download(path.text, &svg);
  if (app->browser || Files_replace(path.text, (long)getpid(), &svg))
    App_notify(app, ROLE_GOOD, PHRASE(_("Saved this screen as %s."), path.text));
  else
    App_notify(app, ROLE_BAD, PHRASE(_("Could not save %s: %s"), path.text, strerror(errno)));
  Buffer_free(&svg);
  Frame_free(&frame);
}
