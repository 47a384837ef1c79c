#include "bot/people/perception.h"

#include <stdlib.h>

#include "bot/aim.h"
#include "sim/snapshot.h"

static int watched_count(const World *world)
{
    return int_min(world->enemy_count, WATCHED_ENEMIES);
}

static void note_attack(SeenAttack *seen, int release_tick, int tick)
{
    if (release_tick != 0 && release_tick != seen->release_tick) {
        *seen = (SeenAttack){release_tick, tick};
    }
}

static void take_glance(Perception *perception, const World *world)
{
    Glance *glance = &perception->glances[world_clock(world) / GLANCE_TICKS % GLANCE_COUNT];
    glance->tick = world->tick;
    for (int i = 0; i < watched_count(world); i++) {
        const Enemy *enemy = &world->enemies[i];
        const Vec2 step = enemy_is_alive(enemy) ? enemy->velocity : vec2(0, 0);
        glance->enemies[i] =
            (SeenMotion){(float)enemy->at.x, (float)enemy->at.y, (float)step.x, (float)step.y};
    }
}

void perception_watch(Perception *perception, const World *world)
{
    if (perception->tick == world->tick) {
        return;
    }
    perception->tick = world->tick;
    if (world_clock(world) % GLANCE_TICKS == 0) {
        take_glance(perception, world);
    }
    FOR_EACH_HERO (seat) {
        note_attack(&perception->hero_attacks[seat], world->heroes[seat].attack_tick, world->tick);
    }
    for (int i = 0; i < watched_count(world); i++) {
        const Enemy *enemy = &world->enemies[i];
        note_attack(&perception->enemy_attacks[i], enemy->windup.release_tick, world->tick);
        const bool stands = enemy_is_alive(enemy) && !enemy_is_reeling(world, enemy);
        if (stands || perception->fell_ticks[i] == 0) {
            perception->fell_ticks[i] = stands ? 0 : world->tick;
        }
    }
}

typedef struct {
    const Perception *perception;
    const World *world;
    HeroClass seat;
    int known_tick; /* all that was shown up to this one has been taken in */
    const Glance *glance;
} Viewer;

/* The one nearest to that tick, or NULL if the present is nearer. */
static const Glance *glance_at(const Perception *perception, int tick)
{
    const Glance *nearest = NULL;
    int least = perception->tick - tick;
    for (const Glance *glance = perception->glances; glance < perception->glances + GLANCE_COUNT;
         glance++) {
        if (glance->tick != 0 && abs(glance->tick - tick) < least) {
            nearest = glance;
            least = abs(glance->tick - tick);
        }
    }
    return nearest;
}

static bool is_news(const Viewer *viewer, Actor owner, int release_tick)
{
    const bool is_friend = owner.kind == ACTOR_HERO && owner.index != (int)viewer->seat;
    if (!is_friend && (owner.kind != ACTOR_ENEMY || owner.index >= WATCHED_ENEMIES)) {
        return false;
    }
    const SeenAttack *latest = &(is_friend ? viewer->perception->hero_attacks
                                           : viewer->perception->enemy_attacks)[owner.index];
    return release_tick >= latest->release_tick && latest->shown_tick > viewer->known_tick;
}

/* Whoever has seen the shot on its way is not surprised by the kill. */
static bool has_fallen_unseen(const Viewer *viewer, int index)
{
    const Enemy *enemy = &viewer->world->enemies[index];
    const int flight_ticks = enemy->death.tick - enemy->death.attack.tick;
    return !enemy_is_alive(enemy) &&
           !actor_same(enemy->death.attack.owner, actor_hero(viewer->seat)) &&
           viewer->perception->fell_ticks[index] - flight_ticks > viewer->known_tick;
}

/* Online, whoever has seen an enemy reel takes it for dead. */
static bool is_given_up(const Viewer *viewer, int index)
{
    return enemy_is_reeling(viewer->world, &viewer->world->enemies[index]) &&
           viewer->perception->fell_ticks[index] <= viewer->known_tick;
}

static bool has_moved(const Viewer *viewer, int index)
{
    if (viewer->glance == NULL) {
        return false;
    }
    const Enemy *enemy = &viewer->world->enemies[index];
    const SeenMotion *then = &viewer->glance->enemies[index];
    return enemy_is_alive(enemy) &&
           (then->x != (float)enemy->at.x || then->y != (float)enemy->at.y || then->step_x != 0 ||
            then->step_y != 0);
}

static bool winds_up_unseen(const Viewer *viewer, int index)
{
    const Enemy *enemy = &viewer->world->enemies[index];
    return enemy_is_winding_up(enemy) &&
           is_news(viewer, actor_enemy(index), enemy->windup.release_tick);
}

static bool has_missed_anything(const Viewer *viewer)
{
    const World *world = viewer->world;
    bool missed = false;
    for (int i = 0; i < watched_count(world) && !missed; i++) {
        missed = has_moved(viewer, i) || is_given_up(viewer, i) || has_fallen_unseen(viewer, i) ||
                 winds_up_unseen(viewer, i);
    }
    for (int i = 0; i < world->shot_count && !missed; i++) {
        missed = is_news(viewer, world->shots[i].id.owner, world->shots[i].id.tick);
    }
    return missed;
}

static void extrapolate(const Viewer *viewer, int index, Enemy *enemy)
{
    const SeenMotion *then = &viewer->glance->enemies[index];
    enemy->at = vec2(then->x, then->y);
    enemy->velocity = vec2(then->step_x, then->step_y);
    const Vec2 at =
        aim_position_after(viewer->world, enemy, viewer->world->tick - viewer->glance->tick);
    if ((TILE_BIT(world_tile(viewer->world, cell_at(at))) & TILES_UNWALKABLE) == 0) {
        enemy->at = at;
    }
}

static void make_stale(const Viewer *viewer, int index, Enemy *enemy)
{
    if (has_fallen_unseen(viewer, index)) {
        enemy->state = enemy->alert_tick != 0 ? ENEMY_READY : ENEMY_IDLE;
        enemy->health = 1;
    }
    if (is_given_up(viewer, index)) {
        enemy->state = ENEMY_DEAD;
    }
    if (has_moved(viewer, index)) {
        extrapolate(viewer, index, enemy);
    }
    if (winds_up_unseen(viewer, index)) {
        enemy->windup = (Windup){0};
    }
}

const World *perception_view(Bots *bots, const Perception *perception, const World *world,
                             HeroClass seat, int reaction_ticks)
{
    const int known_tick = world->tick - reaction_ticks;
    const Viewer viewer = {perception, world, seat, known_tick, glance_at(perception, known_tick)};
    if (!has_missed_anything(&viewer)) {
        return world;
    }
    if (bots->view == NULL) {
        bots->view = world_create(&(WorldDef){.rules = world->rules, .room = world->room});
    }
    World *view = bots->view;
    snapshot_copy(view, world);
    for (int i = 0; i < watched_count(world); i++) {
        make_stale(&viewer, i, &view->enemies[i]);
    }
    view->shot_count = 0;
    for (int i = 0; i < world->shot_count; i++) {
        if (!is_news(&viewer, world->shots[i].id.owner, world->shots[i].id.tick)) {
            view->shots[view->shot_count++] = world->shots[i];
        }
    }
    return view;
}
