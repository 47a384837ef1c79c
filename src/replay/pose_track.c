#include "replay/pose_track.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "sim/loot/offer.h"

enum { POINT_STEPS = 16, HEADINGS = 32, ENTRY_FIGURES = 0, ENTRY_LIMIT = 0xffff };

typedef enum { FIGURE_X, FIGURE_Y, FIGURE_HEADING, FIGURE_LOOK } FigureField;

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
};

/* Figures are numbered from 0: the four classes, the room's enemies and any Mimic, its props.
 * Nobody is -1. */
static int figure_of(const Room *room, Actor actor)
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

static Actor actor_of(const Room *room, int figure)
{
    if (figure < HERO_COUNT) {
        return figure < 0 ? (Actor){0} : actor_hero((HeroClass)figure);
    }
    const int index = figure - HERO_COUNT;
    return index < room_enemy_limit(room) ? actor_enemy(index)
                                          : actor_prop(index - room_enemy_limit(room));
}

void sketch_pen_start(SketchPen *pen, const Room *room)
{
    sketch_pen_free(pen);
    pen->figure_count = HERO_COUNT + room_enemy_limit(room) + room->prop_count;
    pen->figures = NEW(SketchFigure, pen->figure_count);
}

void sketch_pen_free(SketchPen *pen)
{
    free(pen->figures);
    *pen = (SketchPen){0};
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
                      (hero->hidden ? SKETCH_HIDDEN : 0) | (hero->shielded ? SKETCH_SHIELDED : 0) |
                          (hero->life == LIFE_DYING ? SKETCH_DYING : 0)};
    }
    if (who.kind == ACTOR_ENEMY) {
        const Enemy *enemy = &world->enemies[who.index];
        const bool waiting = enemy->state == ENEMY_IDLE || enemy->state == ENEMY_ALERTED;
        return (Pose){who, enemy->at, enemy->facing, waiting ? 0 : SKETCH_ACTIVE};
    }
    return (Pose){who, world->props[who.index].at, world->props[who.index].facing, 0};
}

static void begin_entry(Bytes *bytes, SketchPen *pen, int tick, int entry)
{
    bytes_add_number(bytes, tick - pen->tick);
    bytes_add_number(bytes, entry);
    pen->tick = tick;
}

static void add_row(Bytes *bytes, int *row, int *last, int count)
{
    Wire wire = bytes_writer(bytes, PACKED_ROW_LIMIT);
    pack_row(&wire, row, last, count);
    bytes_keep(bytes, &wire);
}

/* Those that have changed, each after its distance from the one before; then 0. */
static void write_figures(Bytes *bytes, SketchPen *pen, const World *world)
{
    int before = -1;
    for (int figure = 0; figure < pen->figure_count; figure++) {
        const Actor who = actor_of(world->room, figure);
        const Pose pose = pose_in(world, who);
        const int heading = real_round(atan2(pose.facing.y, pose.facing.x) / (2 * PI) * HEADINGS);
        int row[] = {steps_of(pose.at.x), steps_of(pose.at.y), heading, pose.look};
        int *last = pen->figures[figure].latest.fields;
        if (world_has(world, who) && memcmp(row, last, sizeof row) != 0) {
            if (before < 0) {
                begin_entry(bytes, pen, world->tick, ENTRY_FIGURES);
            }
            bytes_add_number(bytes, figure - before);
            add_row(bytes, row, last, FIGURE_FIELD_COUNT);
            before = figure;
        }
    }
    if (before >= 0) {
        bytes_add_number(bytes, 0);
    }
}

static void write_event(Bytes *bytes, SketchPen *pen, const World *world, const Event *event)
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
        [FACT_BY] = figure_of(world->room, event->by) + 1,
        [FACT_WEAPON] = event->weapon,
        [FACT_WHO] = figure_of(world->room, event->who) + 1,
        [FACT_VALUE] = event->value,
        [FACT_AGE] = world->tick - event->tick,
    };
    begin_entry(bytes, pen, world->tick, fact + 1);
    add_row(bytes, row, (int[FACT_FIELD_COUNT]){0}, FACT_FIELD_COUNT);
}

