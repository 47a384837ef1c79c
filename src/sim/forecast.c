#include "sim/forecast.h"

#include "sim/actors/alert.h"
#include "sim/level/prop.h"
#include "sim/level/vision.h"

enum { LONGEST_TICKS = 10 * TICKS_PER_SECOND };

void forecast_clear(Forecast *forecast)
{
    world_destroy(forecast->after);
    snapshot_free(&forecast->snapshot);
    *forecast = (Forecast){0};
}

static World *copy(Forecast *forecast, const World *world)
{
    if (forecast->after == NULL) {
        forecast->after = world_create(&(WorldDef){world->rules, world->room, .party = ALL_HEROES});
    }
    snapshot_take(&forecast->snapshot, world);
    snapshot_restore(&forecast->snapshot, forecast->after);
    forecast->after->authority = (Authority){0};
    forecast->alerted.count = forecast->killed.count = forecast->set_off.count = 0;
    return forecast->after;
}

static void add(Consequences *list, Actor by, Actor who)
{
    if (list->count < COUNT_OF(list->items)) {
        list->items[list->count++] = (Consequence){by, who};
    }
}

static void note_events(Forecast *forecast, Actor subject)
{
    const EventList *events = &forecast->after->events;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (actor_same(event->who, subject)) {
            continue;
        }
        if (event->kind == EVENT_ALERTED) {
            add(&forecast->alerted, event->by, event->who);
        } else if (event->kind == EVENT_DIED) {
            add(&forecast->killed, event->by, event->who);
        } else if (event->kind == EVENT_LIT || event->kind == EVENT_TOPPLED) {
            add(&forecast->set_off, event->by, event->who);
        }
    }
}

static bool is_settled(const World *world)
{
    for (int i = 0; i < world->prop_count; i++) {
        if (world->props[i].state == PROP_LIT || world->props[i].state == PROP_FALLING) {
            return false;
        }
    }
    return true;
}

static void drop_the_dead(Consequences *list, const World *world)
{
    const int count = list->count;
    list->count = 0;
    for (int i = 0; i < count; i++) {
        if (enemy_is_alive(&world->enemies[list->items[i].who.index])) {
            list->items[list->count++] = list->items[i];
        }
    }
}

void forecast_disturb(Forecast *forecast, const World *world, Actor subject)
{
    World *after = copy(forecast, world);
    FOR_EACH_HERO (seat) {
        after->heroes[seat].hidden = true;
        after->heroes[seat].safe_tick = after->tick + LONGEST_TICKS;
    }
    if (subject.kind == ACTOR_ENEMY) {
        alert_raise(after, subject.index, (Actor){0});
        alert_sound_alarm(after, subject.index);
    } else {
        /* A hit of tick 0 means none. With no health left, any weapon breaks it. */
        Prop *prop = &after->props[subject.index];
        const int tick = ++after->tick;
        prop->health = 0;
        prop_take_hit(after, subject.index,
                      &(HitInfo){tick,
                                 SEAT_HOST,
                                 {subject, tick},
                                 world->rules->heroes[HERO_HUNTER].weapon,
                                 prop->at,
                                 prop->at});
    }
    alerts_spread(after);
    note_events(forecast, subject);
    while (!is_settled(after) && after->tick < world->tick + LONGEST_TICKS) {
        world_step(after, &(TickInput){0});
        note_events(forecast, subject);
    }
    drop_the_dead(&forecast->alerted, after);
}

void forecast_stand(Forecast *forecast, const World *world, HeroClass hero, Vec2 at)
{
    World *open = copy(forecast, world);
    for (int i = 0; i < world->room->width * world->room->height; i++) {
        open->tiles[i] = open->tiles[i] == TILE_DOOR ? TILE_OPEN_DOOR : open->tiles[i];
    }
    const Shape body = vision_body_at(world, hero, at);
    for (int i = 0; i < world->enemy_count; i++) {
        const Shape eye = world_shape_of(world, actor_enemy(i));
        if (enemy_is_watching(&world->enemies[i]) && vision_sees(open, &eye, &body)) {
            add(&forecast->alerted, vision_sees(world, &eye, &body) ? actor_hero(hero) : (Actor){0},
                actor_enemy(i));
        }
    }
}
