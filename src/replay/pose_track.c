#include "replay/pose_track.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/loot/offer.h"

enum { POINT_STEPS = 16, HEADINGS = 32, ENTRY_ACTORS = 0, ENTRY_LIMIT = 0xffff };

typedef enum { ACTOR_X, ACTOR_Y, ACTOR_HEADING, ACTOR_LOOK } ActorField;

typedef enum {
    FACT_AT_X,
    FACT_AT_Y,
    FACT_FROM_X,
    FACT_FROM_Y,
    FACT_BY,
    FACT_WEAPON,
    FACT_WHO,
    FACT_VALUE,
    FACT_AGE,
    FACT_FIELD_COUNT,
} FactField;

/* An event's number in a file is its place here, from 1. Add rows at the end, and remove none.
 * Beside each kind is what those who show it take for granted of its `who` and `by`. */
static const struct {
    EventKind kind;
    unsigned who, by;
} FACTS[] = {
    {EVENT_WOUND_UP, ANY_OR_NONE, SOMEONE},
    {EVENT_ATTACKED, ANY_OR_NONE, SOMEONE},
    {EVENT_BURST, ANY_OR_NONE, ANY_OR_NONE},
    {EVENT_BLOCKED, ANY_OR_NONE, ANY_OR_NONE},
    {EVENT_HIT, SOMEONE, ANY_OR_NONE},
    {EVENT_WOUNDED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_DIED, A_HERO | AN_ENEMY, ANY_OR_NONE},
    {EVENT_STRUCK, A_HERO, ANY_OR_NONE},
    {EVENT_RESCUED, A_HERO, ANY_OR_NONE},
    {EVENT_SHIELD_BROKE, A_HERO, ANY_OR_NONE},
    {EVENT_SHIELD_RETURNED, A_HERO, ANY_OR_NONE},
    {EVENT_REVEALED, A_HERO, ANY_OR_NONE},
    {EVENT_HID, A_HERO, ANY_OR_NONE},
    {EVENT_ALERTED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_STUNNED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_DOOR_OPENED, ANY_OR_NONE, ANY_OR_NONE},
    {EVENT_MARKED, NO_ONE | AN_ENEMY, A_HERO},
    {EVENT_UNMARKED, NO_ONE | AN_ENEMY, A_HERO},
    {EVENT_COUNTED, ANY_OR_NONE, ANY_OR_NONE},
    {EVENT_GO, ANY_OR_NONE, ANY_OR_NONE},
    {EVENT_VOTED, ANY_OR_NONE, A_HERO},
    {EVENT_CLEARED, ANY_OR_NONE, ANY_OR_NONE},
    {EVENT_WIPED, ANY_OR_NONE, ANY_OR_NONE},
    {EVENT_GUARDED, A_HERO, ANY_OR_NONE},
    {EVENT_PARRIED, AN_ENEMY, A_HERO},
    {EVENT_INTERRUPTED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_DENTED, A_PROP, ANY_OR_NONE},
    {EVENT_PROP_BROKE, A_PROP, ANY_OR_NONE},
    {EVENT_LIT, A_PROP, ANY_OR_NONE},
    {EVENT_TOPPLED, A_PROP, ANY_OR_NONE},
    {EVENT_LANDED, A_PROP, ANY_OR_NONE},
    {EVENT_LEVER_PULLED, A_PROP, ANY_OR_NONE},
    {EVENT_PORTCULLIS_RAISED, ANY_OR_NONE, ANY_OR_NONE},
    {EVENT_GLANCED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_WARD_BROKE, AN_ENEMY, A_HERO},
    {EVENT_PHASE_PASSED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_GOLD_DROPPED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_GOLD_TAKEN, A_HERO | AN_ENEMY, ANY_OR_NONE},
    {EVENT_GOLD_EARNED, A_HERO, ANY_OR_NONE},
    {EVENT_GOLD_SPENT, A_HERO, ANY_OR_NONE},
    {EVENT_GOLD_STOLEN, A_HERO, AN_ENEMY},
    {EVENT_ESCAPED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_GREW, AN_ENEMY, ANY_OR_NONE},
    {EVENT_RECEIVED, A_HERO, ANY_OR_NONE},
    {EVENT_DISCARDED, A_HERO, ANY_OR_NONE},
    {EVENT_REFUSED, A_HERO, ANY_OR_NONE},
    {EVENT_SWAPPED, A_HERO, ANY_OR_NONE},
    {EVENT_ITEM_WORKED, A_HERO, ANY_OR_NONE},
    {EVENT_REVIVED, A_HERO, ANY_OR_NONE},
    {EVENT_SPARED, A_HERO, ANY_OR_NONE},
    {EVENT_CRIT, AN_ENEMY, ANY_OR_NONE},
    {EVENT_DAZED, A_HERO | AN_ENEMY, ANY_OR_NONE},
    {EVENT_HOOKED, A_HERO, ANY_OR_NONE},
    {EVENT_MIMIC_WOKE, AN_ENEMY, ANY_OR_NONE},
    {EVENT_RIPOSTED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_HEALED, AN_ENEMY, ANY_OR_NONE},
    {EVENT_GATE_TAKEN, ANY_OR_NONE, ANY_OR_NONE},
    {EVENT_SET_OUT, AN_ENEMY, ANY_OR_NONE},
    {EVENT_HAULED, A_PROP, AN_ENEMY},
    {EVENT_BELL_RANG, A_PROP, AN_ENEMY},
};

