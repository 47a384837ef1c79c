#include "bot/safety.h"

#include "bot/aim.h"
#include "sim/level/vision.h"
#include "sim/loot/gear.h"

enum {
    MARGIN_TICKS = 2,
    SIDESTEP_TICKS = 8, /* from being seen to having a clean shot */
    HUMAN_TICKS = 12,
    WATCHER_CAPACITY = 16,
};

#define DOOR_APPROACH 1.5
#define DOOR_COMPANY 4.0

typedef struct {
    int enemy;
    int arrow_ticks;
} Watcher;

typedef struct {
    int count;
    Watcher items[WATCHER_CAPACITY]; /* the soonest to shoot first */
} Watchers;

int caution_arrow_ticks(const Turn *turn, int archer)
{
    const Enemy *enemy = &turn->world->enemies[archer];
    const int reaction = int_min(enemy_reaction_left(turn->world, enemy), NEVER_TICKS);
    const int reload = enemy->uses[enemy_bow_slot(turn->world, enemy)].ready_tick - turn->tick;
    return int_max(int_max(reaction - (enemy->state != ENEMY_IDLE), reload), 0);
}

static int guess_kill_ticks(const Turn *turn, HeroClass seat, int enemy)
{
    const World *world = turn->world;
    const Weapon *weapon = &world->rules->weapons[gear_weapon(world, seat)];
    const Hero *hero = &world->heroes[seat];
    const Vec2 at = world->enemies[enemy].at;
    const double distance = vec2_distance(hero->at, at);
    const int reload = int_max(hero->ready_tick - turn->tick, 0);
    if (weapon_is_ranged(weapon)) {
        return int_max(reload, SIDESTEP_TICKS) + aim_flight_ticks(weapon, distance);
    }
    if (!survey_at(turn->bots->survey, at)->reachable) {
        return NEVER_TICKS;
    }
    const int walk = (int)((distance - weapon->reach) * TICKS_PER_SECOND / gear_speed(world, seat));
    return int_max(reload, int_max(walk, 0) + int_max(hero->free_tick - turn->tick, 0));
}

int caution_own_kill_ticks(const Turn *turn, int enemy)
{
    return actor_same(turn->mind->target, actor_enemy(enemy))
               ? turn->mind->kill_ticks
               : guess_kill_ticks(turn, turn->seat, enemy);
}

/* A bot that archers hold back is counted on only if their arrows are about to be `drawn`. A player
 * is counted on for what they have marked, and to shoot when a shield draws an arrow. */
static int teammate_kill_ticks(const Turn *turn, HeroClass seat, int enemy, EnemySet drawn)
{
    const Mind *mind = &turn->memory->minds[seat];
    if (turn_is_bot(turn, seat)) {
        return actor_same(mind->target, actor_enemy(enemy)) && (mind->barring & ~drawn) == 0
                   ? mind->kill_ticks
                   : NEVER_TICKS;
    }
    const bool expected = turn->hero->shielded || hero_in(turn->world->marks.enemies[enemy], seat);
    return expected ? guess_kill_ticks(turn, seat, enemy) + HUMAN_TICKS : NEVER_TICKS;
}

static int cover_ticks(const Turn *turn, int enemy, EnemySet drawn)
{
    int ticks = aim_doom_ticks(turn, enemy, ALL_HEROES);
    FOR_EACH_HERO (seat) {
        if (seat != turn->seat && turn->world->heroes[seat].life == LIFE_ALIVE) {
            ticks = int_min(ticks, teammate_kill_ticks(turn, seat, enemy, drawn));
        }
    }
    return ticks;
}

int caution_cover_ticks(const Turn *turn, int enemy)
{
    return cover_ticks(turn, enemy, 0);
}

static bool has_place_for(const Watchers *watchers, const Turn *turn, int archer)
{
    return watchers->count < WATCHER_CAPACITY ||
           caution_arrow_ticks(turn, archer) < watchers->items[WATCHER_CAPACITY - 1].arrow_ticks;
}

