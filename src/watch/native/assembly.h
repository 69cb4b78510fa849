/* Putting hooks into a program's x86-64 assembly, as GCC or Clang writes it without optimising. */
#ifndef TILESCOPE_WATCH_NATIVE_ASSEMBLY_H
#define TILESCOPE_WATCH_NATIVE_ASSEMBLY_H

#include "base/buffer.h"

/* Appends the assembly with its hooks, and the table of their sites (data/tracers/native/sites.h).
 * `file` is the name of the user's source. If `follows_values`, every instruction that moves or
 * changes a number is hooked, in libraries' templates too; or else only the user's own calls,
 * stores and loads of elements. */
void Assembly_add_hooks(const char *assembly, const char *file, bool follows_values,
                        Buffer *hooked);

#endif
