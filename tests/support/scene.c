#include "support/scene.h"

#include "base/memory.h"

int scene_set_up(void **state)
{
    Error err;
    Scene *scene = NEW(Scene, 1);
    scene->book = rulebook_load(SOURCE_DIR "/assets/data", NULL, &err);
    *state = scene;
    if (scene->book == NULL) {
        print_error("%s\n", err.text);
        return -1;
    }
    scene->rules = &scene->book->rules;
    return 0;
}

static void clear(Scene *scene)
{
    for (int i = 0; i < scene->peer_count; i++) {
        Peer *peer = &scene->peers[i];
        world_destroy(peer->world);
        free(peer->log.items);
        for (int age = 0; age <= SCENE_DELAY_LIMIT; age++) {
            free(peer->sent[age].claims.items);
            free(peer->sent[age].poses);
        }
    }
    room_destroy(scene->room);
    *scene = (Scene){.book = scene->book, .rules = scene->rules};
}

int scene_tear_down(void **state)
{
    Scene *scene = *state;
    clear(scene);
    rulebook_destroy(scene->book);
    free(scene);
    return 0;
}

void given_enemy(Scene *scene, const char *kind, Vec2 at, AlertLevel alert)
{
    int index = 0;
    while (strcmp(scene->rules->enemy_kinds[index].name, kind) != 0) {
        assert_true(++index < scene->rules->enemy_kind_count);
    }
    scene->room->enemies[scene->room->enemy_count++] =
        (EnemySpawn){.kind = index, .at = at, .alert = alert};
}

void given_prop(Scene *scene, const char *kind, Vec2 at)
{
    int index = 0;
    while (strcmp(scene->rules->prop_kinds[index].name, kind) != 0) {
        assert_true(++index < scene->rules->prop_kind_count);
    }
    scene->room->props[scene->room->prop_count++] = (PropSpawn){.kind = index, .at = at};
}

Weapon *the_weapon(const Scene *scene, const char *name)
{
    int index = 0;
    while (strcmp(scene->rules->weapons[index].name, name) != 0) {
        assert_true(++index < scene->rules->weapon_count);
    }
    return &scene->rules->weapons[index];
}

static Tile draw(Scene *scene, char letter, Vec2 at)
{
    static const char TILES[] = " #.~DE^*P";
    static const char PROPS[] = "tcbikpnl";
    static const char *const PROP_KINDS[] = {"table", "crate",  "barricade", "ice",
                                             "keg",   "pillar", "cannon",    "lever"};
    static const char HEROES[] = "MHWR";
    static const struct {
        const char *kind;
        AlertLevel alert;
        char letter;
    } ENEMIES[] = {
        {"archer", ALERT_READY, 'A'},      {"archer", ALERT_GUARD, 'a'},
        {"swordsman", ALERT_READY, 'S'},   {"swordsman", ALERT_GUARD, 's'},
        {"swordsman", ALERT_ASLEEP, 'z'},  {"dummy", ALERT_NEVER, 'x'},
        {"skeleton", ALERT_READY, 'Y'},    {"sorcerer", ALERT_READY, 'Z'},
        {"crossbowman", ALERT_READY, 'X'}, {"sapper", ALERT_READY, 'V'},
        {"bombard", ALERT_READY, 'B'},     {"knight", ALERT_READY, 'N'},
        {"king", ALERT_READY, 'K'},
    };
    if (strchr(TILES, letter) != NULL) {
        return (Tile)(strchr(TILES, letter) - TILES);
    }
    if (strchr(HEROES, letter) != NULL) {
        const HeroClass hero = (HeroClass)(strchr(HEROES, letter) - HEROES);
        scene->party |= hero_bit(hero);
        scene->room->starts[hero] = at;
    } else if (strchr(PROPS, letter) != NULL) {
        given_prop(scene, PROP_KINDS[strchr(PROPS, letter) - PROPS], at);
    }
    for (int i = 0; i < COUNT_OF(ENEMIES); i++) {
        if (ENEMIES[i].letter == letter) {
            given_enemy(scene, ENEMIES[i].kind, at, ENEMIES[i].alert);
        }
    }
    return TILE_FLOOR;
}

