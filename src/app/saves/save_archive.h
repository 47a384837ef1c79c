/* A player's saves as one file, to carry to another machine or browser. docs/reference/formats.md
 * describes it. */
#ifndef APP_SAVES_SAVE_ARCHIVE_H
#define APP_SAVES_SAVE_ARCHIVE_H

#include "content/source.h"

#define ARCHIVE_ENDING ".kbsaves"

enum { ARCHIVE_FORMAT = 1, ARCHIVE_SIZE_LIMIT = 128 << 20, ARCHIVE_FILE_LIMIT = 20000 };

/* All that an archive may hold. What belongs to one machine, or lets it into a party, is not. */
typedef enum {
    SAVED_SETTINGS,
    SAVED_PROGRESS,
    SAVED_SCORES,
    SAVED_RECORD,
    SAVED_RECORD_REPLAY,
    SAVED_PLAN,
    SAVED_EXPEDITION,
    SAVED_ROOM,
    SAVED_KNOWN_PLANS,
    SAVED_REPLAY,
    SAVED_KIND_COUNT,
} SavedKind;

typedef struct {
    SavedKind kind;
    Source contents; /* named by its path in the player's folder, which it cannot lead out of */
} SavedFile;

typedef struct {
    SavedFile *files;
    int count, capacity;
    int replays_left_out; /* the oldest, if not all would fit */
} SaveArchive;

/* Each fills in an archive for the caller to free, which is empty on failure. */
bool save_archive_gather(SaveArchive *archive, const char *player_folder, bool with_replays,
                         Error *err);
bool save_archive_parse(SaveArchive *archive, const Source *source, Error *err);
bool save_archive_load(SaveArchive *archive, const char *path, Error *err);
void save_archive_free(SaveArchive *archive);

bool save_archive_save(const SaveArchive *archive, const char *path, Error *err);

/* Or NULL. */
const SavedFile *save_archive_find(const SaveArchive *archive, const char *name);

#endif