/* In a full list, the slowest makes way. */
static void add_watcher(Watchers *watchers, Watcher watcher)
{
    watchers->count = int_min(watchers->count + 1, WATCHER_CAPACITY);
    int place = watchers->count - 1;
    for (; place > 0 && watchers->items[place - 1].arrow_ticks > watcher.arrow_ticks; place--) {
        watchers->items[place] = watchers->items[place - 1];
    }
    watchers->items[place] = watcher;
}

static bool is_at_a_door(const World *world, Vec2 point, double range)
{
    const Cell first = cell_at(vec2_sub(point, vec2(range, range)));
    const Cell last = cell_at(vec2_add(point, vec2(range, range)));
    for (Cell cell = first; cell.row <= last.row; cell.row++) {
        for (cell.column = first.column; cell.column <= last.column; cell.column++) {
            if (world_tile(world, cell) == TILE_DOOR &&
                vec2_within(point, cell_nearest(cell, point), range)) {
                return true;
            }
        }
    }
    return false;
}

/* Whether a door is about to open on a hero at `point`, by its own hand, a shield's or an enemy's.
 */
static bool door_is_opening(const Turn *turn, Vec2 point)
{
    FOR_EACH_HERO (seat) {
        const Hero *hero = &turn->world->heroes[seat];
        if (seat != turn->seat && hero->shielded && vec2_within(hero->at, point, DOOR_COMPANY) &&
            is_at_a_door(turn->world, hero->at, DOOR_APPROACH)) {
            return true;
        }
    }
    for (int i = 0; i < turn->world->enemy_count; i++) {
        const Enemy *enemy = &turn->world->enemies[i];
        if (!vec2_is_zero(enemy->velocity) && vec2_within(enemy->at, point, 2 * DOOR_COMPANY) &&
            is_at_a_door(turn->world, enemy->at, 2 * DOOR_APPROACH)) {
            return true;
        }
    }
    return is_at_a_door(turn->world, point, turn->radius);
}

static Watchers watchers_of(const Turn *turn, Vec2 point, Actor except)
{
    const World *world = turn->world;
    const World *view =
        door_is_opening(turn, point) ? survey_with_open_doors(turn->bots->survey, world) : world;
    const Shape body = shape_circle(point, turn->radius);
    Watchers watchers = {0};
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_alive(enemy) && enemy_bow_slot(world, enemy) >= 0 &&
            !actor_same(actor_enemy(i), except) && has_place_for(&watchers, turn, i)) {
            const Shape eye = world_shape_of(world, actor_enemy(i));
            if (hero_in(enemy->seen, turn->seat) || vision_sees(view, &eye, &body)) {
                add_watcher(&watchers, (Watcher){i, caution_arrow_ticks(turn, i)});
            }
        }
    }
    return watchers;
}

/* A shield takes the first arrow and any that come with it, so those archers must reload. */
static int deadline_of(const Turn *turn, const Watchers *watchers, int place)
{
    const World *world = turn->world;
    const Watcher *watcher = &watchers->items[place];
    const Enemy *enemy = &world->enemies[watcher->enemy];
    const int bow = enemy_profile(world, enemy)->weapons[enemy_bow_slot(world, enemy)];
    const int safe_ticks = turn->hero->shielded
                               ? watchers->items[0].arrow_ticks + world->rules->shield_safe_ticks
                               : turn->hero->safe_tick - turn->tick;
    return watcher->arrow_ticks +
           (watcher->arrow_ticks <= safe_ticks ? world->rules->weapons[bow].cooldown_ticks : 0);
}

static bool is_in_time(const Turn *turn, HeroClass seat)
{
    const World *world = turn->world;
    const Mind *mind = &turn->memory->minds[seat];
    return world->heroes[seat].life == LIFE_ALIVE && turn_is_bot(turn, seat) &&
           mind->target.kind == ACTOR_ENEMY &&
           enemy_bow_slot(world, &world->enemies[mind->target.index]) >= 0 &&
           mind->kill_ticks <= caution_arrow_ticks(turn, mind->target.index);
}

/* Adds the archers that the bots would then settle. Bots often wait only for one another, so it
 * starts by counting on them all, and strikes off those who would still be held back. */
