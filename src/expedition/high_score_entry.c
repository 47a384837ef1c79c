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
    FIELD_KIND,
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

static Path waiting_path(const char *folder, ExpeditionKind kind, const HighScore *score)
{
    return path_format("%s/" WAITING_PREFIX "_%d_%" PRIu64 "_%" PRId64 "_%d_%d_%d_%d_%d_%d_%d_%d",
                       folder, (int)kind, score->seed, score->began, score->won, score->assisted,
                       score->depth, score->rooms, score->kills, score->gold, score->ticks,
                       score->players);
}

/* False for any other file. */
static bool read_waiting(const char *path, ExpeditionKind *kind, HighScore *score)
{
    static const uint64_t MOST[FIELD_COUNT] = {EXPEDITION_KINDS - 1,
                                               UINT64_MAX,
                                               JSON_LAST_DATE,
                                               true,
                                               true,
                                               INT_MAX,
                                               INT_MAX,
                                               INT_MAX,
                                               INT_MAX,
                                               INT_MAX,
                                               HERO_COUNT};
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
    *kind = (ExpeditionKind)values[FIELD_KIND];
    *score = (HighScore){.seed = values[FIELD_SEED],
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

/* Needs the lock. Returns whether any were waiting, and are now both on the disk and in `scores`.
 */
static bool enter_waiting(HighScores *scores, const char *folder, Error *error)
{
    const Path path = path_join(folder, SCORES_FILE);
    Listing files;
    folder_list(folder, &files, error);
    int count = 0;
    bool is_free = true;
    for (int i = 0; i < files.count; i++) {
        ExpeditionKind kind = 0;
        HighScore score;
        if (!read_waiting(files.paths[i].text, &kind, &score)) {
            continue;
        }
        if (count == 0) {
            is_free =
                high_scores_load(scores, path.text, error) || file_set_aside(path.text, error);
        }
        score_list_add(&scores->kinds[kind], &score);
        files.paths[count++] = files.paths[i];
    }
    const bool entered = count > 0 && is_free && high_scores_save(scores, path.text, error);
    for (int i = 0; entered && i < count; i++) {
        remove(files.paths[i].text);
    }
    listing_free(&files);
    return entered;
}

/* Another copy of the game may have entered the same run, with its clock a few ticks apart. */
static int rank_of(const ScoreList *endings, const HighScore *score)
{
    const HighScore *best = score_list_find(endings, score->seed);
    const bool is_this_run = best != NULL && best->began == score->began &&
                             best->won == score->won && best->depth == score->depth;
    return is_this_run ? (int)(best - endings->items) : -1;
}

HighScoresEntry high_scores_enter(const char *folder, ExpeditionKind kind, const HighScore *score,
                                  const char *save, Error *error)
{
    const Path waiting = waiting_path(folder, kind, score);
    HighScoresEntry entry = {ENTRY_FAILED, -1};
    HighScores *scores = NEW(HighScores, 1);
    Lock *lock = lock_take(path_join(folder, SCORES_FILE).text);
    if (rename(save, waiting.text) == 0 || file_touch(waiting.text, error)) {
        entry.status = ENTRY_WAITING;
        if (enter_waiting(scores, folder, error)) {
            entry = (HighScoresEntry){ENTRY_MADE, rank_of(&scores->kinds[kind], score)};
        }
        remove(save); /* in case it could not be renamed */
    }
    lock_release(lock);
    free(scores);
    return entry;
}

void high_scores_catch_up(const char *folder, Error *error)
{
    HighScores *scores = NEW(HighScores, 1);
    Lock *lock = lock_take(path_join(folder, SCORES_FILE).text);
    enter_waiting(scores, folder, error);
    lock_release(lock);
    free(scores);
}
