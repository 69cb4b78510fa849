#include "web/buttons.h"

#include "base/i18n.h"
#include "shell/offers.h"
#include "web/messages.h"

uint32_t Buttons_key_for(const Offers *offers, Action action, int argument) {
  const Binding *binding = Keymap_binding(action);
  for (int i = 0; i < LENGTH(binding->uses) && binding->uses[i].key; i++) {
    Command command = Offers_command(offers, binding->uses[i].key);
    if (command.action == action && command.argument == argument)
      return binding->uses[i].key;
  }
  return 0;
}

/* `face` is what it shows, and `name` what a screen reader says. */
static void add_button(Buffer *json, uint32_t key, const char *face, const char *name) {
  if (!key)
    return;
  Buffer_printf(json, "%s{\"key\":%u", json->bytes[json->length - 1] == '[' ? "" : ",",
                (unsigned)key);
  Message_add_text(json, "face", face);
  Message_add_text(json, "name", name);
  Buffer_add_char(json, '}');
}

static void add_arrows(const Offers *offers, Action action, const char *word, Buffer *json) {
  static const Towards order[] = {TOWARDS_LEFT, TOWARDS_UP, TOWARDS_DOWN, TOWARDS_RIGHT};
  static const char *const arrows[] = {"←", "↑", "↓", "→"};
  for (int i = 0; i < LENGTH(order); i++)
    add_button(json, Buttons_key_for(offers, action, (int)order[i]), arrows[i],
               PHRASE("%s %s", word, arrows[i]));
  add_button(json, Buttons_key_for(offers, action, TOWARDS_BACK), "⌫", _("back"));
}

static void add_digits(const Offers *offers, Action action, Buffer *json) {
  const Binding *binding = Keymap_binding(action);
  for (int i = 0; i < LENGTH(binding->uses) && binding->uses[i].key; i++) {
    Phrase digit = Format_phrase("%c", (char)binding->uses[i].key);
    add_button(json, Buttons_key_for(offers, action, binding->uses[i].argument), digit.text,
               digit.text);
  }
}

/* Steps and speeds wear their own keys' signs. */
static const char *sign_of(uint32_t key, const char *otherwise) {
  switch (key) {
  case KEYCODE_LEFT: return "←";
  case KEYCODE_RIGHT: return "→";
  case KEYCODE_UP: return "↑";
  case KEYCODE_DOWN: return "↓";
  case '-': return "−";
  case '+': return "+";
  default: return otherwise;
  }
}

/* The word is on the button for the action's first key. Returns whether the signs are its keys. */
static bool add_pair(const Offers *offers, Action action, const char *word, Buffer *json) {
  bool is_amount = action == ACTION_ROWS || action == ACTION_COLUMNS;
  uint32_t back = Buttons_key_for(offers, action, -1);
  uint32_t on = Buttons_key_for(offers, action, 1);
  const char *less = sign_of(back, is_amount ? "−" : "‹");
  const char *more = sign_of(on, is_amount ? "+" : "›");
  Phrase opposite = Format_phrase(_("%s, the other way"), word);
  if (Keymap_binding(action)->uses[0].argument < 0) {
    add_button(json, back, PHRASE("%s %s", less, word), word);
    add_button(json, on, more, opposite.text);
  } else {
    add_button(json, back, less, opposite.text);
    add_button(json, on, PHRASE("%s %s", word, more), word);
  }
  return sign_of(on, NULL) != NULL;
}

static bool has_argument(const Binding *binding, int argument) {
  for (int i = 0; i < LENGTH(binding->uses) && binding->uses[i].key; i++)
    if (binding->uses[i].argument == argument)
      return true;
  return false;
}

/* Returns the action's shape. */
static const char *add_buttons(const Offers *offers, Action action, const char *word,
                               Buffer *json) {
  const Binding *binding = Keymap_binding(action);
  if (action == ACTION_NUMBER) {
    add_digits(offers, action, json);
    return "digits";
  }
  if (action == ACTION_CHOOSE || action == ACTION_SLIDE || action == ACTION_PAN ||
      action == ACTION_ANSWER) {
    add_arrows(offers, action, word, json);
    return action == ACTION_ANSWER ? "answers" : "arrows";
  }
  if (has_argument(binding, -1) && has_argument(binding, 1) && !has_argument(binding, 0))
    return add_pair(offers, action, word, json) ? "signs" : "pair";
  uint32_t key = Buttons_key_for(offers, action, binding->uses[0].argument);
  add_button(json, key, word, word);
  return key == KEYCODE_ESCAPE ? "escape" : "single";
}

void Buttons_write(const App *app, Buffer *json) {
  Offers offers = Offers_at(app, app->overlay_count);
  Buffer_add_char(json, '[');
  for (int i = 0, written = 0; i < offers.count; i++) {
    Action action = offers.items[i].action;
    /* The entries that the digits stand for are on the screen, to be touched. */
    if (!Offers_reachable(&offers, i) || action == ACTION_SHORTCUT)
      continue;
    const char *word = _(offers.items[i].word);
    Buffer_printf(json, "%s{\"buttons\":[", written++ ? "," : "");
    const char *shape = add_buttons(&offers, action, word, json);
    Buffer_add_char(json, ']');
    Message_add_text(json, "shape", shape);
    Message_add_text(json, "word", word);
    Message_add_text(json, "keys", Keymap_binding(action)->keys);
    Message_add_json(json, "isMain",
                     offers.items[i].in_footer || action == ACTION_HELP ? "true" : "false");
    Buffer_add_char(json, '}');
  }
  Buffer_add_char(json, ']');
}
