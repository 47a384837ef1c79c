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

static Path waiting_path(const char *folder, ExpeditionKind kind, const HighScore *score)
{
    return path_format(
        "%s/" WAITING_PREFIX "_%d_%" PRIu64 "_%" PRId64 "_%d_%d_%d_%d_%d_%d_%d_%d_%" PRIu64, folder,
        (int)kind, score->seed, score->began, score->won, score->assisted, score->depth,
        score->rooms, score->kills, score->gold, score->ticks, score->players, score->edition);
}

/* Passes over "_<number>". Anything else, or a greater number, leaves `*rest` NULL from then on. */
static uint64_t take_number(const char **rest, uint64_t most)
{
    uint64_t number = 0;
    const char *digits = *rest != NULL && **rest == '_' ? *rest + 1 : "";
    const int length = (int)strcspn(digits, "_");
    const bool fits = text_to_u64(phrase("%.*s", length, digits).text, &number) && number <= most;
    *rest = fits ? digits + length : NULL;
    return fits ? number : 0;
}

/* False for any other file. */
static bool read_waiting(const char *path, ExpeditionKind *kind, HighScore *score)
{
    if (strncmp(path_name(path), WAITING_PREFIX, strlen(WAITING_PREFIX)) != 0) {
        return false;
    }
    const char *rest = path_name(path) + strlen(WAITING_PREFIX);
    *kind = (ExpeditionKind)take_number(&rest, EXPEDITION_KIND_COUNT - 1);
    score->seed = take_number(&rest, UINT64_MAX);
    score->began = (int64_t)take_number(&rest, JSON_LAST_DATE);
    score->won = take_number(&rest, true) != 0;
    score->assisted = take_number(&rest, true) != 0;
    score->depth = (int)take_number(&rest, INT_MAX);
    score->rooms = (int)take_number(&rest, INT_MAX);
    score->kills = (int)take_number(&rest, INT_MAX);
    score->gold = (int)take_number(&rest, INT_MAX);
    score->ticks = (int)take_number(&rest, INT_MAX);
    score->players = (int)take_number(&rest, HERO_COUNT);
    score->edition = take_number(&rest, UINT64_MAX);
    return rest != NULL && *rest == '\0';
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
    const HighScore *best = score_list_find(endings, score->seed, score->edition);
    const bool is_this_run = best != NULL && best->began == score->began &&
                             best->won == score->won && best->depth == score->depth;
    return is_this_run ? score_list_rank(endings, best) : -1;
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
