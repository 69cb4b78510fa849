#include "judge/build.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/i18n.h"
#include "process/tools.h"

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

/* bubblewrap: no network, a read-only system, empty home and temporary folders, and only the
 * build's own folder kept when written to. */
static bool add_sandbox(Words *words, const Build *build, const char *const *recipe, Error *error) {
  static const char *const isolation[] = {"--unshare-all",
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
  add_words(words, isolation);
  for (int i = 0; i < LENGTH(hidden); i++) {
    /* bubblewrap cannot mount on a link, and on some systems /home is one. */
    FilePath real;
    if (realpath(hidden[i], real.text))
      add_words(words, (const char *const[]){"--tmpfs", real.text, NULL});
  }
  const char *own = build->folder.text;
  add_words(words, (const char *const[]){"--bind", own, own, NULL});
  if (build->is_command)
    add_named_files(words, recipe);
  else
    add_words(words, (const char *const[]){"--chdir", own, NULL});
  Words_add(words, "--");
  return true;
}

typedef struct {
  Build *build;
  Phrase main;
  const Progress *progress;
  Error *error;
} Compilation;

static bool expand_command(const Compilation *compilation, const char *const *recipe,
                           Words *words) {
  const Build *build = compilation->build;
  FilePath tool = Files_path("%s", recipe[0]);
  if ((build->is_sandboxed && !add_sandbox(words, build, recipe, compilation->error)) ||
      ((build->is_command || recipe[0][0] != '.') &&
       !Tools_find(recipe[0], build->is_sandboxed, &tool, compilation->error)))
    return false;
  Words_add(words, tool.text);
  for (recipe++; *recipe; recipe++)
    Words_add(words, build->is_command                ? *recipe
                     : strcmp(*recipe, "SOURCE") == 0 ? PHRASE("./%s", build->file.text)
                     : strcmp(*recipe, "MAIN") == 0   ? compilation->main.text
                     : strcmp(*recipe, "HEAP") == 0
                         ? PHRASE("-Xmx%dm", (int)max_i64((build->limits.memory >> 20) * 3 / 4, 8))
                         : *recipe);
  return true;
}

/* Gives what it said on both streams. */
static BuildResult run_tool(const Compilation *compilation, const char *const *recipe,
                            Buffer *said) {
  const Build *build = compilation->build;
  Words words = {0};
  RunResult outcome = {.ending = ENDED_UNRUN};
  if (expand_command(compilation, recipe, &words)) {
    Process_run(&(Invocation){words.words, build->environment.words, build->folder.text,
                              "/dev/null", true, FOR_BUILDING},
                compilation->progress, &outcome);
    Error_set(compilation->error, _("cannot run '%s': %s"), recipe[0], strerror(outcome.code));
  }
  Buffer_clear(said);
  if (outcome.ending != ENDED_WELL)
    Buffer_add_text(said, Buffer_text(&outcome.output));
  RunResult_free(&outcome);
  Words_free(&words);
  return outcome.ending == ENDED_WELL    ? BUILD_READY
         : outcome.ending == ENDED_UNRUN ? BUILD_FAILED
                                         : BUILD_DOES_NOT_COMPILE;
}

static bool sandbox_works(const Compilation *compilation, Buffer *said) {
  BuildResult result = run_tool(compilation, (const char *const[]){"true", NULL}, said);
  if (result == BUILD_DOES_NOT_COMPILE)
    Error_set(compilation->error, _("bubblewrap cannot make a sandbox here: %.*s"),
              (int)strcspn(Buffer_text(said), "\n"), Buffer_text(said));
  return result == BUILD_READY;
}

static bool write_file(const char *path, const Buffer *contents) {
  /* The program may have left anything under this name, a link included. */
  unlink(path);
  int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0700);
  bool written = file >= 0 && Files_write(file, contents);
  return file >= 0 && close(file) == 0 && written;
}

bool Build_give_file(const Build *build, const char *name, const Buffer *contents) {
  if (build->is_command || name[0] == '/' || strstr(name, ".."))
    return false;
  FilePath path = Files_path("%s/%s", build->folder.text, name);
  FilePath parent = Files_path("%.*s", (int)(Files_name(path.text) - path.text), path.text);
  bool is_nested = strchr(strncmp(name, "./", 2) == 0 ? name + 2 : name, '/') != NULL;
  char *real = is_nested && !Files_make_folders(parent.text) ? NULL : realpath(parent.text, NULL);
  bool is_inside =
      real && (strcmp(real, build->folder.text) == 0 || Tools_is_within(real, build->folder.text));
  free(real);
  return is_inside && write_file(path.text, contents);
}

static bool make_folder(Build *build, Error *error) {
  if (!Tools_make_folder("judge", &build->folder, error))
    return false;
  for (char **variable = environ; *variable; variable++)
    if (strncmp(*variable, "TMPDIR=", strlen("TMPDIR=")) != 0)
      Words_add(&build->environment, *variable);
  Words_add(&build->environment, Files_path("TMPDIR=%s", build->folder.text).text);
  return true;
}

