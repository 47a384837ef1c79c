#include "sim/actors/targeting.h"

#include "sim/actors/boss.h"
#include "sim/level/bell.h"
#include "sim/level/vision.h"
#include "sim/loot/hooks.h"

/* In tiles: how much nearer one that is engaged counts as being, so that places do not flicker; and
 * how much further an enemy will go for a hero who has a place free. */
#define INCUMBENT_BONUS 0.75
#define DETOUR 3.0

/* The enemies with the best claim to one hero, best first. */
typedef struct {
    int enemies[ENGAGED_CAPACITY];
    double scores[ENGAGED_CAPACITY];
    int count;
} Shortlist;

HeroSet targeting_beset_heroes(const World *world)
{
    int counts[HERO_COUNT] = {0};
    HeroSet beset = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy->engaged && ++counts[enemy->target] == world->rules->engaged_limit) {
            beset |= hero_bit(enemy->target);
        }
    }
    return beset;
}

bool targeting_faces_target(const World *world, const Enemy *enemy)
{
    return enemy->target != NO_TARGET &&
           (enemy->state != ENEMY_CHASE || enemy->engaged || enemy_is_boss(world, enemy));
}

const Enemy *targeting_ally_between(const World *world, int index, Vec2 target)
{
    const Vec2 from = world->enemies[index].at;
    const double distance = vec2_distance(from, target);
    const Vec2 direction = vec2_towards(from, target);
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *ally = &world->enemies[i];
        const Vec2 offset = vec2_sub(ally->at, from);
        const double along = vec2_dot(offset, direction);
        if (along > 0 && along < distance && enemy_is_alive(ally) &&
            fabs(vec2_cross(direction, offset)) < enemy_profile(world, ally)->radius) {
            return ally;
        }
    }
    return NULL;
}

static HeroSet prey_of(const World *world, const Enemy *enemy)
{
    if (enemy_is_boss(world, enemy)) {
        return boss_phase(world, enemy)->hunts;
    }
    return loot_controls(world, enemy) ? loot_prey(world, enemy) : ALL_HEROES;
}

static HeroClass choose_target(const World *world, const Enemy *enemy, HeroSet exposed,
                               HeroSet beset)
{
    if (enemy_is_winding_up(enemy)) {
        return enemy->windup.target;
    }
    const HeroSet prey = prey_of(world, enemy) & exposed;
    const HeroSet hunted = prey != 0 ? prey : ALL_HEROES;
    HeroClass target = NO_TARGET;
    double least = INFINITY;
    FOR_EACH_HERO (seat) {
        if (!hero_in(exposed & hunted, seat)) {
            continue;
        }
        const bool must_wait = enemy_profile(world, enemy)->melee && hero_in(beset, seat) &&
                               !(enemy->engaged && enemy->target == seat);
        const double cost =
            vec2_distance(enemy->at, world->heroes[seat].at) + (must_wait ? DETOUR : 0);
        if (cost < least) {
            target = seat;
            least = cost;
        }
    }
    return target;
}

/* A place is of no use to one who sees the hero but can neither strike nor run at it. */
static bool can_get_at(const World *world, int index, Vec2 target)
{
    const Enemy *enemy = &world->enemies[index];
    const Shape body = world_shape_of(world, actor_enemy(index));
    if (vec2_within(enemy->at, target, enemy_profile(world, enemy)->reach + body.radius)) {
        return !vision_obstacle(world, enemy->at, target).found;
    }
    return vision_is_walkable(world, &body, target, TILES_UNWALKABLE | TILE_BIT(TILE_DOOR));
}

static void apply_for_place(const World *world, int index, Shortlist *list)
{
    const Enemy *enemy = &world->enemies[index];
    const Vec2 target = world->heroes[enemy->target].at;
    const int limit = world->rules->engaged_limit;
    const bool striking = enemy_is_winding_up(enemy);
    const double score =
        striking ? -INFINITY
                 : vec2_distance(enemy->at, target) - (enemy->engaged ? INCUMBENT_BONUS : 0);
    if (score > world->rules->engage_range ||
        (list->count == limit && score >= list->scores[limit - 1]) ||
        !(striking || can_get_at(world, index, target))) {
        return;
    }
    list->count = int_min(list->count + 1, limit);
    int place = list->count - 1;
    for (; place > 0 && score < list->scores[place - 1]; place--) {
        list->enemies[place] = list->enemies[place - 1];
        list->scores[place] = list->scores[place - 1];
    }
    list->enemies[place] = index;
    list->scores[place] = score;
}

static bool is_listed(const Shortlist *list, int index)
{
    for (int place = 0; place < list->count; place++) {
        if (list->enemies[place] == index) {
            return true;
        }
    }
    return false;
}

static void take_place(const World *world, Enemy *enemy, bool engaged)
{
    if (engaged != enemy->engaged) {
        enemy->rethink_tick = 0;
    }
    enemy->engaged = engaged;
    if (enemy_is_staggered(world, enemy)) {
        enemy->state = ENEMY_REACT;
    } else if (engaged && enemy->state != ENEMY_REPOSITION) {
        enemy->state = ENEMY_ENGAGED;
    } else if (enemy->state == ENEMY_REACT || enemy->state == ENEMY_ENGAGED) {
        enemy->state = ENEMY_READY;
    }
}

static void turn(const World *world, Enemy *enemy)
{
    if (enemy->state != ENEMY_REACT && !enemy_is_winding_up(enemy) &&
        targeting_faces_target(world, enemy)) {
        const Vec2 wanted = vec2_towards(enemy->at, world->heroes[enemy->target].at);
        if (vec2_dot(enemy->facing, wanted) < 1 - 1e-9) {
            enemy->facing =
                vec2_turn_towards(enemy->facing, wanted,
                                  enemy_profile(world, enemy)->turn_degrees / TICKS_PER_SECOND);
        }
    }
}

/* An archer on its post goes by sight alone, and is after nobody; nor is a thief who has run. */
static bool hunts(const World *world, const Enemy *enemy)
{
    return enemy_is_active(enemy) && !enemy_is_fleeing(enemy) &&
           (enemy_profile(world, enemy)->speed > 0 || enemy_bow_slot(world, enemy) < 0);
}

void enemies_engage(World *world)
{
    const HeroSet exposed = world_exposed_heroes(world);
    const HeroSet beset = targeting_beset_heroes(world);
    Shortlist lists[HERO_COUNT];
    FOR_EACH_HERO (seat) {
        lists[seat].count = 0;
    }
    for (int i = 0; i < world->enemy_count; i++) {
        Enemy *enemy = &world->enemies[i];
        if (enemy->state == ENEMY_ALERTED && enemy_reaction_left(world, enemy) == 0) {
            enemy->state = ENEMY_READY;
        }
        if (!hunts(world, enemy) || bell_occupies(world, i)) {
            continue;
        }
        const HeroClass target = choose_target(world, enemy, exposed, beset);
        enemy->engaged = enemy->engaged && target == enemy->target;
        enemy->target = target;
        if (target != NO_TARGET && enemy_profile(world, enemy)->melee) {
            apply_for_place(world, i, &lists[target]);
        }
    }
    for (int i = 0; i < world->enemy_count; i++) {
        Enemy *enemy = &world->enemies[i];
        if (enemy_is_active(enemy)) {
            take_place(world, enemy,
                       enemy->target != NO_TARGET && is_listed(&lists[enemy->target], i));
            turn(world, enemy);
        }
    }
}
