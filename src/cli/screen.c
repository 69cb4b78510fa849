/* The interactive program: what a command line means when it names no command. */
#include <stdio.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/launch.h"
#include "term/main_loop.h"

static Status show(const Options *options, const Addon *addon, const void *request,
                   bool is_lesson) {
  Launch launch = Launch_of(options, !isatty(STDIN_FILENO));
  if (is_lesson)
    launch.scene.origin = FROM_LESSON;
  launch.addon = addon;
  launch.addon_request = request;
  ErrorLine failure;
  bool is_content = true;
  if (Terminal_run(&launch, options->ascii || !Language_has_utf8(), !options->no_mouse, &is_content,
                   &failure))
    return addon && !is_content ? STATUS_NO_ANSWER : STATUS_ANSWERED;
  fprintf(stderr, "%s\n", failure.text);
  return STATUS_TROUBLE;
}

Status Command_screen(const Options *options) {
  return show(options, NULL, NULL, false);
}

Status Command_lesson(const Options *options) {
  return show(options, NULL, NULL, true);
}

Status Command_screen_addon(const Options *options, const Addon *addon, const void *request) {
  return show(options, addon, request, false);
}
