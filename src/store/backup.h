/* Everything that is saved, as one text to carry elsewhere: the documents one after another, each
 * with its own first line. */
#ifndef TILESCOPE_STORE_BACKUP_H
#define TILESCOPE_STORE_BACKUP_H

#include "base/buffer.h"
#include "base/error.h"

/* Appends nothing if nothing is saved. */
void Backup_write(Buffer *text);

/* Whether the text starts as a document does. */
bool Backup_recognise(const Buffer *text);

/* The error names the line on which an unsound document starts. */
bool Backup_check(const Buffer *text, Error *error);

/* Adds a sound backup to what is saved, and takes nothing away; so doing it twice changes nothing
 * more. No saver may be running. False if a write failed. */
bool Backup_merge(const Buffer *text);

#endif
