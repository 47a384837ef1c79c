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
        rollback_destroy(peer->rollback);
        world_destroy(peer->match != NULL ? peer->match->settled : NULL);
        world_destroy(peer->world);
        journal_free(&peer->journal);
        free(peer->match);
        free(peer->log.items);
    }
    bots_destroy(scene->bots);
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
    scene->delay_ticks = delay_ticks;
    scene->peers[0].heroes &= ~heroes;
    scene->peers[scene->peer_count++].heroes = heroes;
}

void given_unkillable(Scene *scene, HeroClass hero)
{
    scene->rules->heroes[hero].shield = true;
    scene->rules->shield_safe_ticks = 3600 * TICKS_PER_SECOND;
}

static World *opening_world(const Scene *scene)
{
    return world_create(
        &(WorldDef){scene->rules, scene->room, scene->party, .fallen = scene->fallen});
}

static void go_online(Scene *scene, Peer *peer)
{
    scene->set = (RoomSet){.count = 1, .rooms = {scene->room}};
    peer->match = NEW(Match, 1);
    *peer->match = (Match){{scene->book, &scene->set, scene->party, .idle_bots = true},
                           .run.fallen = scene->fallen,
                           .world = peer->world,
                           .settled = opening_world(scene),
                           .plans = {scene->plan},
                           .bots = scene->bots};
    peer->rollback = rollback_create(peer->match);
}

World *the_world(Scene *scene)
{
    for (Peer *peer = scene->peers; peer < scene->peers + scene->peer_count; peer++) {
        if (peer->world == NULL) {
            peer->world = opening_world(scene);
        }
        if (peer->match == NULL && scene->peer_count > 1) {
            go_online(scene, peer);
        }
    }
    return scene->peers[0].world;
}

static HeroSet lanes_of(const Scene *scene, const Peer *peer)
{
    return peer->heroes | (peer == scene->peers ? hero_bit(SEAT_HOST) : 0);
}

/* Passes on the one tick that the peer wrote `delay_ticks` ago. */
static void deliver(Scene *scene, Peer *from)
{
    const int tick = from->world->tick + 1 - scene->delay_ticks;
    FOR_EACH_LANE (seat) {
        const Lane *lane = &from->journal.lanes[seat];
        for (Peer *to = scene->peers; to < scene->peers + scene->peer_count; to++) {
            if (to == from || tick < 1 || !hero_in(lanes_of(scene, from), seat)) {
                continue;
            }
            for (int i = lane_claim_at(lane, tick); i < lane_claim_at(lane, tick + 1); i++) {
                lane_add_claim(&to->journal.lanes[seat], &lane->claims.items[i]);
            }
            const Entry entry = lane_run_at(lane, tick).entry;
            lane_append(&to->journal.lanes[seat], &entry, 1);
        }
    }
}

static void note_settled(const Scene *scene, const World *world, const Peer *peer)
{
    if (scene->stepped != NULL) {
        scene->stepped(world, (int)(peer - scene->peers));
    }
}

static void step_online(const Scene *scene, Peer *peer, const TickInput *input)
{
    const World *settled = peer->match->settled;
    const int enemies_left = peer->world->enemies_left - peer->world->enemy_count;
    while (settled->tick < peer->world->tick &&
           rollback_settle(peer->rollback, &peer->journal, lanes_of(scene, peer)) != NULL) {
        note_settled(scene, settled, peer);
    }
    rollback_play(peer->rollback, &peer->journal, lanes_of(scene, peer), input);
    assert_true(peer->world->enemies_left - peer->world->enemy_count <= enemies_left);
}

static void step_peer(const Scene *scene, Peer *peer)
{
    TickInput input = {.humans = scene->humans};
    memcpy(input.commands, scene->commands, sizeof input.commands);
    if (peer->match != NULL) {
        step_online(scene, peer, &input);
    } else {
        world_step(peer->world, &input);
        note_settled(scene, peer->world, peer);
    }
    for (int i = 0; i < peer->world->events.count; i++) {
        event_list_add(&peer->log, &peer->world->events.items[i]);
    }
}

void when_ticks_pass(Scene *scene, int ticks)
{
    the_world(scene);
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < scene->peer_count && scene->peer_count > 1; i++) {
            deliver(scene, &scene->peers[i]);
        }
        for (int i = 0; i < scene->peer_count; i++) {
            step_peer(scene, &scene->peers[i]);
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

void then_all_peers_agree(const Scene *scene)
{
    for (int i = 1; i < scene->peer_count; i++) {
        assert_int_equal(scene->peers[i].match->settled->tick,
                         scene->peers[0].match->settled->tick);
        assert_int_equal(world_hash(scene->peers[i].match->settled),
                         world_hash(scene->peers[0].match->settled));
    }
}
