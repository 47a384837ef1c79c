/* What a room gives its enemies to do: a round to walk, a bell to ring, or a boss to guard. */
#include "content/room_file_internal.h"
#include "sim/actors/sentry.h"

enum { PAUSE_TICK_LIMIT = 10 * TICKS_PER_SECOND };

#define USUAL_PACE 2.5

static void check_legs(Json json, const Room *room, const EnemySpawn *sentry)
{
    const Grid floor = {room->tiles, room->width, room->height, .solid = ~TILE_BIT(TILE_FLOOR)};
    for (int corner = 0; corner <= sentry->round.stop_count; corner++) {
        const Vec2 from = round_corner(sentry, corner);
        const Vec2 to = round_corner(sentry, corner + 1);
        if (grid_stops_ray(&floor, from, to, &(double){1})) {
            json_fail(json,
                      "the way from [%g, %g] to [%g, %g] leaves the floor; a sentry walks straight "
                      "from stop to stop, and from the last to its post",
                      from.x, from.y, to.x, to.y);
        }
    }
}

static void read_round(Json item, const Room *room, EnemySpawn *sentry)
{
    const Json stops = json_get(item, "round");
    const Json pace = json_get(item, "pace");
    const Json pause = json_get(item, "pause_ticks");
    Round *round = &sentry->round;
    round->stop_count = json_list_or_none(stops, ROUND_CAPACITY, "stops");
    for (Json stop = json_first(stops); json_more(stop); stop = json_next(stop)) {
        round->stops[stop.index] = room_read_place(stop, room, "stop");
    }
    round->pace = json_real_or(pace, USUAL_PACE, 0.5, 8);
    round->pause_ticks = json_int_or(pause, 0, 0, PAUSE_TICK_LIMIT);
    if (round->stop_count > 0) {
        check_legs(stops, room, sentry);
    } else if (json_exists(pace) || json_exists(pause)) {
        json_warn(json_exists(pace) ? pace : pause, "this does nothing without a \"round\"");
    }
}

static Actor read_bell(Json json, const Rules *rules, const Room *room)
{
    const Vec2 point = json_point(json);
    for (int i = 0; i < room->prop_count; i++) {
        if (rules->prop_kinds[room->props[i].kind].ring_ticks > 0 &&
            vec2_within(room->props[i].at, point, 0.5)) {
            return actor_prop(i);
        }
    }
    json_fail(json, "there is no bell at [%g, %g]; expected the \"at\" of one of the props",
              point.x, point.y);
    return (Actor){0};
}

/* Of the room's first boss; 0 without one. */
static int phase_count_in(const Rules *rules, const Room *room)
{
    int count = 0;
    for (int i = 0; i < room->enemy_count && count == 0; i++) {
        count = rules->enemy_kinds[room->enemies[i].kind].phase_count;
    }
    return count;
}

static void read_phase(Json json, const Rules *rules, const Room *room, EnemySpawn *enemy)
{
    const int phase_count = phase_count_in(rules, room);
    if (phase_count == 0 || rules->enemy_kinds[enemy->kind].phase_count > 0) {
        json_fail(json, "only one who guards a boss in the same room has a phase");
        return;
    }
    enemy->phase = json_int(json, 1, phase_count);
    if (enemy->phase > 1 && (enemy->alert == ALERT_NEVER || enemy->round.stop_count > 0)) {
        json_fail(json, "a statue walks no round, and cannot wake if its alert is \"never\"");
    }
}

void room_read_duties(Json enemies, const Rules *rules, Room *room)
{
    for (Json item = json_first(enemies); json_more(item); item = json_next(item)) {
        EnemySpawn *enemy = &room->enemies[item.index];
        const Json rings = json_get(item, "rings");
        const Json phase = json_get(item, "phase");
        read_round(item, room, enemy);
        if (json_exists(phase)) {
            read_phase(phase, rules, room, enemy);
        }
        if (json_exists(rings) && rules->enemy_kinds[enemy->kind].phase_count > 0) {
            json_fail(rings, "a boss rings no bell");
        } else if (json_exists(rings)) {
            enemy->bell = read_bell(rings, rules, room);
        }
    }
}
