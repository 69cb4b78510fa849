/* The settings, records and recent files of a running program, and the saving of them. */
#ifndef TILESCOPE_APP_KEEPER_H
#define TILESCOPE_APP_KEEPER_H

#include "app/app.h"
#include "store/recent.h"
#include "store/records.h"
#include "store/settings.h"

void Keeper_init(App *app);

/* Waits for whatever is still to be written. */
void Keeper_free(App *app);

/* Says so, once, if a write has failed. */
void Keeper_report(App *app);

/* Takes the body over. */
void Keeper_save(App *app, const Document *document, DocumentChange change, Buffer *body);

int Keeper_setting(const App *app, Setting setting);

/* Moves a setting on to its next value, and saves it. */
void Keeper_cycle_setting(App *app, Setting setting);

/* Records load in the background on first use, so they are empty for a moment. */
const Records *Keeper_records(App *app);

/* The same, but waits for them. */
const Records *Keeper_all_records(App *app);

/* Takes the line over. */
void Keeper_add_record(App *app, Buffer *line);

const Recent *Keeper_recent(App *app);
/* False, and nothing is added, if the path is no regular file. */
bool Keeper_add_recent(App *app, const char *path);

#endif