void sketch_write(Bytes *bytes, SketchPen *pen, const World *world)
{
    if (world->tick % SKETCH_STRIDE_TICKS == 0) {
        write_figures(bytes, pen, world);
    }
    for (int i = 0; i < world->events.count; i++) {
        write_event(bytes, pen, world, &world->events.items[i]);
    }
}

static void read_figures(SketchPen *pen, Wire *wire)
{
    for (int figure = -1; !wire->failed;) {
        int gap = 0;
        pack_number(wire, &gap, pen->figure_count - 1 - figure);
        if (gap == 0) {
            return;
        }
        figure += gap;
        SketchSample *latest = &pen->figures[figure].latest;
        pen->figures[figure].earlier = *latest;
        latest->exists = true;
        latest->tick = pen->tick;
        pack_row(wire, (int[FIGURE_FIELD_COUNT]){0}, latest->fields, FIGURE_FIELD_COUNT);
    }
}

static bool read_actor(const SketchPen *pen, const WorldDef *def, int number, unsigned kinds,
                       Actor *actor)
{
    *actor = actor_of(def->room, number - 1);
    return number >= 0 && number <= pen->figure_count && (kinds & 1U << actor->kind) != 0 &&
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
static bool read_event(const SketchPen *pen, Wire *wire, const WorldDef *def, int fact,
                       Event *event)
{
    int row[FACT_FIELD_COUNT];
    pack_row(wire, row, (int[FACT_FIELD_COUNT]){0}, FACT_FIELD_COUNT);
    if (wire->failed || fact >= COUNT_OF(FACTS)) {
        return false;
    }
    *event = (Event){.kind = FACTS[fact].kind,
                     .tick = int_clamp(pen->tick - row[FACT_AGE], 1, CLAIM_TICK_LIMIT),
                     .weapon = int_clamp(row[FACT_WEAPON], 0, def->rules->weapon_count - 1),
                     .value = int_clamp(row[FACT_VALUE], 0, CLAIM_VALUE_LIMIT),
                     .at = point_of(&row[FACT_AT_X]),
                     .from = point_of(&row[FACT_FROM_X])};
    return read_actor(pen, def, row[FACT_WHO], FACTS[fact].who, &event->who) &&
           read_actor(pen, def, row[FACT_BY], FACTS[fact].by, &event->by) &&
           value_is_known(event, def);
}

int sketch_wait(Wire wire)
{
    int wait = 0;
    pack_number(&wire, &wait, INT_MAX);
    return wait;
}

bool sketch_read(SketchPen *pen, Wire *wire, const WorldDef *def, int last_tick, Event *event)
{
    int wait = 0;
    int entry = 0;
    pack_number(wire, &wait, int_max(last_tick - pen->tick, 0));
    pack_number(wire, &entry, ENTRY_LIMIT);
    pen->tick += wait;
    if (entry == ENTRY_FIGURES) {
        read_figures(pen, wire);
        return false;
    }
    return read_event(pen, wire, def, entry - 1, event);
}

static Vec2 place_of(const SketchSample *sample)
{
    return point_of(&sample->fields[FIGURE_X]);
}

static Vec2 facing_of(const SketchSample *sample)
{
    return vec2_from_radians(sample->fields[FIGURE_HEADING] % HEADINGS * 2 * PI / HEADINGS);
}

bool sketch_pose(const SketchPen *pen, const Room *room, Actor who, double tick, Pose *pose)
{
    const SketchFigure *figure = &pen->figures[figure_of(room, who)];
    const SketchSample *to = &figure->latest;
    const SketchSample *from = to->tick <= tick ? to : &figure->earlier;
    if (!from->exists) {
        return false;
    }
    /* It stood still until one stride before its next sample. */
    const double fraction = real_clamp(1 - (to->tick - tick) / SKETCH_STRIDE_TICKS, 0, 1);
    const Vec2 at = vec2_lerp(place_of(from), place_of(to), fraction);
    *pose = (Pose){who, room_confine(room, at, 0),
                   vec2_unit(vec2_lerp(facing_of(from), facing_of(to), fraction)),
                   from->fields[FIGURE_LOOK]};
    return true;
}
