#include "render/actors/outfit.h"

#include "sim/loot/gear.h"

/* In a room with more enemies than this, they are drawn plainly. */
enum { CROWD_SIZE = 150 };

/* Takes `name` in place of `*choice` if there is such a sprite. */
static void prefer(const Scene *scene, Phrase *choice, Phrase name)
{
    if (canvas_has_sprite(scene->painter.canvas, name.text)) {
        *choice = name;
    }
}

static Figure figure_of(const Scene *scene, Actor actor, const char *name)
{
    const Body *body = body_of(scene->history, actor);
    Figure figure = {.rig = rig_find(scene->painter.canvas, name),
                     .feet = feet_of(scene_place(scene, actor)),
                     .heading = vec2_unit(vec2_lerp(body->headed, body->heading, scene->fraction))};
    prefer(scene, &figure.weapon, sprite_name(name, '_', "weapon"));
    return figure;
}

Figure outfit_hero(const Scene *scene, HeroClass seat)
{
    Figure figure = figure_of(scene, actor_hero(seat), HERO_NAMES[seat]);
    const int item = gear_wielded(scene->world, seat);
    if (item != NO_ITEM && item != scene->world->rules->gear.class_weapons[seat]) {
        prefer(scene, &figure.weapon, sprite_name("held", '_', item_of(scene->world, item)->name));
    }
    return figure;
}

static Phrase costume_of(const Scene *scene, int index, const char *name)
{
    const World *world = scene->world;
    const Enemy *enemy = &world->enemies[index];
    const Phrase local = sprite_name(name, '_', scene->theme->name);
    Phrase costume = {""};
    prefer(scene, &costume, local);
    if (enemy_is_boss(world, enemy)) {
        prefer(scene, &costume, phrase("%s_%d", name, enemy->boss.phase + 1));
    } else if (index < world->room->enemy_count &&
               world->room->enemies[index].bell.kind != ACTOR_NONE) {
        prefer(scene, &costume, sprite_name(local.text, '_', "ringer"));
    }
    return costume;
}

Figure outfit_enemy(const Scene *scene, int index)
{
    const Enemy *enemy = &scene->world->enemies[index];
    const char *kind = enemy_profile(scene->world, enemy)->name;
    /* A new kind of enemy can be tried out before anyone has drawn it. */
    const char *name = canvas_has_sprite(scene->painter.canvas, kind) ? kind : "swordsman";
    Figure figure = figure_of(scene, actor_enemy(index), name);
    figure.scale = enemy_bulk(enemy);
    figure.is_plain = scene->world->enemy_count > CROWD_SIZE;
    figure.rig.costume = costume_of(scene, index, name);
    if (figure.rig.costume.text[0] != '\0') {
        prefer(scene, &figure.weapon, sprite_name(figure.rig.costume.text, '_', "weapon"));
    }
    return figure;
}

void outfit_load_weapon(const Scene *scene, Figure *figure)
{
    prefer(scene, &figure->weapon, sprite_name(figure->weapon.text, '_', "loaded"));
}
