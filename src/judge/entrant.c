#include "judge/entrant.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "judge/tools.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

enum { LARGEST_FILE = 256 << 20, MOST_OUTPUT = 1 << 20 };

static const Limits FOR_BUILDING = {60 * SECOND, 120 * SECOND, (int64_t)4 << 30, MOST_OUTPUT};

static void add_words(Words *words, const char *const *more) {
  for (; *more; more++)
    Words_add(words, *more);
}

/* A command starts in the present folder, of which a sandbox may hide all but the files it names.
 */
static void add_named_files(Words *words, const char *const *command) {
  FilePath real;
  for (; *command; command++)
    if (Files_is_regular(*command) && realpath(*command, real.text))
      add_words(words, (const char *const[]){"--ro-bind", real.text, real.text, NULL});
  if (realpath(".", real.text))
    add_words(words, (const char *const[]){"--dir", real.text, "--chdir", real.text, NULL});
}

static bool add_sandbox(Words *words, const Entrant *entrant, const char *const *recipe,
                        Error *error) {
  static const char *const walls[] = {"--unshare-all",
                                      "--die-with-parent",
                                      "--cap-drop",
                                      "ALL",
                                      "--ro-bind",
                                      "/",
                                      "/",
                                      "--dev",
                                      "/dev",
                                      "--proc",
                                      "/proc",
                                      NULL};
  const char *hidden[] = {"/home", "/root", "/run", "/tmp", "/var/tmp", Tools_home_folder()};
  FilePath tool;
  if (!Tools_find("bwrap", false, &tool, error))
    return false;
  Words_add(words, tool.text);
  add_words(words, walls);
  for (int i = 0; i < LENGTH(hidden); i++) {
    /* bubblewrap cannot mount on a link, and on some systems /home is one. */
    FilePath real;
    if (realpath(hidden[i], real.text))
      add_words(words, (const char *const[]){"--tmpfs", real.text, NULL});
  }
  const char *own = entrant->folder.text;
  add_words(words, (const char *const[]){"--bind", own, own, NULL});
  if (entrant->is_command)
    add_named_files(words, recipe);
  else
    add_words(words, (const char *const[]){"--chdir", own, NULL});
  Words_add(words, "--");
  return true;
}

typedef struct {
  Entrant *entrant;
  Phrase main;
  const Progress *progress;
  Error *error;
} Workshop;

static bool follow_recipe(const Workshop *workshop, const char *const *recipe, Words *words) {
  const Entrant *entrant = workshop->entrant;
  FilePath tool = Files_path("%s", recipe[0]);
  if ((entrant->is_sandboxed && !add_sandbox(words, entrant, recipe, workshop->error)) ||
      ((entrant->is_command || recipe[0][0] != '.') &&
       !Tools_find(recipe[0], entrant->is_sandboxed, &tool, workshop->error)))
    return false;
  Words_add(words, tool.text);
  for (recipe++; *recipe; recipe++)
    Words_add(words,
              entrant->is_command              ? *recipe
              : strcmp(*recipe, "SOURCE") == 0 ? PHRASE("./%s", entrant->file.text)
              : strcmp(*recipe, "MAIN") == 0   ? workshop->main.text
              : strcmp(*recipe, "HEAP") == 0
                  ? PHRASE("-Xmx%dm", (int)max_i64((entrant->limits.memory >> 20) * 3 / 4, 8))
                  : *recipe);
  return true;
}

/* Gives what it said on both streams. */
static Readiness run_tool(const Workshop *workshop, const char *const *recipe, Buffer *said) {
  const Entrant *entrant = workshop->entrant;
  Words words = {0};
  RunResult outcome = {.ending = ENDED_UNRUN};
  if (follow_recipe(workshop, recipe, &words)) {
    Process_run(&(Invocation){words.words, entrant->environment.words, entrant->folder.text,
                              "/dev/null", true, FOR_BUILDING},
                workshop->progress, &outcome);
    Error_set(workshop->error, _("cannot run '%s': %s"), recipe[0], strerror(outcome.code));
  }
  Buffer_clear(said);
  if (outcome.ending != ENDED_WELL)
    Buffer_add_text(said, Buffer_text(&outcome.output));
  RunResult_free(&outcome);
  Words_free(&words);
  return outcome.ending == ENDED_WELL    ? ENTRANT_READY
         : outcome.ending == ENDED_UNRUN ? ENTRANT_IN_TROUBLE
                                         : ENTRANT_DOES_NOT_COMPILE;
}

