#include "ui/keymap.h"

#include "base/i18n.h"
#include "ui/event.h"

// clang-format off
#define UPS(argument) {KEYCODE_UP, argument}, {'k', argument}, {'w', argument}
#define DOWNS(argument) {KEYCODE_DOWN, argument}, {'j', argument}, {'s', argument}
#define LEFTS(argument) {KEYCODE_LEFT, argument}, {'h', argument}, {'a', argument}
#define RIGHTS(argument) {KEYCODE_RIGHT, argument}, {'l', argument}, {'d', argument}
#define ARROWS DOWNS(TOWARDS_DOWN), UPS(TOWARDS_UP), LEFTS(TOWARDS_LEFT), RIGHTS(TOWARDS_RIGHT)
#define WHEEL(up, down) {KEYCODE_WHEEL_UP, up}, {KEYCODE_WHEEL_DOWN, down}
// clang-format on

static const Binding BINDINGS[ACTION_COUNT] = {
    [ACTION_CHOOSE] = {"←↑↓→",
                       N_("choose"),
                       N_("choose (also hjkl, wasd)"),
                       {ARROWS, WHEEL(TOWARDS_UP, TOWARDS_DOWN)}},
    [ACTION_PAGE] = {"PgUp PgDn",
                     N_("page"),
                     N_("a page up or down"),
                     {{KEYCODE_PAGE_DOWN, 1}, {KEYCODE_PAGE_UP, -1}}},
    [ACTION_COLUMN] = {"Tab",
                       N_("next column"),
                       NULL,
                       {{KEYCODE_TAB, TOWARDS_RIGHT}, {KEYCODE_SHIFT_TAB, TOWARDS_LEFT}}},
    [ACTION_SHORTCUT] = {"1 2 3",
                         N_("start"),
                         N_("open that entry at once"),
                         {{'1', 1}, {'2', 2}, {'3', 3}}},
    [ACTION_ACCEPT] = {"Enter", N_("open"), NULL, {{KEYCODE_ENTER, 0}}},
    [ACTION_SLIDE] = {"←↑↓→", N_("slide"), N_("slide (also hjkl, wasd)"), {ARROWS}},
    [ACTION_NUMBER] = {"0-9",
                       N_("type"),
                       N_("type a tile or a value"),
                       {{'1', 1},
                        {'2', 2},
                        {'3', 3},
                        {'4', 4},
                        {'5', 5},
                        {'6', 6},
                        {'7', 7},
                        {'8', 8},
                        {'9', 9},
                        {'0', 0},
                        {'-', TYPED_MINUS}}},
    [ACTION_UNDO] = {"u",
                     N_("undo"),
                     N_("undo (Bksp), redo (U, Ctrl-R)"),
                     {{'u', -1}, {KEYCODE_BACKSPACE, -1}, {'U', 1}, {CONTROL('r'), 1}}},
    [ACTION_RESULT] = {"Enter",
                       N_("result"),
                       N_("the result, ties, runners-up"),
                       {{KEYCODE_ENTER, 0}}},
    [ACTION_RESTART] = {"r", N_("restart"), N_("start this again"), {{'r', 0}}},
    [ACTION_NEW] = {"n", N_("new"), N_("start a new one"), {{'n', 0}, {CONTROL('n'), 0}}},
    [ACTION_NEW_MENU] = {"b", N_("board"), N_("choose size and difficulty"), {{'b', 0}}},
    [ACTION_HINT] = {"i", N_("help me"), N_("which tile to move, and why"), {{'i', 0}}},
    [ACTION_LEVEL] = {"Tab",
                      N_("level"),
                      N_("another level of the course"),
                      {{KEYCODE_TAB, 1}, {KEYCODE_SHIFT_TAB, -1}}},
    [ACTION_COPY] = {"^Y", N_("copy"), N_("copy, to share (Ctrl-Y)"), {{CONTROL('y'), 0}}},
    [ACTION_OTHER_WAY] = {"v", N_("another way"), NULL, {{'v', 0}}},
    [ACTION_TODAY] = {"t", N_("today"), N_("today's result and streak"), {{'t', 0}}},
    [ACTION_PAUSE] = {"Space", N_("pause"), N_("pause the clock"), {{' ', 0}}},
    [ACTION_OTHER_BOARD] = {"[ ]",
                            N_("boards"),
                            N_("other puzzles in the file"),
                            {{']', 1}, {'[', -1}}},
    [ACTION_START_RACE] = {"Space", N_("start"), NULL, {{' ', 0}}},
    [ACTION_PAUSE_RACE] = {"Esc", N_("pause"), NULL, {{KEYCODE_ESCAPE, 0}}},
    [ACTION_TOGGLE_CELL] = {"Space", N_("pick"), N_("pick a cell, or drop it"), {{' ', 0}}},
    [ACTION_WATCH] = {"Space", N_("watch the search"), NULL, {{' ', 0}}},
    [ACTION_PAN] = {"HJKL",
                    N_("pan"),
                    N_("pan (also Shift+arrows)"),
                    {{'J', TOWARDS_DOWN},
                     {'K', TOWARDS_UP},
                     {'H', TOWARDS_LEFT},
                     {'L', TOWARDS_RIGHT},
                     {'S', TOWARDS_DOWN},
                     {'W', TOWARDS_UP},
                     {'A', TOWARDS_LEFT},
                     {'D', TOWARDS_RIGHT},
                     {KEYCODE_SHIFT_UP, TOWARDS_UP},
                     {KEYCODE_SHIFT_DOWN, TOWARDS_DOWN},
                     {KEYCODE_SHIFT_LEFT, TOWARDS_LEFT},
                     {KEYCODE_SHIFT_RIGHT, TOWARDS_RIGHT},
                     WHEEL(TOWARDS_UP, TOWARDS_DOWN)}},
    [ACTION_FOLLOW] = {"0", N_("follow"), N_("follow the action again"), {{'0', 0}}},
    [ACTION_EDIT] = {"e", N_("edit"), N_("edit this puzzle"), {{'e', 0}}},
    [ACTION_SWAP] = {"Space", N_("swap"), N_("pick up a tile, or swap it"), {{' ', 0}}},
    [ACTION_ERASE] = {"Bksp", N_("erase"), NULL, {{KEYCODE_BACKSPACE, 0}, {KEYCODE_DELETE, 0}}},
    [ACTION_COLUMNS] = {"[ ]", N_("columns"), N_("fewer or more columns"), {{']', 1}, {'[', -1}}},
    [ACTION_ROWS] = {"{ }", N_("rows"), N_("fewer or more rows"), {{'}', 1}, {'{', -1}}},
    [ACTION_SAVE] = {"^S",
                     N_("save"),
                     N_("save (Ctrl-S or F2)"),
                     {{CONTROL('s'), 0}, {KEYCODE_F2, 0}}},
    [ACTION_DISCARD] = {"Esc", N_("cancel"), NULL, {{KEYCODE_ESCAPE, 0}}},
    [ACTION_NEXT_CELL] = {"Space",
                          N_("next cell"),
                          N_("next cell (also Tab)"),
                          {{' ', 0}, {KEYCODE_TAB, 0}}},
    [ACTION_COMPLETE] = {"Tab", N_("complete"), NULL, {{KEYCODE_TAB, 0}}},
    [ACTION_RIVAL] = {"Tab",
                      N_("next experiment"),
                      N_("next experiment (also x)"),
                      {{KEYCODE_TAB, 1}, {'x', 1}, {KEYCODE_SHIFT_TAB, -1}}},
    [ACTION_PROBLEM] = {"Tab",
                        N_("next problem"),
                        N_("the next problem"),
                        {{KEYCODE_TAB, 1}, {KEYCODE_SHIFT_TAB, -1}}},
    [ACTION_PROGRAM] = {"f", N_("another file"), N_("choose a program to judge"), {{'f', 0}}},
    [ACTION_MISTAKE] = {"Enter", N_("mistake"), N_("go to the mistake"), {{KEYCODE_ENTER, 0}}},
    [ACTION_RACE] = {"x", N_("race"), N_("compare with our own search"), {{'x', 0}}},
    [ACTION_YES] = {"y", N_("yes"), NULL, {{'y', 1}, {'Y', 1}}},
    [ACTION_PLAY] = {"Space", N_("play"), N_("play or pause"), {{' ', 0}}},
    [ACTION_STEP] =
        {"←→",
         N_("step"),
         N_("step (also PgUp, PgDn)"),
         {RIGHTS(1), LEFTS(-1), {KEYCODE_PAGE_DOWN, 1}, {KEYCODE_PAGE_UP, -1}, WHEEL(-1, 1)}},
    [ACTION_SPEED] = {"-+",
                      N_("speed"),
                      N_("slower, faster"),
                      {{'+', 1}, {'=', 1}, {'-', -1}, {'_', -1}}},
    [ACTION_MILESTONE] = {"↑↓",
                          N_("milestone"),
                          N_("previous, next milestone"),
                          {DOWNS(1), UPS(-1)}},
    [ACTION_ENDS] = {"Home End",
                     N_("jump"),
                     N_("start, end (also g, G)"),
                     {{KEYCODE_END, 1}, {'G', 1}, {KEYCODE_HOME, -1}, {'g', -1}}},
    [ACTION_OVER] = {"o", N_("over"), N_("step over this call or board"), {{'o', 0}}},
    [ACTION_GO_TO] = {":", N_("go to"), N_("go to a step by number"), {{':', 0}}},
    [ACTION_ZOOM] = {"m",
                     N_("zoom"),
                     N_("zoom: step, tree, map (1 2 3)"),
                     {{'m', -1}, {'1', 0}, {'2', 1}, {'3', 2}}},
    [ACTION_AUTOMATIC] = {"0", N_("auto"), N_("automatic speed and zoom"), {{'0', 0}}},
    [ACTION_DETAILS] = {"c", N_("details"), N_("more or less code and counts"), {{'c', 0}}},
    [ACTION_LANGUAGE] = {"C", N_("language"), N_("code in C++, Python, Java"), {{'C', 0}}},
    [ACTION_PREDICT] = {"p", N_("predict"), N_("predict what comes next"), {{'p', 0}}},
    [ACTION_ANSWER] = {"←↑↓→", N_("answer"), NULL, {ARROWS, {KEYCODE_BACKSPACE, TOWARDS_BACK}}},
    [ACTION_NEXT_QUESTION] = {"Space",
                              N_("next question"),
                              NULL,
                              {{' ', 0}, {KEYCODE_ENTER, 0}, {KEYCODE_PAGE_DOWN, 0}}},
    [ACTION_EXPERIMENT] = {"x", N_("experiment"), N_("race a changed search"), {{'x', 0}}},
    [ACTION_LESSON] = {"Enter",
                       N_("next page"),
                       N_("next page (Bksp: previous)"),
                       {{KEYCODE_ENTER, 1},
                        {KEYCODE_PAGE_DOWN, 1},
                        {KEYCODE_BACKSPACE, -1},
                        {KEYCODE_PAGE_UP, -1}}},
    [ACTION_VIEW] = {"Tab",
                     N_("view"),
                     N_("next view (Shift: previous)"),
                     {{KEYCODE_TAB, 1}, {KEYCODE_SHIFT_TAB, -1}}},
    [ACTION_PROJECTOR] = {"z", N_("projector"), N_("projector layout"), {{'z', 0}}},
    [ACTION_SNAPSHOT] = {"^P", N_("picture"), N_("save it as SVG (Ctrl-P)"), {{CONTROL('p'), 0}}},
    [ACTION_RECORDS] = {"#", N_("records"), N_("your times and past games"), {{'#', 0}}},
    [ACTION_OPEN] = {"f",
                     N_("open a file"),
                     N_("open a file (or just paste)"),
                     {{'f', 0}, {CONTROL('o'), 0}}},
    [ACTION_SETTINGS] = {",", N_("settings"), N_("language, colours, settings"), {{',', 0}}},
    [ACTION_HELP] = {"?", N_("help"), N_("this help (also F1)"), {{'?', 0}, {KEYCODE_F1, 0}}},
    [ACTION_BACK] = {"Esc", N_("back"), N_("go back, or cancel"), {{KEYCODE_ESCAPE, 0}}},
    [ACTION_QUIT] = {"q",
                     N_("quit"),
                     N_("quit (also F10, Ctrl-C)"),
                     {{'q', 0}, {'Q', 0}, {KEYCODE_F10, 0}}},
};