static bool copy_in(Compilation *compilation, const char *path) {
  Build *build = compilation->build;
  if (!Files_read(path, LARGEST_FILE, &build->source))
    return Error_set(compilation->error, _("cannot open it: %s"), strerror(errno));
  if (!build->language && access(path, X_OK) != 0)
    return Error_set(
        compilation->error,
        _("this is neither an executable nor C, C++, Python, Java, JavaScript or Rust source"));
  build->own_name = Format_phrase("%s", Files_name(path));
  /* Its own name could be a module's, or have an ending that the compiler does not know. */
  const char *endings = build->language ? build->language->endings : "";
  bool keeps_ending = strstr(endings, PHRASE("%s ", strrchr(path, '.') ? strrchr(path, '.') : "?"));
  build->file = !build->language ? (Phrase){"program"}
                : keeps_ending   ? Format_phrase("main%s", strrchr(path, '.'))
                                 : Format_phrase("main%.*s", (int)strcspn(endings, " "), endings);
  if (build->language && build->language->adapt)
    build->language->adapt(&build->source, &build->file, &compilation->main);
  return Build_give_file(build, build->file.text, &build->source) ||
         Error_set(compilation->error, _("cannot make a folder in %s: %s"), build->folder.text,
                   strerror(errno));
}

static Limits limits_for(const UserProgram *program, const SourceLanguage *language, int seconds,
                         int megabytes) {
  if (language) {
    seconds = seconds * language->time[0] + language->time[1];
    megabytes = megabytes * language->memory[0] + language->memory[1];
  }
  Micros cpu = program->time_limit ? program->time_limit : seconds * SECOND;
  return (Limits){cpu, cpu * 3 / 2 + SECOND,
                  (int64_t)(program->megabytes ? program->megabytes : megabytes) << 20,
                  MOST_OUTPUT};
}

BuildResult Build_prepare(Build *build, const UserProgram *program, int seconds, int megabytes,
                          const Progress *progress, Buffer *complaints, Error *error) {
  static const char *const as_it_is[] = {"./program", NULL};
  const SourceLanguage *language = program->command ? NULL : SourceLanguage_of(program->path);
  *build = (Build){.language = language,
                   .is_command = program->command != NULL,
                   .is_sandboxed = program->sandboxed,
                   .limits = limits_for(program, language, seconds, megabytes)};
  Compilation compilation = {.build = build, .progress = progress, .error = error};
  if (!make_folder(build, error) ||
      (program->sandboxed && !sandbox_works(&compilation, complaints)) ||
      (!program->command && !copy_in(&compilation, program->path)))
    return BUILD_FAILED;
  BuildResult result = language ? run_tool(&compilation, language->build, complaints) : BUILD_READY;
  const char *const *recipe = program->command ? (const char *const *)program->command
                              : language       ? language->run
                                               : as_it_is;
  return result == BUILD_READY && !expand_command(&compilation, recipe, &build->arguments)
             ? BUILD_FAILED
             : result;
}

void Build_run(const Build *build, int slot, const Buffer *input, const Progress *progress,
               RunResult *outcome) {
  FilePath path = Files_path("%s/.input-%d", build->folder.text, slot);
  if (!write_file(path.text, input)) {
    *outcome = (RunResult){.ending = ENDED_UNRUN, .code = errno};
    return;
  }
  Process_run(&(Invocation){build->arguments.words, build->environment.words,
                            build->is_command ? NULL : build->folder.text, path.text, false,
                            build->limits},
              progress, outcome);
  /* bubblewrap passes a signal on as a shell does. */
  if (build->is_sandboxed && outcome->ending == ENDED_WITH_STATUS && outcome->code > 128 &&
      outcome->code < 128 + NSIG) {
    outcome->ending = ENDED_BY_SIGNAL;
    outcome->code -= 128;
  }
  const char *message = build->language ? build->language->out_of_memory : NULL;
  bool failed = outcome->ending == ENDED_WITH_STATUS || outcome->ending == ENDED_BY_SIGNAL;
  if (failed && message && strstr(Buffer_text(&outcome->errors), message))
    outcome->ending = ENDED_OVER_MEMORY;
}

void Build_restore_name(const Build *build, Buffer *messages) {
  if (!build->language)
    return;
  const char *file = build->file.text;
  const FilePath forms[] = {Files_path("%s/./%s", build->folder.text, file),
                            Files_path("%s/%s", build->folder.text, file), Files_path("./%s", file),
                            Files_path("%s", file)};
  Buffer restored = {0};
  for (size_t at = 0; at < messages->length;) {
    /* Only Java's stack has the bare name, in brackets. */
    int count = LENGTH(forms) - (at == 0 || messages->bytes[at - 1] != '(');
    size_t length = 0;
    for (int i = 0; i < count && length == 0; i++)
      if (strncmp(messages->bytes + at, forms[i].text, strlen(forms[i].text)) == 0)
        length = strlen(forms[i].text);
    if (length > 0)
      Buffer_add_text(&restored, build->own_name.text);
    else
      Buffer_add_char(&restored, messages->bytes[at]);
    at += length > 0 ? length : 1;
  }
  Buffer_free(messages);
  *messages = restored;
}

void Build_free(Build *build) {
  Tools_remove_folder(&build->folder);
  Buffer_free(&build->source);
  Words_free(&build->arguments);
  Words_free(&build->environment);
}
