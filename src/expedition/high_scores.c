#include "expedition/high_scores.h"

#include <limits.h>
#include <string.h>

#include "expedition/expedition_json.h"

HighScore high_score_of(const ExpeditionRun *run, int players, uint64_t edition)
{
    return (HighScore){.seed = run->seed,
                       .began = run->began,
                       .won = run->here.stage == STAGE_WON,
                       .assisted = run->assisted,
                       .depth = run->depth,
                       .rooms = run->rooms,
                       .kills = run->kills,
                       .gold = run->inventory.gold,
                       .ticks = run->ticks,
                       .players = players,
                       .edition = edition};
}

static HighScore score_from_json(Json json)
{
    HighScore score = {.seed = seed_from_json(json_get(json, "seed"))};
    score.began = json_date(json_get(json, "began"));
    score.won = json_bool_or(json_get(json, "won"), false);
    score.assisted = json_bool_or(json_get(json, "assisted"), false);
    score.depth = json_int(json_get(json, "depth"), 0, INT_MAX);
    score.rooms = json_int(json_get(json, "rooms"), 0, INT_MAX);
    score.kills = json_int(json_get(json, "kills"), 0, INT_MAX);
    score.gold = json_int(json_get(json, "gold"), 0, INT_MAX);
    score.ticks = json_int(json_get(json, "ticks"), 0, INT_MAX);
    score.players = json_int(json_get(json, "players"), 0, HERO_COUNT);
    const Json edition = json_get(json, "edition");
    score.edition = json_exists(edition) ? seed_from_json(edition) : 0;
    return score;
}

static cJSON *score_to_json(const HighScore *score)
{
    cJSON *json = cJSON_CreateObject();
    seed_to_json(json, "seed", score->seed);
    cJSON_AddNumberToObject(json, "began", (double)score->began);
    cJSON_AddBoolToObject(json, "won", score->won);
    cJSON_AddBoolToObject(json, "assisted", score->assisted);
    cJSON_AddNumberToObject(json, "depth", score->depth);
    cJSON_AddNumberToObject(json, "rooms", score->rooms);
    cJSON_AddNumberToObject(json, "kills", score->kills);
    cJSON_AddNumberToObject(json, "gold", score->gold);
    cJSON_AddNumberToObject(json, "ticks", score->ticks);
    cJSON_AddNumberToObject(json, "players", score->players);
    if (score->edition != 0) {
        seed_to_json(json, "edition", score->edition);
    }
    return json;
}

bool high_scores_load(HighScores *scores, const char *path, Error *err)
{
    JsonFile file;
    const Json root = json_load_if_any(&file, path, SCORES_FORMAT, NULL, err);
    for (ExpeditionKind kind = 0; kind < EXPEDITION_KIND_COUNT; kind++) {
        ScoreList *table = &scores->kinds[kind];
        const Json list = json_get(root, EXPEDITION_NAMES[kind]);
        table->count = json_exists(root) ? json_list(list, COUNT_OF(table->items), "records") : 0;
        for (Json item = json_first(list); json_more(item); item = json_next(item)) {
            table->items[item.index] = score_from_json(item);
        }
    }
    if (!json_close(&file)) {
        memset(scores, 0, sizeof *scores);
        return false;
    }
    return true;
}

bool high_scores_save(const HighScores *scores, const char *path, Error *err)
{
    cJSON *root = json_create(SCORES_FORMAT);
    for (ExpeditionKind kind = 0; kind < EXPEDITION_KIND_COUNT; kind++) {
        const ScoreList *table = &scores->kinds[kind];
        cJSON *list = cJSON_AddArrayToObject(root, EXPEDITION_NAMES[kind]);
        for (int i = 0; i < table->count; i++) {
            cJSON_AddItemToArray(list, score_to_json(&table->items[i]));
        }
    }
    return json_save(root, path, err);
}

static bool is_better(const HighScore *a, const HighScore *b)
{
    if (a->assisted != b->assisted) {
        return b->assisted;
    }
    if (a->won != b->won) {
        return a->won;
    }
    return a->depth != b->depth ? a->depth > b->depth : a->ticks < b->ticks;
}

const HighScore *score_list_find(const ScoreList *table, uint64_t seed, uint64_t edition)
{
    for (int i = 0; i < table->count; i++) {
        if (table->items[i].seed == seed && table->items[i].edition == edition) {
            return &table->items[i];
        }
    }
    return NULL;
}

int score_list_rank(const ScoreList *table, const HighScore *score)
{
    int rank = 0;
    for (const HighScore *other = table->items; other < score; other++) {
        rank += other->edition == score->edition;
    }
    return rank;
}

/* The one that has to go if another of that edition is to come in, or NULL if there is room. */
static const HighScore *weakest(const ScoreList *table, uint64_t edition)
{
    const HighScore *own = NULL;
    const HighScore *other = NULL;
    int count = 0;
    for (const HighScore *score = table->items; score < table->items + table->count; score++) {
        *(score->edition == edition ? &own : &other) = score;
        count += score->edition == edition;
    }
    if (count >= SCORES_CAPACITY) {
        return own;
    }
    return table->count == COUNT_OF(table->items) ? other : NULL;
}

/* Moves those from `to` on down by one, over the one at `from`. */
static void put_at(ScoreList *table, HighScore score, int from, int to)
{
    memmove(&table->items[to + 1], &table->items[to], (size_t)(from - to) * sizeof score);
    table->items[to] = score;
}

int score_list_add(ScoreList *table, const HighScore *score)
{
    const HighScore *rival = score_list_find(table, score->seed, score->edition);
    rival = rival != NULL ? rival : weakest(table, score->edition);
    if (rival != NULL && rival->edition == score->edition && !is_better(score, rival)) {
        return -1;
    }
    if (rival != NULL) {
        const int gone = (int)(rival - table->items);
        memmove(&table->items[gone], rival + 1, (size_t)(--table->count - gone) * sizeof *rival);
    }
    int place = table->count;
    while (place > 0 && is_better(score, &table->items[place - 1])) {
        place--;
    }
    put_at(table, *score, table->count++, place);
    return score_list_rank(table, &table->items[place]);
}

int score_list_sift(ScoreList *table, uint64_t edition)
{
    int count = 0;
    for (int i = 0; i < table->count; i++) {
        if (table->items[i].edition == edition) {
            put_at(table, table->items[i], i, count++);
        }
    }
    return count;
}