const Binding *Keymap_binding(Action action) {
  return &BINDINGS[action];
}

static void add(Offers *offers, Action action, bool in_footer, const char *word) {
  for (int i = 0; i < offers->count; i++)
    if (offers->items[i].action == action)
      return;
  offers->items[offers->count].action = action;
  offers->items[offers->count].in_footer = in_footer;
  offers->items[offers->count++].word = word ? word : BINDINGS[action].word;
}

void Offers_add_to_footer(Offers *offers, Action action, const char *word) {
  add(offers, action, true, word);
}
void Offers_add(Offers *offers, Action action) {
  add(offers, action, false, NULL);
}

bool Offers_reachable(const Offers *offers, int index) {
  Action action = offers->items[index].action;
  return Offers_command(offers, BINDINGS[action].uses[0].key).action == action;
}

Command Offers_command(const Offers *offers, uint32_t key) {
  for (int i = 0; i < offers->count; i++) {
    const Binding *binding = &BINDINGS[offers->items[i].action];
    for (int j = 0; j < LENGTH(binding->uses) && binding->uses[j].key; j++)
      if (binding->uses[j].key == key)
        return (Command){.action = offers->items[i].action, .argument = binding->uses[j].argument};
  }
  return (Command){.action = ACTION_NONE};
}
