/* Random play among every kind of enemy and prop. */
#include "base/random.h"
#include "net/test_party.h"

enum { BRAWLS = 12, BRAWL_FRAMES = 12 * TICKS_PER_SECOND };

static void mash_buttons(Gathering *gathering, Random *random)
{
    for (int i = 0; i < gathering->count; i++) {
        Machine *machine = &gathering->machines[i];
        if (machine->online == NULL || match_of(machine) == NULL || !random_chance(random, 0.1)) {
            continue;
        }
        const World *world = world_of(machine);
        FOR_EACH_HERO (seat) {
            const int target = random_int(random, 0, world->enemy_count + world->prop_count - 1);
            const Vec2 aim = target < world->enemy_count
                                 ? world->enemies[target].at
                                 : world->props[target - world->enemy_count].at;
            Command *command = &machine->commands[seat];
            command_set_aim(command, aim);
            command_set_move(command, vec2_towards(world->heroes[seat].at, aim));
            command->buttons = random_int(random, 0, (int)button_bit(BUTTON_RESET) - 1);
        }
    }
}

static void when_they_brawl(Gathering *gathering, Random *random)
{
    for (int frame = 0; frame < BRAWL_FRAMES; frame++) {
        mash_buttons(gathering, random);
        when_a_frame_passes(gathering);
    }
    for (int i = 0; i < gathering->count; i++) {
        memset(gathering->machines[i].commands, 0, sizeof gathering->machines[i].commands);
    }
    /* Enemies fight on, so there is no telling when all is quiet but by looking. */
    const Machine *host = &gathering->machines[0];
    for (int dead = -1, quiet = 0; quiet < 3 * TICKS_PER_SECOND; quiet++) {
        const World *world = world_of(host);
        const int now_dead = hero_set_size(world_heroes_with(world, LIFE_DEAD)) +
                             world->enemy_count - world->enemies_left;
        quiet = now_dead == dead && world_heroes_with(world, LIFE_DYING) == 0 ? quiet : 0;
        dead = now_dead;
        when_a_frame_passes(gathering);
    }
}

static void assert_same_props(const World *a, const World *b)
{
    for (int i = 0; i < a->prop_count; i++) {
        assert_int_equal(a->props[i].state, b->props[i].state);
        if (a->props[i].state == PROP_WHOLE) {
            assert_near(vec2_distance(a->props[i].at, b->props[i].at), 0, 0.5);
        }
    }
}

static void all_end_in_agreement_and_so_does_one_who_comes_afterwards(void **state)
{
    int kills = 0;
    for (int seed = 0; seed < BRAWLS; seed++) {
        gathering_tear_down(state);
        gathering_on_a_lan(state);
        Gathering *gathering = *state;
        gathering->lag.seed = seed;
        given_lag(gathering, 250, 0.05);
        MachineDef host = arrival(gathering, "Ann", HERO_MAGE);
        host.game.one_attempt = true;
        when_arriving(gathering, host);
        for (HeroClass seat = HERO_HUNTER; seat < HERO_COUNT; seat++) {
            when_arriving(gathering, arrival(gathering, HERO_NAMES[seat], seat));
        }
        given_room_file(gathering, "armoury.json");
        when_the_set_starts(gathering, ALL_HEROES);
        when_they_brawl(gathering, &(Random){seed});

        const World *world = world_of(&gathering->machines[0]);
        assert_agreement(gathering);
        for (int i = 1; i < PARTY_SIZE; i++) {
            assert_int_equal(match_of(&gathering->machines[i])->attempts, 1);
            assert_same_props(world, world_of(&gathering->machines[i]));
        }
        when_quitting(&gathering->machines[1]);
        const Machine *late = when_arriving(gathering, arrival(gathering, "Eve", NO_HERO));
        WITHIN(gathering, 5, all_together(gathering, ONLINE_PLAYING));
        assert_agreement(gathering);
        assert_same_props(world, world_of(late));
        kills += world->enemy_count - world->enemies_left;
    }
    assert_true(kills > 3 * BRAWLS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_LAN(all_end_in_agreement_and_so_does_one_who_comes_afterwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
