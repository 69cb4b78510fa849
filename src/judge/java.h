/* Java insists on a file named after its public class, and is run by the name of another. */
#ifndef TILESCOPE_JUDGE_JAVA_H
#define TILESCOPE_JUDGE_JAVA_H

#include "base/buffer.h"
#include "base/format.h"

void Java_adapt(Buffer *source, Phrase *file, Phrase *main);

#endif
