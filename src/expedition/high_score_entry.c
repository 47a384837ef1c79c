#include "expedition/high_score_entry.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/lock.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/json.h"

#define WAITING_PREFIX "expedition-ending-1" /* The digit is the format's. */

typedef enum {
    FIELD_VENTURE,
    FIELD_SEED,
    FIELD_BEGAN,
    FIELD_WON,
    FIELD_ASSISTED,
    FIELD_DEPTH,
    FIELD_ROOMS,
    FIELD_KILLS,
    FIELD_GOLD,
    FIELD_TICKS,
    FIELD_PLAYERS,
    FIELD_COUNT
} Field;

static Path waiting_path(const char *folder, Venture venture, const Ending *ending)
{
    Path path;
    text_format(path.text, sizeof path.text,
                "%s/" WAITING_PREFIX "_%d_%" PRIu64 "_%" PRId64 "_%d_%d_%d_%d_%d_%d_%d_%d", folder,
                (int)venture, ending->seed, ending->began, ending->won, ending->assisted,
                ending->depth, ending->rooms, ending->kills, ending->gold, ending->ticks,
                ending->players);
    return path;
}

/* False for any other file. */
static bool read_waiting(const char *path, Venture *venture, Ending *ending)
{
    static const uint64_t MOST[FIELD_COUNT] = {
        VENTURE_COUNT - 1, UINT64_MAX, JSON_LAST_DATE, true,    true,      INT_MAX,
        INT_MAX,           INT_MAX,    INT_MAX,        INT_MAX, HERO_COUNT};
    const char *rest = path_name(path);
    if (strncmp(rest, WAITING_PREFIX, strlen(WAITING_PREFIX)) != 0) {
        return false;
    }
    rest += strlen(WAITING_PREFIX);
    uint64_t values[FIELD_COUNT];
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (*rest++ != '_') {
            return false;
        }
        const int length = (int)strcspn(rest, "_");
        if (!text_to_u64(phrase("%.*s", length, rest).text, &values[field]) ||
            values[field] > MOST[field]) {
            return false;
        }
        rest += length;
    }
    *venture = (Venture)values[FIELD_VENTURE];
    *ending = (Ending){.seed = values[FIELD_SEED],
                       .began = (int64_t)values[FIELD_BEGAN],
                       .won = values[FIELD_WON] != 0,
                       .assisted = values[FIELD_ASSISTED] != 0,
                       .depth = (int)values[FIELD_DEPTH],
                       .rooms = (int)values[FIELD_ROOMS],
                       .kills = (int)values[FIELD_KILLS],
                       .gold = (int)values[FIELD_GOLD],
                       .ticks = (int)values[FIELD_TICKS],
                       .players = (int)values[FIELD_PLAYERS]};
    return *rest == '\0';
}

/* Needs the lock. Returns whether any were waiting, and are now both on the disk and in `annals`.
 */
static bool enter_waiting(Annals *annals, const char *folder, Error *trouble)
{
    const Path path = path_join(folder, ANNALS_FILE);
    Listing files;
    folder_list(folder, &files, trouble);
    int count = 0;
    bool is_free = true;
    for (int i = 0; i < files.count; i++) {
        Venture venture = 0;
        Ending ending;
        if (!read_waiting(files.paths[i].text, &venture, &ending)) {
            continue;
        }
        if (count == 0) {
            is_free = annals_load(annals, path.text, trouble) || file_set_aside(path.text, trouble);
        }
        endings_add(&annals->ventures[venture], &ending);
        files.paths[count++] = files.paths[i];
    }
    const bool entered = count > 0 && is_free && annals_save(annals, path.text, trouble);
    for (int i = 0; entered && i < count; i++) {
        remove(files.paths[i].text);
    }
    listing_free(&files);
    return entered;
}

/* Another copy of the game may have entered the same run, with its clock a few ticks apart. */
static int rank_of(const Endings *endings, const Ending *ending)
{
    const Ending *best = endings_find(endings, ending->seed);
    const bool is_this_run = best != NULL && best->began == ending->began &&
                             best->won == ending->won && best->depth == ending->depth;
    return is_this_run ? (int)(best - endings->items) : -1;
}

AnnalsEntry annals_enter(const char *folder, Venture venture, const Ending *ending,
                         const char *save, Error *trouble)
{
    const Path waiting = waiting_path(folder, venture, ending);
    AnnalsEntry entry = {ENTRY_FAILED, -1};
    Annals *annals = NEW(Annals, 1);
    Lock *lock = lock_take(path_join(folder, ANNALS_FILE).text);
    if (rename(save, waiting.text) == 0 || file_touch(waiting.text, trouble)) {
        entry.status = ENTRY_WAITING;
        if (enter_waiting(annals, folder, trouble)) {
            entry = (AnnalsEntry){ENTRY_MADE, rank_of(&annals->ventures[venture], ending)};
        }
        remove(save); /* in case it could not be renamed */
    }
    lock_release(lock);
    free(annals);
    return entry;
}

void annals_catch_up(const char *folder, Error *trouble)
{
    Annals *annals = NEW(Annals, 1);
    Lock *lock = lock_take(path_join(folder, ANNALS_FILE).text);
    enter_waiting(annals, folder, trouble);
    lock_release(lock);
    free(annals);
}
