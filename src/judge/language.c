#include "judge/language.h"

#include <ctype.h>
#include <string.h>

#include "judge/java.h"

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
     {"java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss128m", "HEAP", "-cp", ".", "MAIN"},
     {2, 2},
     {2, 192},
     "OutOfMemoryError",
     Java_adapt},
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
