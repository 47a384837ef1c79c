/* The corner rule: a lone Hunter or Mage never kills a ready archer. */
#include "base/random.h"
#include "sim/level/vision.h"
#include "support/loot.h"
#include "support/waypoint.h"

enum { APPROACHES = 10000, WIDTH = 16, HEIGHT = 11, PARTITION = 6, LONGEST_TICKS = 900 };

typedef struct {
    HeroClass hero;
    double pace;
    Vec2 aim_offset;   /* from the archer's centre */
    int trigger_ticks; /* until it starts to fire blind; before that it waits for a clear line */
    Vec2 via;          /* a point to visit first, so as to come in at a slant */
} Approach;

typedef struct {
    int kills, answered;
} Counts;

static bool is_floor(const Room *room, Vec2 at)
{
    const Grid grid = {room->tiles, room->width, room->height, ~TILE_BIT(TILE_FLOOR)};
    return grid_gap(&grid, at, 0.5).distance >= 0.4;
}

static Vec2 random_floor(Random *random, const Room *room, double left, double right)
{
    Vec2 at;
    do {
        at.x = random_real(random, left, right);
        at.y = random_real(random, 1, HEIGHT - 1);
    } while (!is_floor(room, at));
    return at;
}

/* Two chambers, joined by doors, gaps and slits, with stray blocks of wall in both. */
static void given_a_random_room(Scene *scene, Random *random)
{
    char rows[HEIGHT][WIDTH + 1];
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            const bool wall = row % (HEIGHT - 1) == 0 || column % (WIDTH - 1) == 0 ||
                              column == PARTITION || random_chance(random, 0.08);
            rows[row][column] = wall ? '#' : '.';
        }
        rows[row][WIDTH] = '\n';
    }
    for (int opening = random_int(random, 1, 3); opening > 0; opening--) {
        const int row = random_int(random, 1, HEIGHT - 2);
        rows[row][PARTITION] = "DD..~"[random_int(random, 0, 4)];
    }
    char drawing[sizeof rows + 1] = "";
    memcpy(drawing, rows, sizeof rows);
    given_room(scene, drawing);
    given_enemy(scene, "archer", random_floor(random, scene->room, PARTITION, WIDTH), ALERT_READY);
}

static Approach given_a_random_approach(Scene *scene, Random *random)
{
    static const double PACES[] = {1, 1, 0.5, 0.2, 0.1};
    Approach approach = {.hero = random_chance(random, 0.7) ? HERO_HUNTER : HERO_MAGE};
    approach.pace = PACES[random_int(random, 0, COUNT_OF(PACES) - 1)];
    const double off_centre = random_chance(random, 0.5) ? 0.39 : random_real(random, 0, 0.4);
    approach.aim_offset = vec2_scale(vec2_from_degrees(random_real(random, 0, 360)), off_centre);
    approach.trigger_ticks =
        random_chance(random, 0.5) ? random_int(random, 0, 120) : LONGEST_TICKS;
    approach.via = random_floor(random, scene->room, PARTITION - 2, PARTITION);

    /* The Rogue only stands there, hidden, so that the attempt outlasts the shooter. */
    scene->party =
        hero_bit(approach.hero) | (random_chance(random, 0.5) ? hero_bit(HERO_ROGUE) : 0);
    scene->room->starts[approach.hero] = random_floor(random, scene->room, 1, PARTITION - 1);
    scene->room->starts[HERO_ROGUE] = scene->room->starts[approach.hero];
    return approach;
}

/* Turns the shooter on the first whole prop that it has a line to, if there is one. */
static void when_wrecking(Scene *scene, const World *world, HeroClass hero)
{
    for (int i = 0; i < world->prop_count; i++) {
        const Prop *prop = &world->props[i];
        if (prop->state == PROP_WHOLE &&
            actor_same(vision_obstacle(world, world->heroes[hero].at, prop->at).prop,
                       actor_prop(i))) {
            when_aiming(scene, hero, prop->at);
            scene->commands[hero].buttons = button_bit(BUTTON_ATTACK);
            return;
        }
    }
}

