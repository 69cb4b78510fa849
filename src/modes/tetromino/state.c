#include "modes/tetromino/state.h"

#include "modes/tetromino/narration.h"

/* On a large grid, milestones closer than two checkpoints share a column of the bar anyway. */
static void add_ticks(Player *player, const Trace *trace) {
  enum { MOST_STEPS_TO_REPLAY = 200000 };
  if (Trace_length(trace) <= MOST_STEPS_TO_REPLAY) {
    for (Search search = trace->checkpoints[0]; Search_step(&search);)
      if (search.improved)
        Player_add_tick(player, search.work.steps);
    return;
  }
  for (int i = 1; i <= trace->checkpoint_count; i++) {
    int64_t step =
        i < trace->checkpoint_count ? trace->checkpoints[i].best_step : trace->end.best_step;
    if (step != trace->checkpoints[i - 1].best_step)
      Player_add_tick(player, step);
  }
}

void Tetromino_use_rules(App *app, SearchRules rules) {
  Tetromino *session = TETROMINO(app);
  session->rules = rules;
  Player_reset(&session->player, Trace_length(&session->analysis->traces[rules]));
  add_ticks(&session->player, &session->analysis->traces[rules]);
  Autoplay_write(&session->player, &session->analysis->traces[rules]);
}

void Tetromino_follow_player(App *app) {
  Tetromino *session = TETROMINO(app);
  Trace_seek(&session->analysis->traces[session->rules], session->player.position);
}

const Trace *Tetromino_trace(const App *app) {
  return &TETROMINO(app)->analysis->traces[TETROMINO(app)->rules];
}
