#include "modes/tetromino/state.h"

void Tetromino_follow_player(App *app) {
  Tetromino *session = TETROMINO(app);
  Trace_seek(&Tetromino_analysis(app)->traces[session->rules], session->player.position);
}

const Trace *Tetromino_trace(const App *app) {
  return &TETROMINO(app)->analysis->traces[TETROMINO(app)->rules];
}