static void when_approaching(Scene *scene, const Approach *approach)
{
    the_world(scene);
    const World *world = scene->peers[scene->peer_count - 1].world; /* the shooter's */
    const Hero *hero = &world->heroes[approach->hero];
    const Vec2 archer = world->enemies[0].at;
    const Vec2 aim = vec2_add(archer, approach->aim_offset);
    PathFinder *finder = path_finder_create(world->room);
    Vec2 goal = approach->via;
    Vec2 waypoint = hero->at;
    while (world->outcome == OUTCOME_RUNNING && world->tick < LONGEST_TICKS &&
           (hero->life == LIFE_ALIVE || world->shot_count > 0)) {
        if (vec2_within(hero->at, waypoint, 0.1) || world->tick % 30 == 0) {
            goal = vec2_within(hero->at, goal, 0.2) || world->tick > 300 ? archer : goal;
            const PathQuery query = {.walker = world_shape_of(world, actor_hero(approach->hero)),
                                     .goal = goal,
                                     .solid = TILES_UNWALKABLE};
            waypoint = path_next_waypoint(finder, world, &query);
        }
        when_moving(scene, approach->hero,
                    vec2_scale(vec2_towards(hero->at, waypoint), approach->pace));
        const bool fires =
            world->tick >= approach->trigger_ticks || vision_is_clear(world, hero->at, aim);
        when_aiming(scene, approach->hero, aim);
        scene->commands[approach->hero].buttons = fires ? button_bit(BUTTON_ATTACK) : 0;
        if (!vision_is_clear(world, hero->at, aim)) {
            when_wrecking(scene, world, approach->hero);
        }
        when_ticks_pass(scene, 1);
    }
    path_finder_destroy(finder);
}

static Counts try_approaches(Scene *scene, bool stop_at_a_kill)
{
    Random random = {2026};
    Counts counts = {0};
    for (int i = 0; i < APPROACHES && !(stop_at_a_kill && counts.kills > 0); i++) {
        given_a_random_room(scene, &random);
        const Approach approach = given_a_random_approach(scene, &random);
        when_approaching(scene, &approach);
        counts.kills += !is_alive(scene, actor_enemy(0));
        counts.answered += !is_alive(scene, actor_hero(approach.hero));
    }
    return counts;
}

static void a_lone_hunter_or_mage_never_kills_a_ready_archer(void **state)
{
    const Counts counts = try_approaches(*state, false);
    assert_int_equal(counts.kills, 0);
    /* Approaches that never came near the archer would prove nothing. */
    assert_true(counts.answered > APPROACHES * 3 / 4);
}

/* With the quickest hands that charms can give. */
static int answers_to_weapon(Scene *scene, const Item *weapon, Random *random, int tries)
{
    int answered = 0;
    for (int i = 0; i < tries; i++) {
        given_a_random_room(scene, random);
        Approach approach = given_a_random_approach(scene, random);
        scene->room->starts[weapon->hero] = scene->room->starts[approach.hero];
        approach.hero = weapon->hero;
        scene->party = hero_bit(weapon->hero) | (scene->party & hero_bit(HERO_ROGUE));
        given_party(scene, 500);
        given_item(scene, weapon->hero, weapon->name);
        for (int charm = 0; charm < i % (CHARM_SLOTS + 1); charm++) {
            given_item(scene, weapon->hero, charm == 0 ? "quicksilver" : "hourglass");
        }
        if (i % 3 == 0) {
            given_guest(scene, hero_bit(weapon->hero), 8);
        }
        when_approaching(scene, &approach);
        when_ticks_pass(scene, 2 * scene->delay_ticks);
        assert_true(is_alive(scene, actor_enemy(0)));
        answered += !is_alive(scene, actor_hero(weapon->hero));
    }
    return answered;
}

static void nor_with_any_weapon_that_a_shop_sells_them(void **state)
{
    enum { TRIES = 400 };
    Scene *scene = *state;
    const GearRules *gear = &scene->rules->gear;
    Random random = {2028};
    for (const Item *item = &gear->items[FIRST_ITEM]; item < gear->items + gear->item_count;
         item++) {
        if (item_kind_is_weapon(item->kind) && item->price > 0 && item->hero <= HERO_HUNTER) {
            assert_true(answers_to_weapon(scene, item, &random, TRIES) > TRIES * 3 / 4);
        }
    }
}

