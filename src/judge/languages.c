#include "judge/languages.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

/* javac refuses a byte order mark, and comments in any encoding but the one that it is told. */
static void make_utf8(Buffer *source) {
  Buffer clean = {0};
  for (size_t at = 0; at < source->length;) {
    uint32_t code;
    size_t length = (size_t)Utf8_decode(source->bytes + at, source->length - at, &code);
    if (code != 0xFEFF)
      Buffer_add(&clean, code == UTF8_INVALID ? "?" : source->bytes + at,
                 code == UTF8_INVALID ? 1 : length);
    at += length;
  }
  Buffer_free(source);
  *source = clean;
}

static bool is_in_name(char c) {
  return isalnum((uint8_t)c) || c == '_' || c == '$' || c == '.' || (uint8_t)c >= 0x80;
}

static const char *past(const char *text, const char *end) {
  const char *found = strstr(text, end);
  return found ? found + strlen(end) : text + strlen(text);
}

/* The next name or sign, with comments and quoted text left out; empty at the end. */
static Phrase next_token(const char **text) {
  const char *at = *text;
  while (isspace((uint8_t)*at) || (at[0] == '/' && (at[1] == '/' || at[1] == '*')))
    at = *at != '/' ? at + 1 : past(at + 2, at[1] == '/' ? "\n" : "*/");
  const char *end = at + (*at != '\0');
  if (*at == '"' || *at == '\'') {
    while (*end && *end != *at)
      end += end[0] == '\\' && end[1] ? 2 : 1;
    end += *end != '\0';
  }
  while (is_in_name(*at) && is_in_name(*end))
    end++;
  *text = end;
  return Format_phrase("%.*s", (int)(end - at), at);
}

static bool declares_type(const char *word) {
  static const char *const kinds[] = {"class", "interface", "enum", "record"};
  return Format_choice(word, kinds, LENGTH(kinds)) >= 0;
}

/* Java insists on a file named after its public class, and is run by the name of the class that
 * has main. A scan of the tokens finds both. */
static void adapt_java(Buffer *source, Phrase *file, Phrase *main) {
  make_utf8(source);
  Phrase package = {""};
  Phrase outer = {"Main"};
  Phrase last = {""};
  bool is_public = false;
  bool is_in_public = false;
  bool is_settled = false;
  *file = (Phrase){"Main.java"};
  *main = outer;
  const char *text = Buffer_text(source);
  int depth = 0;
  for (Phrase token; (token = next_token(&text)).text[0]; last = token) {
    depth += (token.text[0] == '{') - (token.text[0] == '}');
    is_public |= depth == 0 && strcmp(token.text, "public") == 0;
    if (depth == 0 && strcmp(last.text, "package") == 0)
      package = Format_phrase("%s.", token.text);
    if (depth == 0 && declares_type(last.text) && is_in_name(token.text[0])) {
      outer = token;
      if (is_public)
        *file = Format_phrase("%s.java", token.text);
      is_in_public = is_public;
      is_public = false;
    }
    if (depth == 1 && !is_settled && strcmp(last.text, "void") == 0 &&
        strcmp(token.text, "main") == 0) {
      *main = Format_phrase("%s%s", package.text, outer.text);
      /* A helper class may have a main of its own, for trying it out. */
      is_settled = is_in_public || strcmp(outer.text, "Main") == 0;
    }
  }
}

/* Baekjoon defined both names, and programs use them to leave their test code out. */
#define AS_THE_JUDGE "-O2", "-DONLINE_JUDGE", "-DBOJ", "-o", "program", "SOURCE", "-lm"

static const SourceLanguage LANGUAGES[] = {
    {"C", ".c ", {"cc", "-std=gnu11", AS_THE_JUDGE}, {"./program"}, {1, 0}, {1, 0}, NULL, NULL},
    {"C++",
     ".cpp .cc .cxx .c++ ",
     {"c++", "-std=gnu++17", AS_THE_JUDGE},
     {"./program"},
     {1, 0},
     {1, 0},
     "std::bad_alloc",
     NULL},
    {"Rust",
     ".rs ",
     {"rustc", "-O", "--edition=2021", "--crate-name=program", "-o", "program", "SOURCE"},
     {"./program"},
     {1, 0},
     {1, 0},
     "memory allocation of",
     NULL},
    {"Python",
     ".py ",
     {"python3", "-m", "py_compile", "SOURCE"},
     {"python3", "SOURCE"},
     {3, 4},
     {2, 32},
     "MemoryError",
     NULL},
    {"JavaScript",
     ".js .mjs .cjs ",
     {"node", "--check", "SOURCE"},
     {"node", "SOURCE"},
     {3, 4},
     {2, 160},
     "heap out of memory",
     NULL},
    {"Java",
     ".java ",
     {"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", ".",
      "SOURCE"},
     {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss128m", "HEAP", "-cp", "..", "MAIN"},
     {2, 2},
     {2, 192},
     "OutOfMemoryError",
     adapt_java},
};

const SourceLanguage *SourceLanguage_of(const char *path) {
  const char *dot = strrchr(path, '.');
  if (!dot || strchr(dot, ' '))
    return NULL;
  Phrase ending = Format_phrase("%s ", dot);
  for (char *c = ending.text; *c; c++)
    *c = (char)tolower((uint8_t)*c);
  for (int i = 0; i < LENGTH(LANGUAGES); i++)
    if (strstr(LANGUAGES[i].endings, ending.text))
      return &LANGUAGES[i];
  return NULL;
}
