/* Measures weapons against each other: a lone bot who cannot die takes each into the same fights.
 */
#include "base/random.h"
#include "bot/squad.h"
#include "support/loot.h"

enum { MARGIN_PERCENT = 25 }; /* by which the next best weapon may be slower in all */
enum { SEEDS = 3, GARRISON_SIZE = 8, LONGEST_TICKS = 20 * TICKS_PER_SECOND };

static const char HALL[] = "#####################\n"
                           "#...................#\n"
                           "#...................#\n"
                           "#.MH................#\n"
                           "#...................E\n"
                           "#.WR................#\n"
                           "#...................#\n"
                           "#...................#\n"
                           "#####################\n";

static const struct {
    const char *name;
    const char *kinds[GARRISON_SIZE];
} FIGHTS[] = {
    {"crowd",
     {"swordsman", "skeleton", "swordsman", "skeleton", "swordsman", "swordsman", "skeleton",
      "swordsman"}},
    {"shooters", {"crossbowman", "sorcerer", "crossbowman", "bombard", "crossbowman"}},
    {"armour", {"knight", "gorger", "knight", "knight"}},
};

typedef struct {
    int ticks[COUNT_OF(FIGHTS)]; /* over all seeds */
    int total;
} Times;

static int ticks_to_win(Squad *squad, const Item *weapon, int fight, int seed)
{
    Scene *scene = given_squad_in(squad, HALL);
    given_party(scene, 100);
    scene->party = hero_bit(weapon->hero);
    given_item(scene, weapon->hero, weapon->name);
    given_unkillable(scene, weapon->hero);
    Random random = {(uint64_t)seed};
    for (int i = 0; i < GARRISON_SIZE && FIGHTS[fight].kinds[i] != NULL; i++) {
        const Vec2 at = vec2(11.5 + i, random_real(&random, 1.5, 7.5));
        given_enemy(scene, FIGHTS[fight].kinds[i], at, ALERT_GUARD);
    }
    squad->memory.sloppiness = sloppiness_of_reliability((uint64_t)seed);
    squad->memory.go_tick = 1;
    const World *world = the_world(scene);
    while (world->enemies_left > 0 && world->tick < LONGEST_TICKS) {
        when_bots_play(squad, 1);
    }
    return world->tick;
}

static Times times_of(Squad *squad, const Item *weapon)
{
    Times times = {0};
    print_message("%-18s", weapon->title);
    for (int fight = 0; fight < COUNT_OF(FIGHTS); fight++) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            times.ticks[fight] += ticks_to_win(squad, weapon, fight, seed);
        }
        times.total += times.ticks[fight];
        print_message("  %s %5.1f s", FIGHTS[fight].name,
                      (double)times.ticks[fight] / SEEDS / TICKS_PER_SECOND);
    }
    print_message("  in all %5.1f s\n", (double)times.total / SEEDS / TICKS_PER_SECOND);
    return times;
}

static void no_weapon_outclasses_the_rest(void **state)
{
    Squad *squad = *state;
    const GearRules *gear = &squad->scene->rules->gear;
    Times times[ITEM_CAPACITY] = {0};
    for (int i = FIRST_ITEM; i < gear->item_count; i++) {
        if (item_kind_is_weapon(gear->items[i].kind)) {
            times[i] = times_of(squad, &gear->items[i]);
        }
    }
    for (int i = FIRST_ITEM; i < gear->item_count; i++) {
        bool has_a_peer = false;
        bool is_beaten_somewhere = false;
        for (int other = FIRST_ITEM; other < gear->item_count; other++) {
            const Times *rival = &times[other];
            if (other != i && rival->total > 0) {
                has_a_peer |= 100 * rival->total <= (100 + MARGIN_PERCENT) * times[i].total;
                for (int fight = 0; fight < COUNT_OF(FIGHTS); fight++) {
                    is_beaten_somewhere |= rival->ticks[fight] < times[i].ticks[fight];
                }
            }
        }
        if (times[i].total > 0 && !(has_a_peer && is_beaten_somewhere)) {
            fail_msg("the %s outclasses every other weapon", gear->items[i].title);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {DRILL(no_weapon_outclasses_the_rest)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
