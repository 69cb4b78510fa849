#include "cli/launch.h"

#include <string.h>

#include "ui/timeline/pace.h"

void LaunchPlan_make(LaunchPlan *plan, const Options *options, bool piped) {
  const Mode *mode = options->kind == PUZZLE_GRID     ? &TETROMINO_MODE
                     : options->kind == PUZZLE_BOARDS ? &KLIZA_MODE
                                                      : NULL;
  Spot size = {options->rows, options->columns};
  bool makes_its_own = options->resume || size.row > 0 || options->scramble.kind != SCRAMBLE_RANDOM;
  /* A seed alone deals a board, but no grid. */
  bool names_puzzle = makes_its_own || options->goal.kind != GOAL_STANDARD ||
                      (options->names_seed && mode != &TETROMINO_MODE);
  bool shows_code = options->language != CODE_IN_PSEUDOCODE;
  bool on_search =
      !options->view || strcmp(options->view, "search") == 0 || strcmp(options->view, "bfs") == 0;
  /* Only the closest zoom has a live line, and playing would leave it. */
  const char *zoom =
      shows_code && on_search && !options->zoom ? ZOOM_NAMES[ZOOM_STEP] : options->zoom;
  *plan = (LaunchPlan){
      .launch = {.scene = {.mode = mode ? mode->name : NULL,
                           .origin = options->argument_count > 0 ? FROM_FILE
                                     : piped && !makes_its_own   ? FROM_PIPE
                                                                 : FROM_CURRENT,
                           .text = options->argument_count > 0 ? options->arguments[0] : NULL,
                           .view = options->view,
                           .prefers_search = zoom || options->experiment || options->step >= 0,
                           .experiment = options->experiment,
                           .naming = names_puzzle ? NAMED_FOR_GOOD : NAMED_BY_USER,
                           .start_at = {.step = max_i64(options->step, 0),
                                        .playing = options->play,
                                        .zoom = zoom},
                           .required = true},
                 .for_modes = {{TETROMINO_MODE.name, &plan->tetromino},
                               {KLIZA_MODE.name, &plan->kliza}},
                 .no_animation = options->no_animation,
                 .hover = options->hover,
                 .projector = options->projector,
                 .language = options->language,
                 .theme = options->theme,
                 .seed = options->seed},
      .kliza = {.scramble = options->scramble,
                .resume = options->resume,
                .goal = options->goal,
                .solver = options->solver}};
  *(mode == &TETROMINO_MODE ? &plan->tetromino.size : &plan->kliza.size) = size;
  plan->tetromino.resumes = !options->names_seed;
}
