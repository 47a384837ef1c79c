#include "replay/rehearsal.h"

#include "replay/track_player.h"
#include "sim/loot/gear.h"

enum { TICKS = 1500, IDLE_TICKS = 50 };

/* What the picture shows of gold and gear. */
typedef struct {
    int gold, loose_gold, enemy_count, enemies_left, meal;
    int wielded[HERO_COUNT];
    Life lives[HERO_COUNT];
    ShopItemState shop_items[SHOP_ITEM_CAPACITY];
} Shown;

static Shown shown_by(const World *world)
{
    Shown shown = {purse_gold(world), .enemy_count = world->enemy_count,
                   .enemies_left = world->enemies_left, .meal = world->loot.meal};
    for (int i = 0; i < world->loot.coin_count; i++) {
        shown.loose_gold += world->loot.coins[i].gold;
    }
    FOR_EACH_HERO (seat) {
        shown.wielded[seat] = gear_wielded(world, seat);
        shown.lives[seat] = world->heroes[seat].life;
    }
    memcpy(shown.shop_items, world->loot.shop_items, sizeof shown.shop_items);
    return shown;
}

/* The Warrior presses attack once, all stand a while, and bots play on. Returns the last tick's. */
static Shown assert_acted_out(Rehearsal *rehearsal, const char *room)
{
    rehearsal_add_room(rehearsal, room);
    Shown *played = test_calloc(TICKS + 1, sizeof(Shown));
    RunLog log = {0};
    Match *match = match_create(
        &(MatchDef){rehearsal->book, rehearsal->set, ALL_HEROES, .watcher = run_log_watcher(&log)});
    const World *world = match->world;
    while (world->tick < TICKS && !run_attempt_is_over(world)) {
        TickInput input = {0};
        input.commands[HERO_WARRIOR].buttons = world->tick == 1 ? button_bit(BUTTON_ATTACK) : 0;
        match_step(match, &input, world->tick < IDLE_TICKS ? 0 : ALL_HEROES);
        played[world->tick] = shown_by(world);
    }
    assert_true(run_log_finish(&log, match, &rehearsal->err));
    Replay *replay = replay_from(log.recorder);
    TrackPlayer player = {0};
    track_player_begin(&player, replay, 0);
    Shown acted = {0};
    for (int tick = 1; tick <= world->tick; tick++) {
        track_player_advance(&player, tick);
        acted = shown_by(player.world);
        assert_memory_equal(&acted, &played[tick], sizeof acted);
    }
    track_player_free(&player);
    replay_destroy(replay);
    recorder_destroy(log.recorder);
    match_destroy(match);
    test_free(played);
    return acted;
}

static void the_pose_track_alone_shows_a_purchase_and_the_mimic(void **state)
{
    const Shown last = assert_acted_out(*state, "tests/render/shop.json");
    assert_int_equal(last.enemy_count, 1);
    assert_int_equal(last.meal, 0);
}

static void the_pose_track_alone_shows_gold_dropped_eaten_stolen_and_fired(void **state)
{
    const Shown last = assert_acted_out(*state, "tests/render/vault.json");
    assert_int_not_equal(last.gold, 200);
    assert_true(last.enemies_left < last.enemy_count);
}

static void the_pose_track_alone_shows_a_bell_hauled_and_rung(void **state)
{
    Rehearsal *rehearsal = *state;
    rehearsal_add_room(rehearsal, "tests/rooms/bell.json");
    RunLog log = {0};
    Match *match = match_create(
        &(MatchDef){rehearsal->book, rehearsal->set, ALL_HEROES, .watcher = run_log_watcher(&log)});
    const World *world = match->world;
    while (world->props[0].due_tick == 0 && world->tick < TICKS) {
        TickInput input = {0};
        command_set_move(&input.commands[HERO_WARRIOR], vec2(world->tick < 30, 0));
        match_step(match, &input, 0);
    }
    assert_true(run_log_finish(&log, match, &rehearsal->err));
    Replay *replay = replay_from(log.recorder);
    TrackPlayer player = {0};
    track_player_begin(&player, replay, 0);
    track_player_advance(&player, world->tick - 1);
    assert_int_equal(player.world->enemies[0].ring_tick, world->tick);
    track_player_advance(&player, world->tick);
    assert_int_equal(player.world->props[0].due_tick, world->tick);
    assert_int_equal(enemy_reaction_left(player.world, &player.world->enemies[2]), 0);
    track_player_free(&player);
    replay_destroy(replay);
    recorder_destroy(log.recorder);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REHEARSAL(the_pose_track_alone_shows_a_bell_hauled_and_rung),
        REHEARSAL(the_pose_track_alone_shows_a_purchase_and_the_mimic),
        REHEARSAL(the_pose_track_alone_shows_gold_dropped_eaten_stolen_and_fired),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
