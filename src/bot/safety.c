#include "bot/safety.h"

#include "bot/aim.h"
#include "sim/actors/boss.h"
#include "sim/actors/sentry.h"
#include "sim/level/vision.h"
#include "sim/loot/gear.h"

enum {
    MARGIN_TICKS = 2,
    SIDESTEP_TICKS = 8, /* from being seen to having a clean shot */
    HUMAN_TICKS = 12,
    ROUND_LOOK_TICKS = 15, /* between the places on a sentry's way that are reckoned with */
    ROUND_NOTICE_TICKS = 90,
    WATCHER_CAPACITY = 16,
    LAST_STAND_TICKS = 45, /* with its weapon ready and unused */
};

#define DOOR_APPROACH 1.5
#define DOOR_COMPANY 4.0
#define SHIELD_COMPANY 2.5

typedef struct {
    int enemy;
    int arrow_ticks;
} Watcher;

typedef struct {
    int count;
    Watcher items[WATCHER_CAPACITY]; /* the soonest to shoot first */
} Watchers;

int safety_arrow_ticks(const BotContext *ctx, int archer)
{
    const Enemy *enemy = &ctx->world->enemies[archer];
    const int reaction = int_min(enemy_reaction_left(ctx->world, enemy), NEVER_TICKS);
    const int reload = enemy->uses[enemy_bow_slot(ctx->world, enemy)].ready_tick - ctx->tick;
    return int_max(int_max(reaction - (enemy->state != ENEMY_IDLE), reload), 0);
}

static int guess_kill_ticks(const BotContext *ctx, HeroClass seat, int enemy)
{
    const World *world = ctx->world;
    const Weapon *weapon = &world->rules->weapons[gear_weapon(world, seat)];
    const Hero *hero = &world->heroes[seat];
    const Vec2 at = world->enemies[enemy].at;
    const double distance = vec2_distance(hero->at, at);
    const int reload = int_max(hero->ready_tick - ctx->tick, 0);
    if (weapon_is_ranged(weapon)) {
        return int_max(reload, SIDESTEP_TICKS) + aim_flight_ticks(weapon, distance);
    }
    if (!survey_at(ctx->bots->survey, at)->reachable) {
        return NEVER_TICKS;
    }
    const int walk = (int)((distance - weapon->reach) * TICKS_PER_SECOND / gear_speed(world, seat));
    return int_max(reload, int_max(walk, 0) + int_max(hero->free_tick - ctx->tick, 0));
}

int safety_own_kill_ticks(const BotContext *ctx, int enemy)
{
    return actor_same(ctx->state->target, actor_enemy(enemy))
               ? ctx->state->kill_ticks
               : guess_kill_ticks(ctx, ctx->seat, enemy);
}

/* Right behind the shield, or with nothing but a door in the way. */
static bool is_placed_to_cover(const BotContext *ctx, HeroClass seat, int enemy)
{
    const World *view = survey_with_open_doors(ctx->bots->survey, ctx->world);
    const Vec2 at = ctx->world->heroes[seat].at;
    return vec2_within(at, ctx->hero->at, SHIELD_COMPANY) ||
           !vision_obstacle(view, at, ctx->world->enemies[enemy].at).found;
}

/* A bot that archers hold back is counted on only if their arrows are about to be `drawn`. A player
 * is counted on for what they have marked, and to shoot when a shield draws an arrow if they are
 * placed to, as is a bot whose cue that is. */
static int teammate_kill_ticks(const BotContext *ctx, HeroClass seat, int enemy, EnemySet drawn)
{
    const BotState *state = &ctx->memory->states[seat];
    if (context_is_bot(ctx, seat)) {
        if (ctx->hero->shielded && state->activity == ACTIVITY_AWAITING_CUE &&
            cue_same(state->cue, (Cue){CUE_ENEMY_SHOOTS, actor_enemy(enemy)})) {
            return guess_kill_ticks(ctx, seat, enemy);
        }
        return actor_same(state->target, actor_enemy(enemy)) && (state->barring & ~drawn) == 0
                   ? state->kill_ticks
                   : NEVER_TICKS;
    }
    const bool expected = hero_in(ctx->world->pings.enemies[enemy], seat) ||
                          (ctx->hero->shielded && is_placed_to_cover(ctx, seat, enemy));
    return expected ? guess_kill_ticks(ctx, seat, enemy) + HUMAN_TICKS : NEVER_TICKS;
}

static int cover_ticks(const BotContext *ctx, int enemy, EnemySet drawn)
{
    int ticks = aim_doom_ticks(ctx, enemy, ALL_HEROES);
    FOR_EACH_HERO (seat) {
        if (seat != ctx->seat && ctx->world->heroes[seat].life == LIFE_ALIVE) {
            ticks = int_min(ticks, teammate_kill_ticks(ctx, seat, enemy, drawn));
        }
    }
    return ticks;
}

int safety_cover_ticks(const BotContext *ctx, int enemy)
{
    return cover_ticks(ctx, enemy, 0);
}

