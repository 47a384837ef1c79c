/* Random play among every kind of enemy and prop. */
#include "base/random.h"
#include "net/test_party.h"

enum { BRAWLS = 12, BRAWL_FRAMES = 12 * TICKS_PER_SECOND };

static void mash_buttons(TestParty *test_party, Random *random)
{
    for (int i = 0; i < test_party->count; i++) {
        Machine *machine = &test_party->machines[i];
        if (machine->net == NULL || match_of(machine) == NULL || !random_chance(random, 0.1)) {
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

static void when_they_brawl(TestParty *test_party, Random *random)
{
    for (int frame = 0; frame < BRAWL_FRAMES; frame++) {
        mash_buttons(test_party, random);
        when_a_frame_passes(test_party);
    }
    for (int i = 0; i < test_party->count; i++) {
        memset(test_party->machines[i].commands, 0, sizeof test_party->machines[i].commands);
    }
}

static void all_end_in_agreement_and_so_does_one_who_comes_afterwards(void **state)
{
    int kills = 0;
    for (int seed = 0; seed < BRAWLS; seed++) {
        test_party_tear_down(state);
        test_party_on_a_lan(state);
        TestParty *test_party = *state;
        test_party->lag.seed = seed;
        given_lag(test_party, 250, 0.05);
        MachineDef host = arrival(test_party, "Ann", HERO_MAGE);
        host.game.one_attempt = true;
        when_arriving(test_party, host);
        for (HeroClass seat = HERO_HUNTER; seat < HERO_COUNT; seat++) {
            when_arriving(test_party, arrival(test_party, HERO_NAMES[seat], seat));
        }
        given_room_file(test_party, "armoury.json");
        when_the_set_starts(test_party, ALL_HEROES);
        when_they_brawl(test_party, &(Random){seed});

        const World *world = world_of(&test_party->machines[0]);
        assert_agreement(test_party);
        for (int i = 1; i < PARTY_SIZE; i++) {
            assert_int_equal(match_of(&test_party->machines[i])->attempts, 1);
        }
        when_quitting(&test_party->machines[1]);
        when_arriving(test_party, arrival(test_party, "Eve", NO_HERO));
        WITHIN(test_party, 5, all_together(test_party, ONLINE_PLAYING));
        assert_agreement(test_party);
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
