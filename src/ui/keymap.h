/* The one key table. It drives dispatch, the footer, clicks on the footer and the help screen. */
#ifndef TILESCOPE_UI_KEYMAP_H
#define TILESCOPE_UI_KEYMAP_H

#include "base/common.h"

typedef enum {
  ACTION_NONE,
  /* For the current view. */
  ACTION_CHOOSE,
  ACTION_PAGE,
  ACTION_COLUMN,
  ACTION_SHORTCUT,
  ACTION_ACCEPT,
  ACTION_SLIDE,
  ACTION_NUMBER,
  ACTION_UNDO,
  ACTION_RESULT,
  ACTION_RESTART,
  ACTION_NEW,
  ACTION_NEW_MENU,
  ACTION_HINT,
  ACTION_LEVEL,
  ACTION_COPY,
  ACTION_OTHER_WAY, /* of showing the same thing */
  ACTION_TODAY,
  ACTION_PAUSE,
  ACTION_OTHER_BOARD,
  ACTION_START_RACE,
  ACTION_PAUSE_RACE,
  ACTION_TOGGLE_CELL,
  ACTION_WATCH,
  ACTION_PAN,
  ACTION_FOLLOW,
  ACTION_MAP,
  ACTION_EDIT,
  ACTION_SWAP,
  ACTION_ERASE,
  ACTION_COLUMNS,
  ACTION_ROWS,
  ACTION_SAVE,
  ACTION_DISCARD,
  ACTION_NEXT_CELL,
  ACTION_COMPLETE,
  ACTION_RIVAL,
  ACTION_PROBLEM,
  ACTION_PROGRAM,
  ACTION_MISTAKE,
  ACTION_RACE,
  ACTION_YES,
  ACTION_PICK, /* a click on something in the view */
  /* For its timeline. */
  ACTION_PLAY,
  ACTION_STEP,
  ACTION_SPEED,
  ACTION_MILESTONE,
  ACTION_ENDS,
  ACTION_OVER,
  ACTION_GO_TO,
  ACTION_SCRUB,
  ACTION_ZOOM, /* to the Zoom that is the argument, or the next for -1 */
  ACTION_AUTOMATIC,
  ACTION_DETAILS,
  ACTION_LANGUAGE,
  /* For Predict. */
  ACTION_PREDICT,
  ACTION_ANSWER,
  ACTION_NEXT_QUESTION,
  /* For the whole program. */
  ACTION_EXPERIMENT,
  ACTION_LESSON,
  ACTION_VIEW,
  ACTION_TAB,
  ACTION_PROJECTOR,
  ACTION_SNAPSHOT,
  ACTION_RECORDS,
  ACTION_OPEN,
  ACTION_SETTINGS,
  ACTION_HELP,
  ACTION_BACK,
  ACTION_QUIT,
  ACTION_COUNT,
} Action;

static inline bool Action_is_for_timeline(Action action) {
  return action >= ACTION_PLAY && action <= ACTION_LANGUAGE;
}

/* The argument of an action that has a direction, in the same order as a Move. */
typedef enum { TOWARDS_UP, TOWARDS_DOWN, TOWARDS_LEFT, TOWARDS_RIGHT, TOWARDS_BACK } Towards;

static inline int Towards_rows(int64_t towards) {
  return (towards == TOWARDS_DOWN) - (towards == TOWARDS_UP);
}
static inline int Towards_columns(int64_t towards) {
  return (towards == TOWARDS_RIGHT) - (towards == TOWARDS_LEFT);
}

/* The argument of ACTION_NUMBER that is not a digit. */
enum { TYPED_MINUS = -1 };

typedef struct {
  Action action;
  int64_t argument;
  Spot at, size; /* for a click or a drag: where in its hotspot, and how large that is */
  bool is_drag;
} Command;

typedef struct {
  uint32_t key;
  int argument;
} KeyUse;

/* The texts are untranslated. A click on the footer gives the first key's command. */
typedef struct {
  const char *keys; /* as the footer shows them; NULL for the mouse alone */
  const char *word;
  const char *help;
  KeyUse uses[16];
} Binding;

const Binding *Keymap_binding(Action action);

/* What can be done just now. Where two actions share a key, the one offered first gets it. */
typedef struct {
  int count;
  struct {
    Action action;
    bool in_footer;
    const char *word;
  } items[ACTION_COUNT];
} Offers;

/* Either way the key works, and help lists it. An action already on offer stays as it is. `word`,
 * untranslated, may replace the table's. */
void Offers_add_to_footer(Offers *offers, Action action, const char *word);
void Offers_add(Offers *offers, Action action);

/* False if an earlier offer has taken the item's main key. */
bool Offers_reachable(const Offers *offers, int index);

/* ACTION_NONE if the key does nothing. */
Command Offers_command(const Offers *offers, uint32_t key);

#endif
