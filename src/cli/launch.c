#include "cli/launch.h"

#include <string.h>

#include "ui/timeline/pace.h"

Launch Launch_of(const Options *options, bool piped) {
  bool shows_code = options->language != CODE_IN_PSEUDOCODE;
  bool on_search =
      !options->view || strcmp(options->view, "search") == 0 || strcmp(options->view, "bfs") == 0;
  /* Only the closest zoom has a live line, and playing would leave it. */
  const char *zoom =
      shows_code && on_search && !options->zoom ? ZOOM_NAMES[ZOOM_STEP] : options->zoom;
  return (Launch){.scene = {.mode = options->puzzle ? options->puzzle->name : NULL,
                            .origin = options->argument_count > 0       ? FROM_FILE
                                      : piped && !options->makes_puzzle ? FROM_PIPE
                                                                        : FROM_CURRENT,
                            .text = options->argument_count > 0 ? options->arguments[0] : NULL,
                            .view = options->view,
                            .prefers_search = zoom || options->experiment || options->step >= 0,
                            .experiment = options->experiment,
                            .naming = options->makes_puzzle || options->names_puzzle
                                          ? NAMED_FOR_GOOD
                                          : NAMED_BY_USER,
                            .start_at = {.step = max_i64(options->step, 0),
                                         .playing = options->play,
                                         .zoom = zoom},
                            .required = true},
                  .mode_options = options->own,
                  .no_animation = options->no_animation,
                  .hover = options->hover,
                  .projector = options->projector,
                  .language = (CodeLanguage)options->language,
                  .theme = options->theme,
                  .seed = options->seed};
}
