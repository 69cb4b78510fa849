#include "modes/kliza/sliding.h"

#include "base/i18n.h"
#include "ui/profile.h"

int Sliding_run(App *app, const Board *board, Command command, Move *move) {
  if (command.action == ACTION_SLIDE) {
    Move towards = (Move)command.argument;
    *move =
        Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP ? towards : Move_opposite(towards);
    return 1;
  }
  if (command.action != ACTION_PICK)
    return 0;
  int cell = (int)command.argument;
  int run = Board_run_to(board, cell, move);
  if (run == 0 && cell != board->gap)
    App_notify(
        app, ROLE_WARNING,
        PHRASE(_("Tile %d is in neither the gap's row nor its column."), board->tiles[cell]));
  return run;
}
