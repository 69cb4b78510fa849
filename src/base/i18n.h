/* Translation: marks for text that people read, and the choice of language. Text meant for scripts
 * is never marked. This is a seam: a port without gettext replaces i18n.c alone. */
#ifndef TILESCOPE_BASE_I18N_H
#define TILESCOPE_BASE_I18N_H

#include <stdbool.h>

#define _(text) Language_translate(text)
#define P_(one, many, count) Language_translate_plural(one, many, (unsigned long)(count))
/* For tables: marks the text now, and `_` translates it where it is shown. */
#define N_(text) text

/* Lets the compiler check a translated format against its arguments. */
#ifdef __GNUC__
#define TRANSLATES(argument) __attribute__((format_arg(argument)))
#else
#define TRANSLATES(argument)
#endif

/* Both give back the English if there is no translation, or no language has been chosen. */
const char *Language_translate(const char *text) TRANSLATES(1);
const char *Language_translate_plural(const char *one, const char *many, unsigned long count)
    TRANSLATES(1) TRANSLATES(2);

typedef enum { LANGUAGE_AUTO, LANGUAGE_ENGLISH, LANGUAGE_KOREAN } Language;

/* Ask before Language_init. If not, a command that draws nothing can do without the locale. */
bool Language_needs_translation(Language language);

/* Call once, before the functions below. `program` is argv[0]. */
void Language_init(const char *program);

/* LANGUAGE_AUTO follows the environment. Without UTF-8 the language is always English. */
void Language_use(Language language);
bool Language_has_utf8(void);

#endif
