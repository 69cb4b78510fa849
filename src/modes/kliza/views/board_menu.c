#include "modes/kliza/views/board_menu.h"

#include "base/i18n.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/state.h"
#include "ui/dialogs/menu.h"
#include "ui/dialogs/prompt.h"

/* The square sizes come first, then any other, then each kind of scramble. */
enum { FIRST_SIDE = 3, OTHER_SIZE = 3, FIRST_KIND, ENTRIES = FIRST_KIND + SCRAMBLE_KINDS };

static void deal_size(App *app, Spot size) {
  ScrambleKind kind = KLIZA(app)->scramble.kind;
  bool suits_any_size = kind != SCRAMBLE_DISTANCE && kind != SCRAMBLE_DAILY;
  NewBoard_deal(app, (Scramble){.kind = suits_any_size ? kind : SCRAMBLE_RANDOM}, size, NULL);
}

static bool accept_distance(App *app, void *context, const char *typed, Phrase *complaint) {
  (void)context;
  enum { FARTHEST = 1000000 };
  int64_t distance;
  *complaint = Format_phrase(_("Type a number from %d to %s."), 1, COUNT(FARTHEST));
  if (!Format_parse(typed, 1, FARTHEST, &distance))
    return false;
  NewBoard_deal(app, (Scramble){.kind = SCRAMBLE_DISTANCE, .distance = (int)distance},
                NewBoard_size(app), NULL);
  return true;
}

static bool accept_size(App *app, void *context, const char *typed, Phrase *complaint) {
  (void)context;
  Spot size;
  *complaint = Format_phrase(_("ROWSxCOLUMNS, each from %d to %d"), BOARD_MIN_SIDE, BOARD_MAX_SIDE);
  if (!Format_parse_size(typed, BOARD_MIN_SIDE, BOARD_MAX_SIDE, &size.row, &size.column))
    return false;
  deal_size(app, size);
  return true;
}

static int entry_of_size(Spot size) {
  int entry = size.row - FIRST_SIDE;
  return size.row == size.column && entry >= 0 && entry < OTHER_SIZE ? entry : OTHER_SIZE;
}

static MenuItem item(const App *app, int index) {
  static const char *const labels[] = {
      N_("Another size…"),      N_("Random"),          N_("Easy"), N_("Medium"), N_("Hard"),
      N_("An exact distance…"), N_("Board of the day")};
  bool is_in_use = index == entry_of_size(NewBoard_size(app)) ||
                   index == FIRST_KIND + (int)KLIZA(app)->scramble.kind;
  return (MenuItem){index < OTHER_SIZE
                        ? Format_phrase("%dx%d", FIRST_SIDE + index, FIRST_SIDE + index)
                        : Format_phrase("%s", _(labels[index - OTHER_SIZE])),
                    is_in_use ? "✓" : NULL};
}

static void choose(App *app, int index) {
  if (index < OTHER_SIZE)
    deal_size(app, (Spot){FIRST_SIDE + index, FIRST_SIDE + index});
  else if (index == OTHER_SIZE)
    Prompt_open(app, _("Size, such as 4x4"), "", accept_size, NULL);
  else if (index == FIRST_KIND + SCRAMBLE_DISTANCE)
    Prompt_open(app, _("Moves from the goal"), "", accept_distance, NULL);
  else
    NewBoard_deal(app, (Scramble){.kind = (ScrambleKind)(index - FIRST_KIND)}, NewBoard_size(app),
                  NULL);
}

void BoardMenu_open(App *app) {
  static const MenuKind menu = {N_("New board"), item, choose, false};
  Menu_open(app, &menu, ENTRIES, entry_of_size(NewBoard_size(app)));
}