/* Actors are numbered from 0: the four classes, the room's enemies and any Mimic, its props. Nobody
 * is -1. */
static int index_of(const Room *room, Actor actor)
{
    switch (actor.kind) {
    case ACTOR_HERO:
        return actor.index;
    case ACTOR_ENEMY:
        return HERO_COUNT + actor.index;
    case ACTOR_PROP:
        return HERO_COUNT + room_enemy_limit(room) + actor.index;
    default:
        return -1;
    }
}

static Actor actor_of(const Room *room, int actor)
{
    if (actor < HERO_COUNT) {
        return actor < 0 ? (Actor){0} : actor_hero((HeroClass)actor);
    }
    const int index = actor - HERO_COUNT;
    return index < room_enemy_limit(room) ? actor_enemy(index)
                                          : actor_prop(index - room_enemy_limit(room));
}

void track_cursor_start(TrackCursor *cursor, const Room *room)
{
    track_cursor_free(cursor);
    cursor->actor_count = HERO_COUNT + room_enemy_limit(room) + room->prop_count;
    cursor->actors = NEW(TrackActor, cursor->actor_count);
}

void track_cursor_free(TrackCursor *cursor)
{
    free(cursor->actors);
    *cursor = (TrackCursor){0};
}

static int steps_of(double coordinate)
{
    return real_round(real_clamp(coordinate, -AIM_LIMIT, AIM_LIMIT) * POINT_STEPS);
}

static Vec2 point_of(const int *steps)
{
    return vec2(real_clamp((double)steps[0] / POINT_STEPS, -AIM_LIMIT, AIM_LIMIT),
                real_clamp((double)steps[1] / POINT_STEPS, -AIM_LIMIT, AIM_LIMIT));
}

static Pose pose_in(const World *world, Actor who)
{
    if (who.kind == ACTOR_HERO) {
        const Hero *hero = &world->heroes[who.index];
        return (Pose){who, hero->at, hero->facing,
                      (hero->hidden ? TRACK_HIDDEN : 0) | (hero->shielded ? TRACK_SHIELDED : 0) |
                          (hero->life == LIFE_DYING ? TRACK_DYING : 0)};
    }
    if (who.kind == ACTOR_ENEMY) {
        const Enemy *enemy = &world->enemies[who.index];
        const bool waiting = enemy->state == ENEMY_IDLE || enemy->state == ENEMY_ALERTED;
        return (Pose){who, enemy->at, enemy->facing, waiting ? 0 : TRACK_ACTIVE};
    }
    return (Pose){who, world->props[who.index].at, world->props[who.index].facing, 0};
}

