#include "replay/track_player.h"

#include "base/maths.h"
#include "replay/track_player_loot.h"
#include "sim/actors/boss.h"
#include "sim/actors/retinue.h"
#include "sim/level/bell.h"
#include "sim/signals.h"

enum { SHOT_LIFE_TICKS = 5 * TICKS_PER_SECOND };

static void pose_hero(Hero *hero, const Pose *pose)
{
    hero->at = pose->at;
    hero->facing = pose->facing;
    hero->aim = vec2_add(pose->at, pose->facing);
    if (hero->life == LIFE_ALIVE || hero->life == LIFE_DYING) {
        hero->life = (pose->look & TRACK_DYING) != 0 ? LIFE_DYING : LIFE_ALIVE;
        hero->hidden = (pose->look & TRACK_HIDDEN) != 0;
        hero->shielded = (pose->look & TRACK_SHIELDED) != 0;
    }
}

static void pose_enemy(Enemy *enemy, const Pose *pose, int tick)
{
    enemy->at = pose->at;
    enemy->facing = pose->facing;
    if (enemy_is_alive(enemy) && (pose->look & TRACK_ACTIVE) != 0) {
        enemy->state = ENEMY_READY;
    }
    if (enemy->windup.release_tick <= tick) {
        enemy->windup = (Windup){0};
    }
}