static bool sandbox_works(const Workshop *workshop, Buffer *said) {
  Readiness readiness = run_tool(workshop, (const char *const[]){"true", NULL}, said);
  if (readiness == ENTRANT_DOES_NOT_COMPILE)
    Error_set(workshop->error, _("bubblewrap cannot make a sandbox here: %.*s"),
              (int)strcspn(Buffer_text(said), "\n"), Buffer_text(said));
  return readiness == ENTRANT_READY;
}

static bool write_file(const char *path, const Buffer *contents) {
  /* The program may have left anything under this name, a link included. */
  unlink(path);
  int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700);
  bool written = file >= 0 && Files_write(file, contents);
  return file >= 0 && close(file) == 0 && written;
}

bool Entrant_give_file(const Entrant *entrant, const char *name, const Buffer *contents) {
  if (entrant->is_command || name[0] == '/' || strstr(name, ".."))
    return false;
  FilePath path = Files_path("%s/%s", entrant->folder.text, name);
  FilePath parent = Files_path("%.*s", (int)(Files_name(path.text) - path.text), path.text);
  bool is_nested = strchr(strncmp(name, "./", 2) == 0 ? name + 2 : name, '/') != NULL;
  char *real = is_nested && !Files_make_folders(parent.text) ? NULL : realpath(parent.text, NULL);
  bool is_inside = real && (strcmp(real, entrant->folder.text) == 0 ||
                            Tools_is_within(real, entrant->folder.text));
  free(real);
  return is_inside && write_file(path.text, contents);
}

static bool make_folder(Entrant *entrant, Error *error) {
  if (!Tools_make_folder("judge", &entrant->folder, error))
    return false;
  for (char **variable = environ; *variable; variable++)
    if (strncmp(*variable, "TMPDIR=", strlen("TMPDIR=")) != 0)
      Words_add(&entrant->environment, *variable);
  Words_add(&entrant->environment, Files_path("TMPDIR=%s", entrant->folder.text).text);
  return true;
}

static bool copy_in(Workshop *workshop, const char *path) {
  Entrant *entrant = workshop->entrant;
  if (!Files_read(path, LARGEST_FILE, &entrant->source))
    return Error_set(workshop->error, _("cannot open it: %s"), strerror(errno));
  if (!entrant->language && access(path, X_OK) != 0)
    return Error_set(
        workshop->error,
        _("this is neither an executable nor C, C++, Python, Java, JavaScript or Rust source"));
  entrant->own_name = Format_phrase("%s", Files_name(path));
  /* Its own name could be a module's, or have an ending that the compiler does not know. */
  const char *endings = entrant->language ? entrant->language->endings : "";
  bool keeps_ending = strstr(endings, PHRASE("%s ", strrchr(path, '.') ? strrchr(path, '.') : "?"));
  entrant->file = !entrant->language ? (Phrase){"program"}
                  : keeps_ending     ? Format_phrase("main%s", strrchr(path, '.'))
                                 : Format_phrase("main%.*s", (int)strcspn(endings, " "), endings);
  if (entrant->language && entrant->language->adapt)
    entrant->language->adapt(&entrant->source, &entrant->file, &workshop->main);
  return Entrant_give_file(entrant, entrant->file.text, &entrant->source) ||
         Error_set(workshop->error, _("cannot make a folder in %s: %s"), entrant->folder.text,
                   strerror(errno));
}

static Limits limits_for(const Entry *entry, const SourceLanguage *language, int seconds,
                         int megabytes) {
  if (language) {
    seconds = seconds * language->time[0] + language->time[1];
    megabytes = megabytes * language->memory[0] + language->memory[1];
  }
  Micros cpu = entry->time_limit ? entry->time_limit : seconds * SECOND;
  return (Limits){cpu, cpu * 3 / 2 + SECOND,
                  (int64_t)(entry->megabytes ? entry->megabytes : megabytes) << 20, MOST_OUTPUT};
}

