/* Exports a player's saves, and adds those of an export to them so that nothing is lost. */
#ifndef APP_SAVES_SAVE_TRANSFER_H
#define APP_SAVES_SAVE_TRANSFER_H

#include "app/profile.h"
#include "app/saves/save_archive.h"

#define EXPORTS_FOLDER "exports" /* within the player's; it has the backups too */
#define BACKUP_PREFIX "before-import"

typedef struct {
    Path path;
    int replays_left_out;
} Export;

/* Into a new file of that folder. */
bool saves_export(Profile *profile, Export *made, Error *err);

/* First backs up all that it could replace, and does nothing if it cannot. A file that then fails
 * does not stop the others, and `err` tells of the first. Importing twice is as importing once. */
bool saves_import(Profile *profile, const Rules *rules, const SaveArchive *archive, Error *err);

#endif
