#include "sim/actors/motion.h"

#include "sim/combat/hazard.h"
#include "sim/tick.h"

/* Two who jostled at a doorway would wedge each other against its posts. */
static bool squeezes_through_doorway(const World *world, const Enemy *enemy)
{
    return enemy->doorway != NO_DOORWAY &&
           vec2_within(enemy->at, cell_centre(room_cell(world->room, enemy->doorway)), 1.1);
}

/* It fills in only what physics_move reads. */
static inline void add_body(World *world, int *count, Actor owner, const Vec2 *velocity)
{
    world->scratch->owners[*count] = owner;
    Body *body = &world->scratch->bodies[(*count)++];
    body->shape = world_shape_of(world, owner);
    body->velocity = velocity != NULL ? *velocity : vec2(0, 0);
    body->mass = velocity != NULL ? 1 : 0;
    body->loner =
        velocity != NULL &&
        (owner.kind == ACTOR_HERO || squeezes_through_doorway(world, &world->enemies[owner.index]));
}

static int gather_bodies(World *world, ActorKind movers)
{
    int count = 0;
    FOR_EACH_HERO (seat) {
        const Hero *hero = &world->heroes[seat];
        if (hero->life == LIFE_ALIVE && movers != ACTOR_HERO) {
            add_body(world, &count, actor_hero(seat), NULL);
        } else if (hero->life == LIFE_ALIVE && world_plays(world, seat)) {
            add_body(world, &count, actor_hero(seat), &hero->velocity);
        }
    }
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        const bool moves = movers == ACTOR_ENEMY && !vec2_is_zero(enemy->velocity);
        if (enemy_is_alive(enemy)) {
            add_body(world, &count, actor_enemy(i), moves ? &enemy->velocity : NULL);
        }
    }
    for (int i = 0; i < world->prop_count; i++) {
        if (prop_stands(&world->props[i])) {
            add_body(world, &count, actor_prop(i), NULL);
        }
    }
    return count;
}

static void arrive(Vec2 *at, Vec2 *velocity, Vec2 reached)
{
    *velocity = vec2_sub(reached, *at);
    *at = reached;
}

void motion_move(World *world, ActorKind movers)
{
    Scratch *scratch = world->scratch;
    /* No enemy steps, or is jostled, into what it can see would hurt. */
    const CellKinds shunned = movers == ACTOR_ENEMY ? hazards_live(world) : 0;
    const Grid walls = world_grid(world, TILES_UNWALKABLE | shunned);
    const int count = gather_bodies(world, movers);
    physics_move(scratch->physics, &walls, scratch->bodies, count);

    for (int i = 0; i < count; i++) {
        const int index = scratch->owners[i].index;
        const Vec2 reached = scratch->bodies[i].shape.centre;
        if (scratch->bodies[i].mass == 0) {
            continue;
        }
        if (movers == ACTOR_HERO) {
            arrive(&world->heroes[index].at, &world->heroes[index].velocity, reached);
        } else {
            arrive(&world->enemies[index].at, &world->enemies[index].velocity, reached);
        }
    }
}