static EnemySet with_teammates(const Turn *turn, EnemySet settled)
{
    EnemySet hoped = ~(EnemySet)0;
    for (int round = 0; round < HERO_COUNT; round++) {
        EnemySet next = settled;
        FOR_EACH_HERO (seat) {
            const Mind *mind = &turn->memory->minds[seat];
            if ((seat == turn->seat || (mind->barring & ~hoped) == 0) && is_in_time(turn, seat)) {
                next |= enemy_bit(mind->target.index);
            }
        }
        hoped = next;
    }
    return hoped;
}

/* Those of the watchers who would get to kill. `settled` are about to be dead or reloading. */
static EnemySet too_quick(const Turn *turn, const Watchers *watchers, int busy_ticks,
                          EnemySet settled)
{
    for (int i = 0; i < watchers->count && turn->hero->shielded; i++) {
        settled |= enemy_bit(watchers->items[i].enemy);
    }
    settled = watchers->count > 0 ? with_teammates(turn, settled) : settled;
    EnemySet killers = 0;
    for (int i = 0; i < watchers->count; i++) {
        const int enemy = watchers->items[i].enemy;
        const int deadline = deadline_of(turn, watchers, i) - MARGIN_TICKS;
        if (cover_ticks(turn, enemy, settled) < deadline) {
            continue;
        }
        const bool too_late_to_hide = hero_in(turn->world->enemies[enemy].seen, turn->seat);
        if (busy_ticks + caution_own_kill_ticks(turn, enemy) >= deadline && !too_late_to_hide) {
            killers |= enemy_bit(enemy);
        } else {
            busy_ticks += turn->weapon->cooldown_ticks;
        }
    }
    return killers;
}

EnemySet caution_bars_step(const Turn *turn, Vec2 point)
{
    if (turn->hero->hidden) {
        return 0;
    }
    const Watchers watchers = watchers_of(turn, point, (Actor){0});
    return too_quick(turn, &watchers, 0, 0);
}

bool caution_shows_hero(const Turn *turn, Vec2 point)
{
    const Watchers watchers =
        turn->hero->hidden ? (Watchers){0} : watchers_of(turn, point, (Actor){0});
    for (int i = 0; i < watchers.count; i++) {
        if (!hero_in(turn->world->enemies[watchers.items[i].enemy].seen, turn->seat)) {
            return true;
        }
    }
    return false;
}

/* How soon the enemy could land a blow on the hero where it stands. */
static int blow_ticks(const Turn *turn, const Enemy *enemy)
{
    const World *world = turn->world;
    const EnemyProfile *profile = enemy_profile(world, enemy);
    /* What is already being wound up is for the footwork to judge. */
    if (profile->weapon_count == 0 || profile->speed == 0 || enemy_is_winding_up(enemy)) {
        return NEVER_TICKS;
    }
    const Weapon *weapon = &world->rules->weapons[profile->weapons[0]];
    const double distance = vec2_distance(enemy->at, turn->hero->at);
    const double gap = weapon_is_ranged(weapon) ? 0 : distance - weapon->reach - turn->radius;
    const int idle_ticks = int_max(int_min(enemy_reaction_left(world, enemy), NEVER_TICKS),
                                   int_max(enemy->steady_tick, enemy->wake_tick) - turn->tick);
    return idle_ticks + weapon->windup_ticks +
           (int)(real_max(gap, 0) * TICKS_PER_SECOND / profile->speed) +
           aim_flight_ticks(weapon, distance);
}

EnemySet caution_bars_attack(const Turn *turn, Actor target)
{
    const World *world = turn->world;
    const int root_ticks = turn->weapon->root_ticks;
    for (int i = 0; i < world->enemy_count && root_ticks > 0; i++) {
        if (enemy_is_alive(&world->enemies[i]) && !actor_same(actor_enemy(i), target)) {
            const int ticks = blow_ticks(turn, &world->enemies[i]);
            if (ticks <= root_ticks + MARGIN_TICKS &&
                aim_doom_ticks(turn, i, ALL_HEROES) >= ticks) {
                return enemy_bit(i);
            }
        }
    }
    if (!turn->hero->hidden) {
        return 0;
    }
    const Watchers watchers = watchers_of(turn, turn->hero->at, target);
    return too_quick(turn, &watchers, root_ticks,
                     target.kind == ACTOR_ENEMY ? enemy_bit(target.index) : 0);
}
