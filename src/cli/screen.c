/* The interactive program: what a command line means when it names no command. */
#include <stdio.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/launch.h"
#include "term/terminal.h"

static Status show(const Options *options, const Submission *submission, bool is_lesson) {
  LaunchPlan plan;
  LaunchPlan_make(&plan, options, !isatty(STDIN_FILENO));
  if (is_lesson)
    plan.launch.scene.origin = FROM_LESSON;
  plan.launch.submission = submission;
  ErrorLine failure;
  bool is_content = true;
  if (Terminal_run(&plan.launch, options->ascii || !Language_has_utf8(), !options->no_mouse,
                   &is_content, &failure))
    return submission && !is_content ? STATUS_NO_ANSWER : STATUS_ANSWERED;
  fprintf(stderr, "%s\n", failure.text);
  return STATUS_TROUBLE;
}

Status Command_screen(const Options *options) {
  return show(options, NULL, false);
}

Status Command_lesson(const Options *options) {
  return show(options, NULL, true);
}

Status Command_screen_judging(const Options *options, const Submission *submission) {
  return show(options, submission, false);
}