static void begin_entry(Bytes *bytes, TrackCursor *cursor, int tick, int entry)
{
    bytes_add_number(bytes, tick - cursor->tick);
    bytes_add_number(bytes, entry);
    cursor->tick = tick;
}

static void add_row(Bytes *bytes, int *row, int *last, int count)
{
    Wire wire = bytes_writer(bytes, PACKED_ROW_LIMIT);
    pack_row(&wire, row, last, count);
    bytes_keep(bytes, &wire);
}

/* Those that have changed, each after its distance from the one before; then 0. */
static void write_actors(Bytes *bytes, TrackCursor *cursor, const World *world)
{
    int before = -1;
    for (int actor = 0; actor < cursor->actor_count; actor++) {
        const Actor who = actor_of(world->room, actor);
        const Pose pose = pose_in(world, who);
        const int heading = real_round(atan2(pose.facing.y, pose.facing.x) / (2 * PI) * HEADINGS);
        int row[] = {steps_of(pose.at.x), steps_of(pose.at.y), heading, pose.look};
        int *last = cursor->actors[actor].latest.fields;
        if (world_has(world, who) && memcmp(row, last, sizeof row) != 0) {
            if (before < 0) {
                begin_entry(bytes, cursor, world->tick, ENTRY_ACTORS);
            }
            bytes_add_number(bytes, actor - before);
            add_row(bytes, row, last, ACTOR_FIELD_COUNT);
            before = actor;
        }
    }
    if (before >= 0) {
        bytes_add_number(bytes, 0);
    }
}

static void write_event(Bytes *bytes, TrackCursor *cursor, const World *world, const Event *event)
{
    int fact = 0;
    while (fact < COUNT_OF(FACTS) && FACTS[fact].kind != event->kind) {
        fact++;
    }
    if (fact == COUNT_OF(FACTS)) {
        return;
    }
    int row[FACT_FIELD_COUNT] = {
        [FACT_AT_X] = steps_of(event->at.x),
        [FACT_AT_Y] = steps_of(event->at.y),
        [FACT_FROM_X] = steps_of(event->from.x),
        [FACT_FROM_Y] = steps_of(event->from.y),
        [FACT_BY] = index_of(world->room, event->by) + 1,
        [FACT_WEAPON] = event->weapon,
        [FACT_WHO] = index_of(world->room, event->who) + 1,
        [FACT_VALUE] = event->value,
        [FACT_AGE] = world->tick - event->tick,
    };
    begin_entry(bytes, cursor, world->tick, fact + 1);
    add_row(bytes, row, (int[FACT_FIELD_COUNT]){0}, FACT_FIELD_COUNT);
}

void pose_track_write(Bytes *bytes, TrackCursor *cursor, const World *world)
{
    if (world->tick % TRACK_STRIDE_TICKS == 0) {
        write_actors(bytes, cursor, world);
    }
    for (int i = 0; i < world->events.count; i++) {
        write_event(bytes, cursor, world, &world->events.items[i]);
    }
}

static void read_actors(TrackCursor *cursor, Wire *wire)
{
    for (int actor = -1; !wire->failed;) {
        int gap = 0;
        pack_number(wire, &gap, cursor->actor_count - 1 - actor);
        if (gap == 0) {
            return;
        }
        actor += gap;
        TrackSample *latest = &cursor->actors[actor].latest;
        cursor->actors[actor].earlier = *latest;
        latest->exists = true;
        latest->tick = cursor->tick;
        pack_row(wire, (int[ACTOR_FIELD_COUNT]){0}, latest->fields, ACTOR_FIELD_COUNT);
    }
}

