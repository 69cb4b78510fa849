#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "store/files.h"

static int write_failure;

bool Output_flush(Buffer *text) {
  if (!write_failure && !Files_write(STDOUT_FILENO, text))
    write_failure = errno;
  Buffer_clear(text);
  return !write_failure;
}

bool Output_flush_if_large(Buffer *text) {
  return text->length < 1 << 16 ? !write_failure : Output_flush(text);
}

Status Output_finish(Status status) {
  if (!write_failure)
    return status;
  Error error;
  Error_set(&error, _("cannot write to standard output: %s"), strerror(write_failure));
  return Output_trouble(&error, PACKAGE);
}

Status Output_trouble(const Error *error, const char *name) {
  fprintf(stderr, "%s\n", Error_describe(error, name).text);
  return STATUS_TROUBLE;
}

void Output_notes(const Notes *notes, const char *name) {
  for (int i = 0; i < notes->count; i++)
    Output_trouble(&notes->items[i], name);
}
