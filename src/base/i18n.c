#include "base/i18n.h"

#include <langinfo.h>
#include <libintl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"

static bool wanted_by_environment;

const char *Language_translate(const char *text) {
  return gettext(text);
}

const char *Language_translate_plural(const char *one, const char *many, unsigned long count) {
  return ngettext(one, many, count);
}

/* The variable that decides a category, whether or not its locale is installed. */
static const char *requested(const char *category) {
  const char *const names[] = {"LC_ALL", category, "LANG"};
  for (int i = 0; i < LENGTH(names); i++) {
    const char *value = getenv(names[i]);
    if (value && value[0])
      return value;
  }
  return "C";
}

static bool is_plain(const char *locale) {
  return strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
}

bool Language_has_utf8(void) {
  return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* "ko", "ko_KR.UTF-8" and the list "ko:en", but not Konkani's "kok_IN". */
static bool is_korean(const char *name) {
  return strncmp(name, "ko", 2) == 0 && strcspn(name, "_-.@:") == 2;
}

static bool environment_asks_for_korean(void) {
  const char *messages = requested("LC_MESSAGES");
  const char *preferred = getenv("LANGUAGE");
  return !is_plain(messages) && is_korean(preferred && preferred[0] ? preferred : messages);
}

bool Language_needs_translation(Language language) {
  return language == LANGUAGE_KOREAN ||
         (language == LANGUAGE_AUTO && environment_asks_for_korean());
}

/* Translations are beside the program in a build tree, one level up when it is installed, and
 * otherwise where configure put them. */
static void find_translations(const char *program) {
  static const char *const places[] = {"share/locale", "../share/locale"};
  char *self = realpath("/proc/self/exe", NULL);
  if (!self && strchr(program, '/'))
    self = realpath(program, NULL);
  Buffer path = {0};
  bool found = false;
  for (int i = 0; self && !found && i < LENGTH(places); i++) {
    Buffer_clear(&path);
    Buffer_printf(&path, "%.*s/%s", (int)(strrchr(self, '/') - self), self, places[i]);
    size_t folder_length = path.length;
    Buffer_add_text(&path, "/ko/LC_MESSAGES/" PACKAGE ".mo");
    found = access(path.bytes, F_OK) == 0;
    path.bytes[folder_length] = '\0';
  }
  bindtextdomain(PACKAGE, found ? path.bytes : LOCALE_FOLDER);
  Buffer_free(&path);
  free(self);
}

void Language_init(const char *program) {
  /* Over ssh, the locale that a terminal asks for is often not installed. */
  const char *characters = requested("LC_CTYPE");
  if (!setlocale(LC_CTYPE, "") && (strstr(characters, "UTF-8") || strstr(characters, "utf8")))
    setlocale(LC_CTYPE, "C.UTF-8");
  wanted_by_environment = environment_asks_for_korean();
  find_translations(program);
  bind_textdomain_codeset(PACKAGE, "UTF-8");
}

void Language_use(Language language) {
  bool korean = Language_has_utf8() && (language == LANGUAGE_KOREAN ||
                                        (language == LANGUAGE_AUTO && wanted_by_environment));
  setenv("LANGUAGE", korean ? "ko" : "en", 1);
  /* musl goes by the locale's name alone. GNU gettext heeds LANGUAGE under any installed locale
   * that is not named C or, since glibc 2.39, C.UTF-8. That may be the only one there is, so it is
   * asked for as C_KR.UTF-8: glibc drops a territory that it lacks, but keeps the name. */
  static const char *const candidates[] = {"ko_KR.UTF-8", "C_KR.UTF-8", "en_US.UTF-8", ""};
  setlocale(LC_MESSAGES, "C");
  for (int i = 0; korean && i < LENGTH(candidates); i++)
    if (setlocale(LC_MESSAGES, candidates[i]))
      break;
  /* This also empties gettext's cache. */
  textdomain(PACKAGE);
}
