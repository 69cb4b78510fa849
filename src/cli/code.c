/* Prints one of the complete programs. */
#include "cli/commands.h"
#include "store/files.h"

Status Command_code(const Options *options) {
  Error error;
  SampleLanguage language = options->language == SAMPLE_NONE ? SAMPLE_PYTHON : options->language;
  Sample sample = {0};
  if (!Sample_load(&sample, Files_path("%s/" PACKAGE, options->shared_folder).text, options->kind,
                   language, &error))
    return Output_trouble(&error, PACKAGE);
  Buffer text = {0};
  for (int i = 0; i < sample.count; i++)
    Buffer_printf(&text, "%s\n", sample.lines[i].code);
  Output_flush(&text);
  Buffer_free(&text);
  Sample_free(&sample);
  return STATUS_ANSWERED;
}