static bool has_place_for(const Watchers *watchers, const BotContext *ctx, int archer)
{
    return watchers->count < WATCHER_CAPACITY ||
           safety_arrow_ticks(ctx, archer) < watchers->items[WATCHER_CAPACITY - 1].arrow_ticks;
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

static bool is_at_a_door(const BotContext *ctx, Vec2 point, double range)
{
    const Survey *survey = ctx->bots->survey;
    for (const Cell *door = survey->doors; door < survey->doors + survey->door_count; door++) {
        if (world_tile(ctx->world, *door) == TILE_DOOR &&
            vec2_within(point, cell_nearest(*door, point), range)) {
            return true;
        }
    }
    return false;
}

/* Whether a door is about to open on a hero at `point`, by its own hand, a shield's or an enemy's.
 */
static bool door_is_opening(const BotContext *ctx, Vec2 point)
{
    FOR_EACH_HERO (seat) {
        const Hero *hero = &ctx->world->heroes[seat];
        if (seat != ctx->seat && hero->shielded && vec2_within(hero->at, point, DOOR_COMPANY) &&
            is_at_a_door(ctx, hero->at, DOOR_APPROACH)) {
            return true;
        }
    }
    for (int i = 0; i < ctx->world->enemy_count; i++) {
        const Enemy *enemy = &ctx->world->enemies[i];
        if (!vec2_is_zero(enemy->velocity) && vec2_within(enemy->at, point, 2 * DOOR_COMPANY) &&
            is_at_a_door(ctx, enemy->at, 2 * DOOR_APPROACH)) {
            return true;
        }
    }
    return is_at_a_door(ctx, point, ctx->radius);
}

/* Whether the enemy sees the body, or soon will on its round. */
static bool comes_to_see(const World *world, const World *view, int index, const Shape *body)
{
    const Enemy *enemy = &world->enemies[index];
    const bool is_walking = enemy->state == ENEMY_IDLE && enemy->round_ticks != 0;
    Shape eye = world_shape_of(world, actor_enemy(index));
    bool sees = vision_sees(view, &eye, body);
    for (int ticks = ROUND_LOOK_TICKS; is_walking && !sees && ticks <= ROUND_NOTICE_TICKS;
         ticks += ROUND_LOOK_TICKS) {
        const EnemySpawn *sentry = &world->room->enemies[index];
        eye.centre =
            round_place_after(sentry, (enemy->round_ticks + ticks) % round_length_ticks(sentry));
        sees = vision_sees(view, &eye, body);
    }
    return sees;
}

static Watchers watchers_of(const BotContext *ctx, Vec2 point, Actor except)
{
    const World *world = ctx->world;
    const World *view =
        door_is_opening(ctx, point) ? survey_with_open_doors(ctx->bots->survey, world) : world;
    const Shape body = shape_circle(point, ctx->radius);
    Watchers watchers = {0};
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_is_watching(enemy) && enemy_bow_slot(world, enemy) >= 0 &&
            !actor_same(actor_enemy(i), except) && has_place_for(&watchers, ctx, i) &&
            (hero_in(enemy->seen, ctx->seat) || comes_to_see(world, view, i, &body))) {
            add_watcher(&watchers, (Watcher){i, safety_arrow_ticks(ctx, i)});
        }
    }
    return watchers;
}

/* A shield takes the first arrow and any that come with it, so those archers must reload. */
static int deadline_of(const BotContext *ctx, const Watchers *watchers, int place)
{
    const World *world = ctx->world;
    const Watcher *watcher = &watchers->items[place];
    const Enemy *enemy = &world->enemies[watcher->enemy];
    const int bow = enemy_profile(world, enemy)->weapons[enemy_bow_slot(world, enemy)];
    const int safe_ticks = ctx->hero->shielded
                               ? watchers->items[0].arrow_ticks + world->rules->shield_safe_ticks
                               : ctx->hero->safe_tick - ctx->tick;
    return watcher->arrow_ticks +
           (watcher->arrow_ticks <= safe_ticks ? world->rules->weapons[bow].cooldown_ticks : 0);
}

static bool is_in_time(const BotContext *ctx, HeroClass seat)
{
    const World *world = ctx->world;
    const BotState *state = &ctx->memory->states[seat];
    return world->heroes[seat].life == LIFE_ALIVE && context_is_bot(ctx, seat) &&
           state->target.kind == ACTOR_ENEMY &&
           enemy_bow_slot(world, &world->enemies[state->target.index]) >= 0 &&
           state->kill_ticks <= safety_arrow_ticks(ctx, state->target.index);
}

/* Adds the archers that the bots would then settle. Bots often wait only for one another, so it
 * starts by counting on them all, and strikes off those who would still be held back. */