static bool read_actor(const TrackCursor *cursor, const WorldDef *def, int number, unsigned kinds,
                       Actor *actor)
{
    *actor = actor_of(def->room, number - 1);
    return number >= 0 && number <= cursor->actor_count && (kinds & 1U << actor->kind) != 0 &&
           (actor->kind != ACTOR_HERO || hero_in(def->party, (HeroClass)actor->index));
}

/* Whether the item, refusal or gate that the event names by its value exists. */
static bool value_is_known(const Event *event, const WorldDef *def)
{
    switch (event->kind) {
    case EVENT_RECEIVED:
    case EVENT_DISCARDED:
    case EVENT_SWAPPED:
    case EVENT_ITEM_WORKED:
    case EVENT_MIMIC_WOKE:
        return event->value >= FIRST_ITEM && event->value < def->rules->gear.item_count;
    case EVENT_REFUSED:
        return event->value < REFUSAL_COUNT;
    case EVENT_GATE_TAKEN:
        return event->value < def->room->gate_count;
    default:
        return true;
    }
}

/* One that this release does not know, or could not show, is passed over. */
static bool read_event(const TrackCursor *cursor, Wire *wire, const WorldDef *def, int fact,
                       Event *event)
{
    int row[FACT_FIELD_COUNT];
    pack_row(wire, row, (int[FACT_FIELD_COUNT]){0}, FACT_FIELD_COUNT);
    if (wire->failed || fact >= COUNT_OF(FACTS)) {
        return false;
    }
    *event = (Event){.kind = FACTS[fact].kind,
                     .tick = int_clamp(cursor->tick - row[FACT_AGE], 1, TICK_LIMIT),
                     .weapon = int_clamp(row[FACT_WEAPON], 0, def->rules->weapon_count - 1),
                     .value = int_clamp(row[FACT_VALUE], 0, UINT16_MAX),
                     .at = point_of(&row[FACT_AT_X]),
                     .from = point_of(&row[FACT_FROM_X])};
    return read_actor(cursor, def, row[FACT_WHO], FACTS[fact].who, &event->who) &&
           read_actor(cursor, def, row[FACT_BY], FACTS[fact].by, &event->by) &&
           value_is_known(event, def);
}

int pose_track_wait(Wire wire)
{
    int wait = 0;
    pack_number(&wire, &wait, INT_MAX);
    return wait;
}

bool pose_track_read(TrackCursor *cursor, Wire *wire, const WorldDef *def, int last_tick,
                     Event *event)
{
    int wait = 0;
    int entry = 0;
    pack_number(wire, &wait, int_max(last_tick - cursor->tick, 0));
    pack_number(wire, &entry, ENTRY_LIMIT);
    cursor->tick += wait;
    if (entry == ENTRY_ACTORS) {
        read_actors(cursor, wire);
        return false;
    }
    return read_event(cursor, wire, def, entry - 1, event);
}

static Vec2 place_of(const TrackSample *sample)
{
    return point_of(&sample->fields[ACTOR_X]);
}

static Vec2 facing_of(const TrackSample *sample)
{
    return vec2_from_radians(sample->fields[ACTOR_HEADING] % HEADINGS * 2 * PI / HEADINGS);
}

bool pose_track_at(const TrackCursor *cursor, const Room *room, Actor who, double tick, Pose *pose)
{
    const TrackActor *actor = &cursor->actors[index_of(room, who)];
    const TrackSample *to = &actor->latest;
    const TrackSample *from = to->tick <= tick ? to : &actor->earlier;
    if (!from->exists) {
        return false;
    }
    /* It stood still until one stride before its next sample. */
    const double fraction = real_clamp(1 - (to->tick - tick) / TRACK_STRIDE_TICKS, 0, 1);
    const Vec2 at = vec2_lerp(place_of(from), place_of(to), fraction);
    *pose = (Pose){who, room_confine(room, at, 0),
                   vec2_unit(vec2_lerp(facing_of(from), facing_of(to), fraction)),
                   from->fields[ACTOR_LOOK]};
    return true;
}