static void given_random_props(Scene *scene, Random *random, Vec2 start)
{
    const Vec2 archer = scene->room->enemies[0].at;
    for (int i = 0; i < 8; i++) {
        const int kind = random_int(random, 0, scene->rules->prop_kind_count - 1);
        const Vec2 at =
            cell_centre(cell_at(random_floor(random, scene->room, PARTITION - 1, WIDTH)));
        if (!vec2_within(at, archer, 1.1) && !vec2_within(at, start, 1.1)) {
            given_prop(scene, scene->rules->prop_kinds[kind].name, at);
        }
    }
}

static void among_props_only_the_room_itself_kills_it_for_a_host_or_a_guest(void **state)
{
    Scene *scene = *state;
    Random random = {2027};
    int killers[ACTOR_KIND_COUNT] = {0};
    int broken = 0;
    for (int i = 0; i < APPROACHES / 5; i++) {
        given_a_random_room(scene, &random);
        const Approach approach = given_a_random_approach(scene, &random);
        given_random_props(scene, &random, scene->room->starts[approach.hero]);
        if (i % 4 == 0) {
            given_guest(scene, hero_bit(approach.hero), 8);
        }
        when_approaching(scene, &approach);
        killers[the_enemy(scene, 0)->death.attack.owner.kind]++;
        broken += times_seen(scene, EVENT_PROP_BROKE) > 0;
    }
    assert_int_equal(killers[ACTOR_HERO], 0);
    assert_true(killers[ACTOR_PROP] > 0 && broken > 100);
}

static void the_rule_fails_if_a_shot_does_not_give_its_owner_away(void **state)
{
    Scene *scene = *state;
    scene->rules->shots_betray = false;
    assert_true(try_approaches(scene, true).kills > 0);
}

static void the_rule_fails_if_the_shots_of_the_dead_fly_on(void **state)
{
    Scene *scene = *state;
    scene->rules->shots_vanish = false;
    assert_true(try_approaches(scene, true).kills > 0);
}

static void the_rogue_kills_a_ready_archer(void **state)
{
    Scene *scene = *state;
    given_room(scene, "#########\n"
                      "#R.D...A#\n"
                      "#########\n");
    when_walking(scene, HERO_ROGUE, EAST, 50);
    when_attacking(scene, HERO_ROGUE, the_enemy(scene, 0)->at);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
}

static void the_hunter_kills_an_archer_whose_arrow_the_warrior_drew(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##########\n"
                      "#HWD....A#\n"
                      "##########\n");
    when_walking(scene, HERO_WARRIOR, EAST, 5);
    when_attacking(scene, HERO_HUNTER, the_enemy(scene, 0)->at);
    when_ticks_pass(scene, 20);
    assert_int_equal(the_world(scene)->outcome, OUTCOME_CLEARED);
    assert_int_equal(world_heroes_with(the_world(scene), LIFE_ALIVE), scene->party);
}

static void the_extents_are_seen_while_the_centre_is_still_hidden(void **state)
{
    Scene *scene = *state;
    given_room(scene, "##########\n"
                      "#.H#.....#\n"
                      "#..#.....#\n"
                      "#.......a#\n"
                      "##########\n");
    when_moving(scene, HERO_HUNTER, vec2_scale(SOUTH, 0.1));
    while (times_seen(scene, EVENT_ALERTED) == 0 && the_world(scene)->tick < 600) {
        when_ticks_pass(scene, 1);
    }
    assert_int_equal(times_seen(scene, EVENT_ALERTED), 1);
    assert_false(vision_is_clear(the_world(scene), the_enemy(scene, 0)->at,
                                 the_hero(scene, HERO_HUNTER)->at));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_lone_hunter_or_mage_never_kills_a_ready_archer),
        SCENARIO(nor_with_any_weapon_that_a_shop_sells_them),
        SCENARIO(among_props_only_the_room_itself_kills_it_for_a_host_or_a_guest),
        SCENARIO(the_rule_fails_if_a_shot_does_not_give_its_owner_away),
        SCENARIO(the_rule_fails_if_the_shots_of_the_dead_fly_on),
        SCENARIO(the_rogue_kills_a_ready_archer),
        SCENARIO(the_hunter_kills_an_archer_whose_arrow_the_warrior_drew),
        SCENARIO(the_extents_are_seen_while_the_centre_is_still_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