static EnemySet with_teammates(const BotContext *ctx, EnemySet settled)
{
    EnemySet hoped = ~(EnemySet)0;
    for (int round = 0; round < HERO_COUNT; round++) {
        EnemySet next = settled;
        FOR_EACH_HERO (seat) {
            const BotState *state = &ctx->memory->states[seat];
            if ((seat == ctx->seat || (state->barring & ~hoped) == 0) && is_in_time(ctx, seat)) {
                next |= enemy_bit(state->target.index);
            }
        }
        hoped = next;
    }
    return hoped;
}

/* Those of the watchers who would get to kill. `settled` are about to be dead or reloading. */
static EnemySet too_quick(const BotContext *ctx, const Watchers *watchers, int busy_ticks,
                          EnemySet settled)
{
    if (watchers->count == 0) {
        return 0;
    }
    for (int i = 0; i < watchers->count && ctx->hero->shielded; i++) {
        settled |= enemy_bit(watchers->items[i].enemy);
    }
    settled = with_teammates(ctx, settled);
    EnemySet killers = 0;
    for (int i = 0; i < watchers->count; i++) {
        const int enemy = watchers->items[i].enemy;
        const int deadline = deadline_of(ctx, watchers, i) - MARGIN_TICKS;
        if (cover_ticks(ctx, enemy, settled) < deadline) {
            continue;
        }
        const bool too_late_to_hide = hero_in(ctx->world->enemies[enemy].seen, ctx->seat);
        if (busy_ticks + safety_own_kill_ticks(ctx, enemy) >= deadline && !too_late_to_hide) {
            killers |= enemy_bit(enemy);
        } else {
            busy_ticks += ctx->weapon->cooldown_ticks;
        }
    }
    return killers;
}

/* An expedition's last hero has no help and no restart to wait for, and only the King left to beat.
 * If it has found no safe way, it takes its chance. */
static bool makes_a_last_stand(const BotContext *ctx)
{
    const World *world = ctx->world;
    const int start_tick = ctx->state->start_tick;
    return world->room->has_inventory && start_tick != 0 &&
           ctx->tick > int_max(start_tick, ctx->hero->ready_tick) + LAST_STAND_TICKS &&
           world_heroes_with(world, LIFE_ALIVE) == hero_bit(ctx->seat) && boss_find(world) != NULL;
}

EnemySet safety_bars_step(const BotContext *ctx, Vec2 point)
{
    if (ctx->hero->hidden || makes_a_last_stand(ctx)) {
        return 0;
    }
    const Watchers watchers = watchers_of(ctx, point, (Actor){0});
    return too_quick(ctx, &watchers, 0, 0);
}

bool safety_shows_hero(const BotContext *ctx, Vec2 point)
{
    const Watchers watchers =
        ctx->hero->hidden ? (Watchers){0} : watchers_of(ctx, point, (Actor){0});
    for (int i = 0; i < watchers.count; i++) {
        if (!hero_in(ctx->world->enemies[watchers.items[i].enemy].seen, ctx->seat)) {
            return true;
        }
    }
    return false;
}

/* How soon the enemy could land a blow on the hero where it stands. */
static int blow_ticks(const BotContext *ctx, const Enemy *enemy)
{
    const World *world = ctx->world;
    const EnemyProfile *profile = enemy_profile(world, enemy);
    /* What is already being wound up is for dodge.c to judge. */
    if (profile->weapon_count == 0 || profile->speed == 0 || enemy_is_winding_up(enemy)) {
        return NEVER_TICKS;
    }
    const Weapon *weapon = &world->rules->weapons[profile->weapons[0]];
    const double distance = vec2_distance(enemy->at, ctx->hero->at);
    const double gap = weapon_is_ranged(weapon) ? 0 : distance - weapon->reach - ctx->radius;
    const int idle_ticks = int_max(int_min(enemy_reaction_left(world, enemy), NEVER_TICKS),
                                   int_max(enemy->steady_tick, enemy->wake_tick) - ctx->tick);
    return idle_ticks + weapon->windup_ticks +
           (int)(real_max(gap, 0) * TICKS_PER_SECOND / profile->speed) +
           aim_flight_ticks(weapon, distance);
}

EnemySet safety_bars_attack(const BotContext *ctx, Actor target)
{
    const World *world = ctx->world;
    const int root_ticks = ctx->weapon->root_ticks;
    for (int i = 0; i < world->enemy_count && root_ticks > 0; i++) {
        if (enemy_is_alive(&world->enemies[i]) && !actor_same(actor_enemy(i), target)) {
            const int ticks = blow_ticks(ctx, &world->enemies[i]);
            if (ticks <= root_ticks + MARGIN_TICKS && aim_doom_ticks(ctx, i, ALL_HEROES) >= ticks) {
                return enemy_bit(i);
            }
        }
    }
    if (!ctx->hero->hidden || makes_a_last_stand(ctx)) {
        return 0;
    }
    const Watchers watchers = watchers_of(ctx, ctx->hero->at, target);
    return too_quick(ctx, &watchers, root_ticks,
                     target.kind == ACTOR_ENEMY ? enemy_bit(target.index) : 0);
}