void given_room(Scene *scene, const char *drawing)
{
    clear(scene);
    Room *room = scene->room = NEW(Room, 1);
    room->width = (int)strcspn(drawing, "\n");
    room->height = (int)strlen(drawing) / (room->width + 1);
    room->tiles = NEW(uint8_t, room->width * room->height);
    room->enemies = NEW(EnemySpawn, ENEMY_CAPACITY);
    room->props = NEW(PropSpawn, PROP_CAPACITY);
    for (int i = 0; i < room->width * room->height; i++) {
        const Cell cell = room_cell(room, i);
        room->tiles[i] = (uint8_t)draw(scene, drawing[i + cell.row], cell_centre(cell));
    }
    scene->peer_count = 1;
    scene->peers[0].heroes = ALL_HEROES;
}

void given_guest(Scene *scene, HeroSet heroes, int delay_ticks)
{
    assert_in_range(delay_ticks, 1, SCENE_DELAY_LIMIT);
    scene->delay_ticks = delay_ticks;
    scene->peers[0].heroes &= ~heroes;
    scene->peers[scene->peer_count++].heroes = heroes;
}

void given_unkillable(Scene *scene, HeroClass hero)
{
    scene->rules->heroes[hero].shield = true;
    scene->rules->shield_safe_ticks = 3600 * TICKS_PER_SECOND;
}

World *the_world(Scene *scene)
{
    for (int i = 0; i < scene->peer_count; i++) {
        if (scene->peers[i].world == NULL) {
            scene->peers[i].world = world_create(
                &(WorldDef){scene->rules, scene->room, scene->party, .fallen = scene->fallen});
        }
    }
    return scene->peers[0].world;
}

static Claim claim_over_the_wire(Claim claim)
{
    uint8_t bytes[CLAIM_WIRE_LIMIT];
    Claim received = {0};
    Wire writer = {.out = bytes, .size = sizeof bytes};
    claim_wire(&writer, &claim);
    Wire reader = {.in = bytes, .size = writer.used};
    claim_wire(&reader, &received);
    assert_false(writer.failed || reader.failed);
    return received;
}

static void post(Peer *peer, bool hosts)
{
    const World *world = peer->world;
    Dispatch *dispatch = &peer->sent[world->tick % (SCENE_DELAY_LIMIT + 1)];
    dispatch->claims.count = 0;
    for (int i = 0; i < world->claims.count; i++) {
        const Claim claim = claim_over_the_wire(world->claims.items[i]);
        assert_true(claim_is_allowed(&claim, peer->heroes, hosts));
        claim_list_add(&dispatch->claims, &claim);
    }
    if (dispatch->poses == NULL) {
        dispatch->poses = NEW(Pose, HERO_COUNT + room_enemy_limit(world->room) + world->prop_count);
    }
    dispatch->pose_count = poses_gather(world, dispatch->poses);
}

static void step_peer(Scene *scene, int index)
{
    Peer *peer = &scene->peers[index];
    const int sent_tick = peer->world->tick + 1 - scene->delay_ticks;
    ClaimList claims = {0};
    Pose poses[POSE_CAPACITY];
    TickInput input = {
        .humans = scene->humans,
        .authority = {ALL_HEROES & ~peer->heroes, index > 0, scene->delay_ticks},
        .poses = poses,
    };
    memcpy(input.commands, scene->commands, sizeof input.commands);
    for (int other = 0; other < scene->peer_count && sent_tick > 0; other++) {
        const Dispatch *dispatch = &scene->peers[other].sent[sent_tick % (SCENE_DELAY_LIMIT + 1)];
        for (int i = 0; other != index && i < dispatch->claims.count; i++) {
            claim_list_add(&claims, &dispatch->claims.items[i]);
        }
        for (int i = 0; other != index && i < dispatch->pose_count; i++) {
            poses[input.pose_count++] = dispatch->poses[i];
        }
    }
    input.claims = claims.items;
    input.claim_count = claims.count;
    const EventList *events = world_step(peer->world, &input);
    free(claims.items);
    if (scene->stepped != NULL) {
        scene->stepped(peer->world, index);
    }
    for (int i = 0; i < events->count; i++) {
        event_list_add(&peer->log, &events->items[i]);
    }
    if (scene->peer_count > 1) {
        post(peer, index == 0);
    }
}

void when_ticks_pass(Scene *scene, int ticks)
{
    the_world(scene);
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < scene->peer_count; i++) {
            step_peer(scene, i);
        }
    }
}

void when_waiting_for(Scene *scene, EventKind kind)
{
    const int before = times_seen(scene, kind);
    for (int waited = 0; times_seen(scene, kind) == before; waited++) {
        assert_true(waited < 20 * TICKS_PER_SECOND);
        when_ticks_pass(scene, 1);
    }
}

