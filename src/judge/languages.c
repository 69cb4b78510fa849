#include "judge/languages.h"

#include <ctype.h>
#include <string.h>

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
  static const char *const kinds[] = {"class", "interface", "enum", "record", "object"};
  return Format_choice(word, kinds, LENGTH(kinds)) >= 0;
}

/* Java insists on a file named after its public class, and is run by the name of the class that
 * has main. A scan of the tokens finds both. */
static void adapt_java(const Buffer *source, Phrase *file, Phrase *main) {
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

/* A main outside any class goes into one that is named after the file. */
static void adapt_kotlin(const Buffer *source, Phrase *file, Phrase *main) {
  Phrase package = {""};
  Phrase outer = {"MainKt"};
  Phrase owner = outer;
  Phrase last = {""};
  const char *text = Buffer_text(source);
  int depth = 0;
  for (Phrase token; (token = next_token(&text)).text[0]; last = token) {
    depth += (token.text[0] == '{') - (token.text[0] == '}');
    if (depth == 0 && strcmp(last.text, "package") == 0)
      package = Format_phrase("%s.", token.text);
    if (depth == 0 && declares_type(last.text))
      outer = token;
    if (strcmp(last.text, "fun") == 0 && strcmp(token.text, "main") == 0) {
      owner = depth == 0 ? (Phrase){"MainKt"} : outer;
      if (depth == 0)
        break;
    }
  }
  *file = (Phrase){"main.kt"};
  *main = Format_phrase("%s%s", package.text, owner.text);
}

/* Baekjoon defined both names, and programs use them to leave their test code out. */
#define AS_THE_JUDGE "-O2", "-DONLINE_JUDGE", "-DBOJ", "-o", "program", "SOURCE", "-lm"

#define NATIVE .run = {"./program"}, .time = {1, 0}, .memory = {1, 0}
#define SANITIZED .has_sanitizers = true, .sampler = "sampler.c"
#define CPLUSPLUS(standard)                                                                        \
  .name = "C++", .endings = ".cpp .cc .cxx .c++ ", .build = {"c++", standard, AS_THE_JUDGE},       \
  .out_of_memory = "std::bad_alloc", NATIVE, SANITIZED
#define PYTHON(tool)                                                                               \
  .name = "Python", .endings = ".py ", .build = {tool, "-m", "py_compile", "SOURCE"},              \
  .locate = {tool, "-c", "import sys; print(sys.executable)"}, .run = {tool, "SOURCE"},            \
  .time = {3, 4}, .out_of_memory = "MemoryError", .stack_ends_innermost = true,                    \
  .sampler = "sampler.py"
/* A short stack fits the end of standard error that is kept. Without a locale, the names of files,
 * and so of classes, could only be ASCII. */
#define JVM(classes)                                                                               \
  .run = {"java",                                                                                  \
          "-XX:-UsePerfData",                                                                      \
          "-XX:+UseSerialGC",                                                                      \
          "-XX:MaxJavaStackTraceDepth=32",                                                         \
          "-Xss128m",                                                                              \
          "HEAP",                                                                                  \
          "-cp",                                                                                   \
          classes,                                                                                 \
          "MAIN"},                                                                                 \
  .time = {2, 2}, .memory = {2, 192}, .out_of_memory = "OutOfMemoryError",                         \
  .setting = "LC_ALL=C.UTF-8", .sampler = "Sampler.java"

/* Not first, since it takes names that older programs use, such as `numbers` and `span`. */
static const SourceLanguage CPLUSPLUS_20 = {CPLUSPLUS("-std=gnu++20")};

const SourceLanguage PYPY = {PYTHON("pypy3"), .memory = {2, 192}};

static const SourceLanguage LANGUAGES[] = {
    {.name = "C", .endings = ".c ", .build = {"cc", "-std=gnu11", AS_THE_JUDGE}, NATIVE, SANITIZED},
    {CPLUSPLUS("-std=gnu++17"), .later = &CPLUSPLUS_20},
    {.name = "Rust",
     .endings = ".rs ",
     .build = {"rustc", "-O", "--edition=2021", "--crate-name=program", "-o", "program", "SOURCE"},
     .out_of_memory = "memory allocation of",
     .setting = "RUST_BACKTRACE=0", /* printing one takes more memory than 1525 allows */
     NATIVE},
    {PYTHON("python3"), .memory = {2, 32}},
    {.name = "JavaScript",
     .endings = ".js .mjs .cjs ",
     .build = {"node", "--check", "SOURCE"},
     .run = {"node", "SOURCE"},
     .time = {3, 4},
     .memory = {2, 160},
     .out_of_memory = "heap out of memory"},
    {.name = "Java",
     .endings = ".java ",
     .build = {"javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
               "-d", ".", "SOURCE"},
     .adapt = adapt_java,
     JVM("..")},
    {.name = "Kotlin",
     .endings = ".kt ",
     .build = {"kotlinc", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Xmx1g", "-nowarn",
               "-include-runtime", "-d", "program.jar", "SOURCE"},
     .adapt = adapt_kotlin,
     JVM("./program.jar")},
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
