/* Recaps of real play: each campaign room's steadiest plan, by sloppy bots, whole and with each
 * hero in turn standing idle. */
#include "bot/plan_file.h"
#include "game/bot_play.h"
#include "records/debrief.h"
#include "sim/snapshot.h"
#include "sim/titles.h"
#include "support/scene.h"

enum { WHOLE_RUNS = 4, LONGEST_TICKS = 20 * TICKS_PER_SECOND };

typedef struct {
    int deaths, clean_clears, stalls;
    unsigned causes;
} Tally;

static void check_death(const Recap *recap, const World *world, HeroClass seat)
{
    const HitInfo *hit = &world->heroes[seat].death;
    const Actor killer = hit->attack.owner;
    /* Past its article, which may be either and may have a capital. */
    const Phrase name = phrase_of_known_actor(world, killer);
    const bool names_killer =
        killer.kind == ACTOR_NONE || strstr(recap->text, name.text + 3) != NULL;
    const bool has_margin = strstr(recap->text, " s ") != NULL ||
                            strstr(recap->text, " s;") != NULL ||
                            strstr(recap->text, " s.") != NULL;
    const bool needs_none = recap->cause == CAUSE_SEEN || recap->cause == CAUSE_REVEALED ||
                            recap->cause == CAUSE_GIVEN_AWAY || recap->cause == CAUSE_RECOVERED ||
                            recap->cause == CAUSE_FIRE;
    if (recap->tick != hit->tick || strstr(recap->text, HERO_TITLES[seat]) == NULL ||
        !names_killer || !(has_margin || needs_none) || strstr(recap->text, " 0 s") != NULL ||
        strstr(recap->text, " -") != NULL || strlen(recap->text) > 160) {
        fail_msg("%s, the %s: \"%s\"", world->room->name, HERO_TITLES[seat], recap->text);
    }
}

static void play(Match *match, HeroSet idle, Tally *tally)
{
    const World *world = match->world;
    const int last_tick = world->tick + LONGEST_TICKS;
    Debrief debrief = {0};
    const Recap *stall = &debrief.recaps.stall.recap;
    bool has_stalled = false;
    while (world->outcome == OUTCOME_RUNNING && world->tick < last_tick &&
           !(has_stalled && idle != 0)) {
        bot_play_step(match, idle);
        debrief_note(&debrief, world);
        has_stalled |= stall->cause != CAUSE_NONE;
    }
    const HeroSet dead = world_heroes_with(world, LIFE_DEAD);
    if (world->outcome == OUTCOME_CLEARED && dead == 0) {
        assert_false(has_stalled);
        assert_string_equal(debrief.recap.text, "");
        tally->clean_clears++;
    }
    tally->stalls += has_stalled;
    FOR_EACH_HERO (seat) {
        if (hero_in(dead, seat)) {
            check_death(&debrief.recaps.deaths[seat], world, seat);
            tally->deaths++;
            tally->causes |= 1U << debrief.recaps.deaths[seat].cause;
        }
    }
}

static void try_room(const Rulebook *book, const RoomSet *set, int room, Tally *tally)
{
    KnownPlans known;
    assert_true(known_plans_load(&known, known_plans_path(set->sources[room].name).text,
                                 set->rooms[room], NULL, &(Error){""}));
    Match *match = match_create(&(MatchDef){book, set, ALL_HEROES, .run = {.room = room}});
    *match_plan(match) = known.plans[0].plan;
    while (match->world->go_tick == 0 ||
           match->world->go_tick - match->world->tick > TICKS_PER_SECOND / 2) {
        bot_play_step(match, 0);
    }
    Snapshot counting = {0};
    snapshot_take(&counting, match->world);
    const BotMemory memory = match->memory;
    for (int run = 0; run < HERO_COUNT + WHOLE_RUNS; run++) {
        snapshot_restore(&counting, match->world);
        match->memory = memory;
        match->memory.sloppiness = sloppiness_of_reliability((uint64_t)run + 1);
        play(match, run < HERO_COUNT ? hero_bit((HeroClass)run) : 0, tally);
    }
    snapshot_free(&counting);
    match_destroy(match);
}

static void every_death_has_its_own_sentence_and_no_clean_clear_stalls(void **state)
{
    const Scene *scene = *state;
    Listing folders;
    Tally tally = {0};
    assert_true(folder_list(SOURCE_DIR "/rooms/campaign", &folders, &(Error){""}));
    for (int i = 0; i < folders.count; i++) {
        RoomSet *set = room_set_load(folders.paths[i].text, scene->rules, NULL, &(Error){""});
        for (int room = 0; room < set->count; room++) {
            try_room(scene->book, set, room, &tally);
        }
        room_set_destroy(set);
    }
    listing_free(&folders);
    print_message("%d deaths of %d kinds, %d clean clears, %d stalls\n", tally.deaths,
                  __builtin_popcount(tally.causes), tally.clean_clears, tally.stalls);
    assert_true(tally.deaths >= 50 && tally.clean_clears >= 50 && tally.stalls >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(every_death_has_its_own_sentence_and_no_clean_clear_stalls)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