Readiness Entrant_prepare(Entrant *entrant, const Entry *entry, int seconds, int megabytes,
                          const Progress *progress, Buffer *complaints, Error *error) {
  static const char *const as_it_is[] = {"./program", NULL};
  const SourceLanguage *language = entry->command ? NULL : SourceLanguage_of(entry->path);
  *entrant = (Entrant){.language = language,
                       .is_command = entry->command != NULL,
                       .is_sandboxed = entry->sandboxed,
                       .limits = limits_for(entry, language, seconds, megabytes)};
  Workshop workshop = {.entrant = entrant, .progress = progress, .error = error};
  if (!make_folder(entrant, error) || (entry->sandboxed && !sandbox_works(&workshop, complaints)) ||
      (!entry->command && !copy_in(&workshop, entry->path)))
    return ENTRANT_IN_TROUBLE;
  Readiness readiness = language ? run_tool(&workshop, language->build, complaints) : ENTRANT_READY;
  const char *const *recipe = entry->command ? (const char *const *)entry->command
                              : language     ? language->run
                                             : as_it_is;
  return readiness == ENTRANT_READY && !follow_recipe(&workshop, recipe, &entrant->arguments)
             ? ENTRANT_IN_TROUBLE
             : readiness;
}

void Entrant_run(const Entrant *entrant, int slot, const Buffer *input, const Progress *progress,
                 RunResult *outcome) {
  FilePath path = Files_path("%s/.input-%d", entrant->folder.text, slot);
  if (!write_file(path.text, input)) {
    *outcome = (RunResult){.ending = ENDED_UNRUN, .code = errno};
    return;
  }
  Process_run(&(Invocation){entrant->arguments.words, entrant->environment.words,
                            entrant->is_command ? NULL : entrant->folder.text, path.text, false,
                            entrant->limits},
              progress, outcome);
  /* bubblewrap passes a signal on as a shell does. */
  if (entrant->is_sandboxed && outcome->ending == ENDED_WITH_STATUS && outcome->code > 128 &&
      outcome->code < 128 + NSIG) {
    outcome->ending = ENDED_BY_SIGNAL;
    outcome->code -= 128;
  }
  const char *last_words = entrant->language ? entrant->language->out_of_memory : NULL;
  bool failed = outcome->ending == ENDED_WITH_STATUS || outcome->ending == ENDED_BY_SIGNAL;
  if (failed && last_words && strstr(Buffer_text(&outcome->errors), last_words))
    outcome->ending = ENDED_OVER_MEMORY;
}

void Entrant_restore_name(const Entrant *entrant, Buffer *messages) {
  if (!entrant->language)
    return;
  const char *file = entrant->file.text;
  const FilePath forms[] = {Files_path("%s/./%s", entrant->folder.text, file),
                            Files_path("%s/%s", entrant->folder.text, file),
                            Files_path("./%s", file), Files_path("%s", file)};
  Buffer restored = {0};
  for (size_t at = 0; at < messages->length;) {
    /* Only Java's stack has the bare name, in brackets. */
    int count = LENGTH(forms) - (at == 0 || messages->bytes[at - 1] != '(');
    size_t length = 0;
    for (int i = 0; i < count && length == 0; i++)
      if (strncmp(messages->bytes + at, forms[i].text, strlen(forms[i].text)) == 0)
        length = strlen(forms[i].text);
    if (length > 0)
      Buffer_add_text(&restored, entrant->own_name.text);
    else
      Buffer_add_char(&restored, messages->bytes[at]);
    at += length > 0 ? length : 1;
  }
  Buffer_free(messages);
  *messages = restored;
}

void Entrant_free(Entrant *entrant) {
  Tools_remove_folder(&entrant->folder);
  Buffer_free(&entrant->source);
  Words_free(&entrant->arguments);
  Words_free(&entrant->environment);
}