static void pose_all(World *world, TrackReader *poses)
{
    Pose pose;
    FOR_EACH_HERO (seat) {
        if (track_reader_pose(poses, actor_hero(seat), world->tick, &pose)) {
            pose_hero(&world->heroes[seat], &pose);
        }
    }
    for (int i = 0; i < world->enemy_count; i++) {
        if (track_reader_pose(poses, actor_enemy(i), world->tick, &pose)) {
            pose_enemy(&world->enemies[i], &pose, world->tick);
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (track_reader_pose(poses, actor_prop(i), world->tick, &pose)) {
            world->props[i].at = pose.at;
            world->props[i].facing = pose.facing;
        }
    }
}

/* The track has no shots: each flies straight from its attack until an event ends it. */
static void fly_shots(World *world)
{
    int kept = 0;
    for (int i = 0; i < world->shot_count; i++) {
        Attack shot = world->shots[i];
        const Weapon *weapon = &world->rules->weapons[shot.weapon];
        const int age = int_max(world->tick - shot.id.tick + 1, 0);
        const double flown = weapon->speed * age / TICKS_PER_SECOND;
        shot.at = vec2_along(shot.origin, shot.direction, real_min(flown, weapon->reach));
        if (!shot.spent && age < SHOT_LIFE_TICKS && flown < weapon->reach &&
            room_holds(world->room, cell_at(shot.at))) {
            world->shots[kept++] = shot;
        }
    }
    world->shot_count = kept;
}

static void end_shot(World *world, const Event *event)
{
    for (int i = 0; i < world->shot_count; i++) {
        Attack *shot = &world->shots[i];
        if (!shot->spent && shot->weapon == event->weapon &&
            actor_same(shot->id.owner, event->by)) {
            shot->spent = true;
            return;
        }
    }
}

static void attack(World *world, const Event *event)
{
    const Weapon *weapon = &world->rules->weapons[event->weapon];
    if (event->by.kind == ACTOR_HERO) {
        world->heroes[event->by.index].attack_tick = event->tick;
        world->heroes[event->by.index].ready_tick = event->tick + weapon->cooldown_ticks;
    }
    if (weapon->delivery == DELIVERY_SHOT) {
        world_add_shot(world, (Attack){.id = {event->by, event->tick},
                                       .weapon = event->weapon,
                                       .origin = event->from,
                                       .direction = vec2_towards(event->from, event->at)});
    }
}

static HitInfo hit_info_of(const World *world, const Event *event)
{
    return (HitInfo){.tick = event->tick,
                     .seat = SEAT_HOST,
                     .attack = {event->by, event->tick},
                     .weapon = event->weapon,
                     .from = event->from,
                     .at = room_confine(world->room, event->at, 0)};
}

static void kill_actor(World *world, const Event *event)
{
    if (event->who.kind == ACTOR_HERO) {
        Hero *hero = &world->heroes[event->who.index];
        hero->life = LIFE_DEAD;
        hero->hidden = hero->shielded = false;
        hero->death = hit_info_of(world, event);
        return;
    }
    Enemy *enemy = &world->enemies[event->who.index];
    world->enemies_left -= enemy_is_alive(enemy);
    enemy->state = ENEMY_DEAD;
    enemy->windup = (Windup){0};
    enemy->death = hit_info_of(world, event);
}

static void mark(Pings *pings, const Event *event)
{
    const HeroSet bit = hero_bit((HeroClass)event->by.index);
    const HeroSet placed = event->kind == EVENT_MARKED ? bit : 0;
    if (event->who.kind == ACTOR_ENEMY) {
        uint8_t *marked = &pings->enemies[event->who.index];
        *marked = (uint8_t)((*marked & ~bit) | placed);
    } else {
        pings->spotted = (pings->spotted & ~bit) | placed;
        pings->spots[event->by.index] = event->at;
    }
}

static void change_tile(World *world, Cell cell, Tile from, Tile to)
{
    if (world_tile(world, cell) == from) {
        world->tiles[room_index(world->room, cell)] = (uint8_t)to;
    }
}

static void clear(World *world)
{
    const int count =
        world->outcome != OUTCOME_CLEARED ? world->room->width * world->room->height : 0;
    for (int i = 0; i < count; i++) {
        change_tile(world, room_cell(world->room, i), TILE_EXIT, TILE_OPEN_EXIT);
    }
    world->outcome = OUTCOME_CLEARED;
}

static void act_on_enemy(World *world, Enemy *enemy, const Event *event)
{
    if (event->kind == EVENT_ALERTED && enemy->state == ENEMY_IDLE) {
        *enemy = retinue_as_woken(world, event->who.index);
        enemy->state = ENEMY_ALERTED;
        enemy->alert_tick = event->tick;
    } else if (event->kind == EVENT_WOUNDED) {
        enemy->health = int_max(enemy->health - world->rules->weapons[event->weapon].damage, 1);
    } else if (event->kind == EVENT_STUNNED) {
        enemy->wake_tick = event->tick + world->rules->stun_ticks;
        enemy->windup = (Windup){0};
        enemy->ring_tick = 0;
    } else if (event->kind == EVENT_PARRIED || event->kind == EVENT_INTERRUPTED) {
        enemy->windup = (Windup){0};
        enemy->ring_tick = 0;
    } else if (event->kind == EVENT_WARD_BROKE) {
        enemy->boss.ward_ticks[event->by.index] = event->tick;
    } else if (event->kind == EVENT_PHASE_PASSED &&
               event->value < boss_phase_count(world->room, enemy_profile(world, enemy))) {
        enemy->boss = (Boss){.phase = event->value,
                             .phase_tick = event->tick + world->rules->phase_pause_ticks};
    }
}

static void act_on_prop(const World *world, Prop *prop, const Event *event)
{
    const PropProfile *profile = prop_profile(world, prop);
    const bool is_timed = event->kind == EVENT_LIT || event->kind == EVENT_TOPPLED;
    if (is_timed && profile->weapon != NO_WEAPON) {
        prop->state = event->kind == EVENT_LIT ? PROP_LIT : PROP_FALLING;
        prop->due_tick = event->tick + world->rules->weapons[profile->weapon].windup_ticks;
        prop->length = profile->height;
    } else if (event->kind == EVENT_LANDED) {
        prop->state = PROP_FALLEN;
        prop->length = real_min(vec2_distance(event->from, event->at), profile->height);
    } else if (event->kind == EVENT_PROP_BROKE) {
        prop->state = PROP_BROKEN;
    } else if (event->kind == EVENT_LEVER_PULLED) {
        prop->state = PROP_PULLED;
    } else {
        return;
    }
    prop->bound = real_max(prop->bound, prop->length + 1);
    prop->hit = hit_info_of(world, event);
}

static void act(World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_WOUND_UP:
        if (event->by.kind == ACTOR_ENEMY) {
            const int ticks = world->rules->weapons[event->weapon].windup_ticks;
            world->enemies[event->by.index].windup = (Windup){
                .weapon = event->weapon, .release_tick = event->tick + ticks, .aim = event->at};
        }
        break;
    case EVENT_ATTACKED:
        attack(world, event);
        break;
    case EVENT_BLOCKED:
    case EVENT_HIT:
        end_shot(world, event);
        break;
    case EVENT_DIED:
        kill_actor(world, event);
        break;
    case EVENT_DOOR_OPENED:
        change_tile(world, cell_at(event->at), TILE_DOOR, TILE_OPEN_DOOR);
        break;
    case EVENT_PORTCULLIS_RAISED:
        change_tile(world, cell_at(event->at), TILE_PORTCULLIS, TILE_OPEN_PORTCULLIS);
        break;
    case EVENT_HAULED:
        world->enemies[event->by.index].ring_tick =
            event->tick + prop_profile(world, &world->props[event->who.index])->ring_ticks;
        break;
    case EVENT_BELL_RANG:
        world->props[event->who.index].due_tick = event->tick;
        for (int i = 0; i < world->enemy_count; i++) {
            bell_hasten(&world->enemies[i]);
        }
        break;
    case EVENT_GUARDED:
        world->heroes[event->who.index].guard_tick = event->tick;
        break;
    case EVENT_MARKED:
    case EVENT_UNMARKED:
        mark(&world->pings, event);
        break;
    case EVENT_COUNTED:
        world->go_tick = event->tick + int_min(event->value, 3) * world->rules->count_beat_ticks;
        break;
    case EVENT_GO:
        world->go_tick = event->tick;
        signal_restart_clock(world);
        break;
    case EVENT_CLEARED:
        clear(world);
        break;
    case EVENT_WIPED:
        world->outcome = OUTCOME_WIPED;
        break;
    default:
        if (event->who.kind == ACTOR_ENEMY) {
            act_on_enemy(world, &world->enemies[event->who.index], event);
        } else if (event->who.kind == ACTOR_PROP) {
            act_on_prop(world, &world->props[event->who.index], event);
        }
    }
}

