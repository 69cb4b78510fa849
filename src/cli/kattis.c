#include "cli/kattis.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/rng.h"
#include "content/embedded.h"
#include "content/example_code.h"

typedef struct {
  const char *folder;
  Buffer text; /* of the next file */
  FilePath path;
  int trouble; /* an errno, at `path` */
} Package;

/* Writes the text so far as a file, unless an earlier one has failed. */
static void save(Package *package, const char *subfolder, const char *name) {
  if (!package->trouble) {
    package->path = Files_path("%s/%s/%s", package->folder, subfolder, name);
    if (!Files_make_folders(Files_path("%s/%s", package->folder, subfolder).text) ||
        !Files_save(package->path.text, &package->text))
      package->trouble = errno;
  }
  Buffer_clear(&package->text);
}

static void save_text(Package *package, const char *subfolder, const char *name, const char *text) {
  Buffer_add_text(&package->text, text);
  save(package, subfolder, name);
}

static void save_description(Package *package, const Problem *problem, uint64_t seed) {
  Phrase name = Format_phrase("%c%s", problem->title[0] - 'a' + 'A', problem->title + 1);
  /* The same problem and cases always get the same identity, laid out as a version 8 UUID. */
  Rng rng = {Rng_mix(seed) ^ (uint64_t)strtol(problem->number, NULL, 10)};
  unsigned parts[8];
  for (int i = 0; i < LENGTH(parts); i++)
    parts[i] = (unsigned)Rng_between(&rng, 0, 0xFFFF);
  Buffer_printf(&package->text,
                "name: %s\nuuid: %04x%04x-%04x-8%03x-8%03x-%04x%04x%04x\n"
                "source: Baekjoon Online Judge, problem %s\n"
                "validation: custom\nlimits:\n  memory: %d\n",
                name.text, parts[0], parts[1], parts[2], parts[3] >> 4, parts[4] >> 4, parts[5],
                parts[6], parts[7], problem->number, problem->megabytes);
  save(package, ".", "problem.yaml");
  Buffer_printf(&package->text,
                "\\problemname{%s}\n\n%s\n\n\\section*{Input}\n\n%s\n\n\\section*{Output}\n\n%s\n",
                name.text, problem->task, problem->input, problem->output);
  save(package, "problem_statement", "problem.en.tex");
}

static void save_cases(Package *package, const Problem *problem, uint64_t seed) {
  save_text(package, "data/sample", "1.in", problem->sample_input);
  save_text(package, "data/sample", "1.ans", problem->sample_output);
  CaseList list = problem->make_cases(seed);
  for (int i = 0; i < list.count; i++) {
    const Case *own = Problem_case(problem, list, i);
    /* The verifier warns of an input that comes twice. */
    bool is_repeat = strcmp(Buffer_text(&own->input), problem->sample_input) == 0;
    for (int earlier = 0; earlier < i && !is_repeat; earlier++)
      is_repeat = strcmp(Buffer_text(&own->input),
                         Buffer_text(&Problem_case(problem, list, earlier)->input)) == 0;
    if (is_repeat)
      continue;
    save_text(package, "data/secret", PHRASE("%03d.in", i + 1), Buffer_text(&own->input));
    save_text(package, "data/secret", PHRASE("%03d.ans", i + 1), Buffer_text(&own->expected));
  }
  Problem_free_cases(problem, list);
}

static void save_programs(Package *package, const Problem *problem) {
  static const char place[] = "@PROBLEM@";
  const char *validator = Embedded_text("kattis/check_input.py");
  const char *number = strstr(validator, place);
  Buffer_printf(&package->text, "%.*s%s%s", (int)(number - validator), validator, problem->number,
                number + strlen(place));
  save(package, "input_validators", "check_input.py");
  save_text(package, "output_validators", "check_output.py",
            Embedded_text("kattis/check_output.py"));
  /* The example code is for each puzzle's first problem. */
  ExampleCode example = {0};
  if (problem == Problem_find(problem->puzzle, NULL))
    ExampleCode_load(&example, problem->puzzle, CODE_IN_CPP);
  else
    Buffer_add_text(&package->text, Embedded_text("kattis/count_moves.cpp"));
  for (int i = 0; i < example.count; i++)
    Buffer_printf(&package->text, "%s\n", example.lines[i].code);
  ExampleCode_free(&example);
  save(package, "submissions/accepted", "search.cpp");
}

static bool holds_files(const char *folder) {
  DIR *entries = opendir(folder);
  bool holds = false;
  for (const struct dirent *entry; entries && !holds && (entry = readdir(entries));)
    holds = entry->d_name[0] != '.';
  if (entries)
    closedir(entries);
  return holds;
}

static bool has_package_name(const char *folder) {
  size_t end = strlen(folder);
  while (end > 0 && folder[end - 1] == '/')
    end--;
  size_t start = end;
  while (start > 0 &&
         (is_digit(folder[start - 1]) || (folder[start - 1] >= 'a' && folder[start - 1] <= 'z')))
    start--;
  return start < end && (start == 0 || folder[start - 1] == '/');
}

Status Kattis_export(const Problem *problem, uint64_t seed, const char *folder) {
  Error error;
  if (!has_package_name(folder) || holds_files(folder)) {
    Error_set(&error, "%s",
              !has_package_name(folder)
                  ? _("a package's folder must be named with small letters a to z and digits only")
                  : _("this folder is not empty; a package needs a new one"));
    return Output_trouble(&error, folder);
  }
  Package package = {.folder = folder};
  save_description(&package, problem, seed);
  save_cases(&package, problem, seed);
  save_programs(&package, problem);
  Buffer_free(&package.text);
  if (!package.trouble)
    return STATUS_ANSWERED;
  Error_set(&error, _("cannot write it: %s"), strerror(package.trouble));
  return Output_trouble(&error, package.path.text);
}
