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
#include "base/memory.h"
#include "judge/machine_speed.h"
#include "judge/source_text.h"
#include "process/tools.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

enum { LARGEST_FILE = 256 << 20, MOST_OUTPUT = 1 << 20 };

static const Limits FOR_BUILDING = {
    .cpu = 60 * SECOND, .wall = 120 * SECOND, .memory = (int64_t)4 << 30, .output = MOST_OUTPUT};

static void add_words(Words *words, const char *const *more) {
  for (; more && *more; more++)
    Words_add(words, *more);
}

static void set_variable(Words *environment, const char *setting) {
  Words kept = {0};
  for (int i = 0; i < environment->count; i++)
    if (strncmp(environment->words[i], setting, strcspn(setting, "=") + 1) != 0)
      Words_add(&kept, environment->words[i]);
  Words_add(&kept, setting);
  Words_free(environment);
  *environment = kept;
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

/* bubblewrap: no network, a read-only system, empty home and temporary folders, and only
 * `folder` kept when written to. */
static void add_sandbox(Words *words, const Build *build, const char *folder,
                        const char *const *command) {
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
  Words_add(words, build->sandbox.text);
  add_words(words, isolation);
  for (int i = 0; i < LENGTH(hidden); i++) {
    /* bubblewrap cannot mount on a link, and on some systems /home is one. */
    FilePath real;
    if (realpath(hidden[i], real.text))
      add_words(words, (const char *const[]){"--tmpfs", real.text, NULL});
  }
  const char *own = build->folder.text;
  add_words(words, (const char *const[]){"--ro-bind", own, own, "--bind", folder, folder, NULL});
  if (build->is_command)
    add_named_files(words, command);
  else
    add_words(words, (const char *const[]){"--chdir", folder, NULL});
  Words_add(words, "--");
}

/* Runs a command of this build in `folder`, within its sandbox if it has one. */
static void contain(const Build *build, const char *folder, Invocation invocation,
                    const Progress *progress, RunResult *outcome) {
  Words words = {0};
  Words environment = {0};
  if (build->sandbox.text[0])
    add_sandbox(&words, build, folder, (const char *const *)invocation.arguments);
  add_words(&words, (const char *const *)invocation.arguments);
  add_words(&environment, (const char *const *)build->environment.words);
  set_variable(&environment, Files_path("TMPDIR=%s", folder).text);
  invocation.arguments = words.words;
  invocation.environment = environment.words;
  invocation.folder = build->is_command ? NULL : folder;
  Process_run(&invocation, progress, outcome);
  Words_free(&words);
  Words_free(&environment);
  /* bubblewrap passes a signal on as a shell does. */
  if (build->sandbox.text[0] && outcome->ending == ENDED_WITH_STATUS && outcome->code > 128 &&
      outcome->code < 128 + NSIG) {
    outcome->ending = ENDED_BY_SIGNAL;
    outcome->code -= 128;
  }
}

typedef struct {
  Build *build;
  const Progress *progress;
  Error *error;
} Compilation;

/* A compiler is given short names, which it repeats in its messages and in what it builds. */
static FilePath fill_in(const Build *build, const char *word, bool is_for_run) {
  const char *folder = is_for_run ? build->folder.text : ".";
  return build->is_command             ? Files_path("%s", word)
         : strcmp(word, "SOURCE") == 0 ? Files_path("%s/%s", folder, build->file.text)
         : strncmp(word, "./", 2) == 0 ? Files_path("%s%s", folder, word + 1)
         : strcmp(word, "MAIN") == 0   ? Files_path("%s", build->main.text)
         : strcmp(word, "HEAP") == 0
             ? Files_path("-Xmx%dm", (int)max_i64((build->limits.memory >> 20) * 3 / 4, 8))
             : Files_path("%s", word);
}

static bool expand_command(const Compilation *compilation, const char *const *recipe,
                           bool is_for_run, Words *words) {
  const Build *build = compilation->build;
  FilePath tool = fill_in(build, recipe[0], is_for_run);
  if (build->interpreter.text[0] && strcmp(recipe[0], build->language->locate[0]) == 0)
    tool = build->interpreter;
  else if ((build->is_command || recipe[0][0] != '.') &&
           !Tools_find(recipe[0], build->sandbox.text[0], &tool, compilation->error))
    return false;
  Words_add(words, tool.text);
  for (recipe++; *recipe; recipe++)
    Words_add(words, build->is_command ? *recipe : fill_in(build, *recipe, is_for_run).text);
  return true;
}

/* Gives what it said on both streams. */
static BuildResult ask_tool(const Compilation *compilation, const char *const *recipe,
                            Buffer *said) {
  const Build *build = compilation->build;
  Words words = {0};
  RunResult outcome = {.ending = ENDED_UNRUN};
  if (expand_command(compilation, recipe, false, &words)) {
    contain(build, build->folder.text,
            (Invocation){.arguments = words.words,
                         .input = "/dev/null",
                         .joins_streams = true,
                         .limits = FOR_BUILDING},
            compilation->progress, &outcome);
    Error_set(compilation->error, _("cannot run '%s': %s"), recipe[0], strerror(outcome.code));
  }
  Buffer_clear(said);
  Buffer_add_text(said, Buffer_text(&outcome.output));
  RunResult_free(&outcome);
  Words_free(&words);
  return outcome.ending == ENDED_WELL    ? BUILD_READY
         : outcome.ending == ENDED_UNRUN ? BUILD_FAILED
                                         : BUILD_DOES_NOT_COMPILE;
}

/* What it said is kept only if it failed. */
static BuildResult run_tool(const Compilation *compilation, const char *const *recipe,
                            Buffer *complaints) {
  BuildResult result = ask_tool(compilation, recipe, complaints);
  if (result == BUILD_READY)
    Buffer_clear(complaints);
  return result;
}

static bool sandbox_works(const Compilation *compilation, Buffer *said) {
  if (!Tools_find("bwrap", false, &compilation->build->sandbox, compilation->error))
    return false;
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
  if (build->is_command || !build->given || name[0] == '/' || strstr(name, ".."))
    return false;
  build->given->name = Format_phrase("%s", name);
  Buffer_clear(&build->given->contents);
  Buffer_add(&build->given->contents, Buffer_text(contents), contents->length);
  return true;
}

static bool put_file(const FilePath *folder, const char *name, const Buffer *contents) {
  FilePath path = Files_path("%s/%s", folder->text, name);
  FilePath parent = Files_path("%.*s", (int)(Files_name(path.text) - path.text), path.text);
  return (!strchr(name, '/') || Files_make_folders(parent.text)) && write_file(path.text, contents);
}

static bool add_file(const Compilation *compilation, const char *name, const Buffer *contents) {
  const FilePath *folder = &compilation->build->folder;
  return put_file(folder, name, contents) ||
         Error_set(compilation->error, _("cannot make a folder in %s: %s"), folder->text,
                   strerror(errno));
}

static bool make_folder(Build *build, char *const *environment, Error *error) {
  build->given = Memory_new(1, sizeof *build->given);
  add_words(&build->environment, (const char *const *)environment);
  return Tools_make_folder("judge", &build->folder, error);
}

static bool copy_in(const Compilation *compilation, const char *path) {
  Build *build = compilation->build;
  if (!(build->language ? SourceText_read : Files_read)(path, LARGEST_FILE, &build->source))
    return Error_set(compilation->error, _("cannot open it: %s"), strerror(errno));
  if (!build->language && access(path, X_OK) != 0)
    return Error_set(compilation->error, _("this is neither an executable nor C, C++, Python, "
                                           "Java, Kotlin, JavaScript or Rust source"));
  build->own_name = Format_phrase("%s", Files_name(path));
  /* Its own name could be a module's, or have an ending that the compiler does not know. */
  const char *endings = build->language ? build->language->endings : "";
  bool keeps_ending = strstr(endings, PHRASE("%s ", strrchr(path, '.') ? strrchr(path, '.') : "?"));
  build->file = !build->language ? (Phrase){"program"}
                : keeps_ending   ? Format_phrase("main%s", strrchr(path, '.'))
                                 : Format_phrase("main%.*s", (int)strcspn(endings, " "), endings);
  if (build->language && build->language->adapt)
    build->language->adapt(&build->source, &build->file, &build->main);
  if (build->language && build->language->setting)
    set_variable(&build->environment, build->language->setting);
  return add_file(compilation, build->file.text, &build->source);
}

/* Where this fails, the interpreter goes by its name, and compiling will say what is wrong. */
static void locate_interpreter(const Compilation *compilation, const char *const *recipe) {
  Buffer said = {0};
  if (ask_tool(compilation, recipe, &said) == BUILD_READY) {
    FilePath path = Files_path("%.*s", (int)strcspn(Buffer_text(&said), "\n"), Buffer_text(&said));
    if (path.text[0] == '/' && Files_is_regular(path.text))
      compilation->build->interpreter = path;
  }
  Buffer_free(&said);
}

static BuildResult compile(const Compilation *compilation, Buffer *complaints) {
  Build *build = compilation->build;
  const SourceLanguage *later = build->language->later;
  BuildResult result = run_tool(compilation, build->language->build, complaints);
  if (result != BUILD_DOES_NOT_COMPILE || !later)
    return result;
  Buffer said = {0};
  build->language = later;
  result = run_tool(compilation, later->build, &said);
  /* A compiler that is too old speaks only of its flags, and then both are worth reading. */
  if (result == BUILD_READY || strstr(Buffer_text(&said), build->file.text))
    Buffer_clear(complaints);
  Buffer_add_text(complaints, Buffer_text(&said));
  Buffer_free(&said);
  return result;
}

static Limits limits_for(const UserProgram *program, const SourceLanguage *language, int seconds,
                         int megabytes) {
  if (language) {
    seconds = seconds * language->time[0] + language->time[1];
    megabytes = megabytes * language->memory[0] + language->memory[1];
  }
  Micros cpu =
      program->time_limit ? program->time_limit : seconds * SECOND * MachineSpeed_allowance() / 100;
  return (Limits){.cpu = cpu,
                  .wall = cpu * 3 / 2 + SECOND,
                  .memory = (int64_t)(program->megabytes ? program->megabytes : megabytes) << 20,
                  .output = MOST_OUTPUT};
}

BuildResult Build_prepare(Build *build, const UserProgram *program, int seconds, int megabytes,
                          const Progress *progress, Buffer *complaints, Error *error) {
  static const char *const as_it_is[] = {"./program", NULL};
  const SourceLanguage *language = program->command ? NULL : SourceLanguage_of(program->path);
  if (program->uses_pypy && language && strcmp(language->name, PYPY.name) == 0)
    language = &PYPY;
  *build = (Build){.language = language,
                   .is_command = program->command != NULL,
                   .limits = limits_for(program, language, seconds, megabytes)};
  Compilation compilation = {.build = build, .progress = progress, .error = error};
  if (!make_folder(build, environ, error) ||
      (program->sandboxed && !sandbox_works(&compilation, complaints)) ||
      (!program->command && !copy_in(&compilation, program->path)))
    return BUILD_FAILED;
  if (language && language->locate[0])
    locate_interpreter(&compilation, language->locate);
  if (program->is_only_copied)
    return BUILD_READY;
  BuildResult result = language ? compile(&compilation, complaints) : BUILD_READY;
  const char *const *recipe = program->command ? (const char *const *)program->command
                              : language       ? language->run
                                               : as_it_is;
  return result == BUILD_READY && !expand_command(&compilation, recipe, true, &build->arguments)
             ? BUILD_FAILED
             : result;
}

static BuildResult compile_again(const Compilation *compilation, const BuildChanges *changes,
                                 Buffer *complaints) {
  BuildResult result = BUILD_READY;
  if (changes->steps) {
    for (int i = 0; changes->steps[i] && result == BUILD_READY; i++)
      result = run_tool(compilation, changes->steps[i], complaints);
    return result;
  }
  Words recipe = {0};
  add_words(&recipe, compilation->build->language->build);
  add_words(&recipe, changes->flags);
  result = run_tool(compilation, (const char *const *)recipe.words, complaints);
  Words_free(&recipe);
  return result;
}

BuildResult Build_again(Build *build, const Build *original, const BuildChanges *changes,
                        const Progress *progress, Buffer *complaints, Error *error) {
  *build = (Build){.file = original->file,
                   .own_name = original->own_name,
                   .main = original->main,
                   .language = original->language,
                   .interpreter = original->interpreter,
                   .sandbox = original->sandbox,
                   .limits = original->limits};
  Buffer_add(&build->source, Buffer_text(&original->source), original->source.length);
  const Compilation compilation = {.build = build, .progress = progress, .error = error};
  bool is_written = make_folder(build, original->environment.words, error) &&
                    add_file(&compilation, build->file.text, &build->source);
  for (int i = 0; i < changes->file_count && is_written; i++) {
    Buffer contents = {0};
    Buffer_add(&contents, changes->files[i].bytes, changes->files[i].length);
    is_written = add_file(&compilation, changes->files[i].name, &contents);
    Buffer_free(&contents);
  }
  for (const char *const *setting = changes->environment; setting && *setting; setting++)
    set_variable(&build->environment, *setting);
  BuildResult result = is_written ? compile_again(&compilation, changes, complaints) : BUILD_FAILED;
  const char *const *run = changes->run ? changes->run : build->language->run;
  Words recipe = {0};
  Words_add(&recipe, run[0]);
  add_words(&recipe, changes->run_flags);
  add_words(&recipe, run + 1);
  if (result == BUILD_READY &&
      !expand_command(&compilation, (const char *const *)recipe.words, true, &build->arguments))
    result = BUILD_FAILED;
  Words_free(&recipe);
  return result;
}

void Build_run_keeping(const Build *build, const Buffer *input, const Progress *progress,
                       RunResult *outcome, FilePath *scratch) {
  *scratch = Files_path("%s/run-XXXXXX", build->folder.text);
  bool is_made = mkdtemp(scratch->text);
  FilePath path = Files_path("%s.input", scratch->text);
  const GivenFile *given = build->given;
  if (!is_made || !write_file(path.text, input)) {
    *outcome = (RunResult){.ending = ENDED_UNRUN, .code = errno};
    *scratch = (FilePath){""};
    return;
  }
  if (given->name.text[0])
    put_file(scratch, given->name.text, &given->contents);
  contain(build, scratch->text,
          (Invocation){
              .arguments = build->arguments.words, .input = path.text, .limits = build->limits},
          progress, outcome);
  unlink(path.text);
  const char *message = build->language ? build->language->out_of_memory : NULL;
  bool failed = outcome->ending == ENDED_WITH_STATUS || outcome->ending == ENDED_BY_SIGNAL;
  if (failed && message && strstr(Buffer_text(&outcome->errors), message))
    outcome->ending = ENDED_OVER_MEMORY;
}

void Build_run(const Build *build, const Buffer *input, const Progress *progress,
               RunResult *outcome) {
  FilePath scratch;
  Build_run_keeping(build, input, progress, outcome, &scratch);
  if (rmdir(scratch.text) != 0)
    Tools_remove_folder(&scratch);
}

void Build_run_through(const Build *build, const ExtraFile *starter, Limits limits,
                       const Buffer *input, const Progress *progress, RunResult *outcome) {
  GivenFile given = {.name = Format_phrase("%s", starter->name)};
  Buffer_add(&given.contents, starter->bytes, starter->length);
  Build changed = *build;
  changed.given = &given;
  changed.limits = limits;
  changed.arguments = (Words){0};
  for (int i = 0; i < build->arguments.count; i++) {
    if (i == build->arguments.count - 1)
      Words_add(&changed.arguments, starter->name);
    Words_add(&changed.arguments, build->arguments.words[i]);
  }
  Build_run(&changed, input, progress, outcome);
  Words_free(&changed.arguments);
  Buffer_free(&given.contents);
}

FILE *Build_open_left_file(const FilePath *scratch, const char *name) {
  int file = open(Files_path("%s/%s", scratch->text, name).text,
                  O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  struct stat status;
  FILE *stream =
      file >= 0 && fstat(file, &status) == 0 && S_ISREG(status.st_mode) ? fdopen(file, "rb") : NULL;
  if (!stream && file >= 0)
    close(file);
  return stream;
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
  if (build->given)
    Buffer_free(&build->given->contents);
  free(build->given);
  Buffer_free(&build->source);
  Words_free(&build->arguments);
  Words_free(&build->environment);
}