void when_moving(Scene *scene, HeroClass hero, Vec2 stick)
{
    command_set_move(&scene->commands[hero], stick);
}

void when_aiming(Scene *scene, HeroClass hero, Vec2 point)
{
    command_set_aim(&scene->commands[hero], point);
}

void when_pressing(Scene *scene, HeroClass hero, Button button)
{
    scene->commands[hero].buttons |= button_bit(button);
    when_ticks_pass(scene, 1);
    scene->commands[hero].buttons &= ~button_bit(button);
}

void when_attacking(Scene *scene, HeroClass hero, Vec2 point)
{
    when_aiming(scene, hero, point);
    when_pressing(scene, hero, BUTTON_ATTACK);
}

void when_walking(Scene *scene, HeroClass hero, Vec2 stick, int ticks)
{
    when_moving(scene, hero, stick);
    when_ticks_pass(scene, ticks);
    when_moving(scene, hero, STILL);
}

const Hero *the_hero(Scene *scene, HeroClass hero)
{
    return &the_world(scene)->heroes[hero];
}

const Enemy *the_enemy(Scene *scene, int index)
{
    return &the_world(scene)->enemies[index];
}

const Prop *the_prop(Scene *scene, int index)
{
    return &the_world(scene)->props[index];
}

bool is_alive(Scene *scene, Actor actor)
{
    return actor.kind == ACTOR_HERO ? the_world(scene)->heroes[actor.index].life == LIFE_ALIVE
                                    : the_enemy(scene, actor.index)->state != ENEMY_DEAD;
}

int times_seen(const Scene *scene, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < scene->peers[0].log.count; i++) {
        count += scene->peers[0].log.items[i].kind == kind;
    }
    return count;
}

const Event *peer_event(const Peer *peer, EventKind kind, Actor who)
{
    for (int i = 0; i < peer->log.count; i++) {
        const Event *event = &peer->log.items[i];
        if (event->kind == kind && (who.kind == ACTOR_NONE || actor_same(event->who, who))) {
            return event;
        }
    }
    return NULL;
}

int tick_of(const Scene *scene, EventKind kind, Actor who)
{
    const Event *event = peer_event(&scene->peers[0], kind, who);
    return event != NULL ? event->tick : 0;
}

static void then_cover_agrees(const World *host, const World *guest, int index)
{
    const Prop *prop = &host->props[index];
    assert_int_equal(guest->props[index].state, prop->state);
    assert_int_equal(guest->props[index].balls, prop->balls);
    if (prop_stands(prop) && prop_profile(host, prop)->balls == 0) {
        const Shape here = world_shape_of(host, actor_prop(index));
        const Shape there = world_shape_of(guest, actor_prop(index));
        assert_near(vec2_distance(here.centre, there.centre), 0, 1e-9);
        assert_near(vec2_distance(here.facing, there.facing), 0, 1e-9);
        assert_near(vec2_distance(here.half, there.half), 0, 1e-9);
    }
}

void then_all_peers_agree(const Scene *scene)
{
    const World *host = scene->peers[0].world;
    for (int peer = 1; peer < scene->peer_count; peer++) {
        const World *guest = scene->peers[peer].world;
        assert_int_equal(guest->outcome, host->outcome);
        assert_int_equal(world_end_tick(guest), world_end_tick(host));
        assert_int_equal(guest->breach_tick, host->breach_tick);
        assert_int_equal(guest->go_tick, host->go_tick);
        assert_int_equal(world_heroes_with(guest, LIFE_DEAD), world_heroes_with(host, LIFE_DEAD));
        assert_memory_equal(guest->tiles, host->tiles,
                            (size_t)(host->room->width * host->room->height));
        assert_memory_equal(guest->pings.enemies, host->pings.enemies, (size_t)host->enemy_count);
        for (int i = 0; i < host->enemy_count; i++) {
            const HitInfo *death = &host->enemies[i].death;
            assert_int_equal(guest->enemies[i].alert_tick, host->enemies[i].alert_tick);
            assert_int_equal(guest->enemies[i].death.stamp.tick, death->stamp.tick);
            assert_true(actor_same(guest->enemies[i].death.attack.owner, death->attack.owner));
            assert_int_equal(guest->enemies[i].boss.phase, host->enemies[i].boss.phase);
        }
        for (int i = 0; i < host->prop_count; i++) {
            then_cover_agrees(host, guest, i);
        }
    }
}