void track_player_begin(TrackPlayer *player, const Replay *replay, int attempt)
{
    const WorldDef def = replay_world_def(replay, attempt);
    world_destroy(player->world);
    player->replay = replay;
    player->attempt = attempt;
    player->world = world_create(&def);
    track_reader_begin(&player->events, replay, attempt);
    track_reader_begin(&player->poses, replay, attempt);
}

void track_player_advance(TrackPlayer *player, int tick)
{
    const ReplayAttempt *attempt = &player->replay->attempts[player->attempt];
    World *world = player->world;
    world->events.count = 0;
    for (Event event; track_reader_event(&player->events, tick, &event);) {
        if (world->tick != player->events.cursor.tick) {
            world->tick = player->events.cursor.tick;
            fly_shots(world);
        }
        act(world, &event);
        if (world->room->has_inventory) {
            track_player_loot(world, &event);
        }
        if (world->tick == tick) {
            event_list_add(&world->events, &event);
        }
    }
    world->tick = tick;
    const int breach_tick = attempt->end.end_tick - attempt->end.breach_ticks;
    world->breach_tick = attempt->end.breach_ticks > 0 && tick >= breach_tick ? breach_tick : 0;
    fly_shots(world);
    pose_all(world, &player->poses);
}

void track_player_free(TrackPlayer *player)
{
    world_destroy(player->world);
    track_reader_free(&player->events);
    track_reader_free(&player->poses);
    *player = (TrackPlayer){0};
}
