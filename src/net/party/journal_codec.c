/* A run of codes, each a byte and then its fields. All but the first kind speak of the lane last
 * named, and give an entry as its difference from the one before. */
#include "net/party/journal_codec.h"

#include <stdlib.h>

#include "base/maths.h"
#include "net/codec/fields.h"

typedef enum {
    NEW_MOVE = 1,
    NEAR_AIM = 2, /* a step of a byte each way; then of two, and then of any size */
    MID_AIM = 4,
    FAR_AIM = NEAR_AIM | MID_AIM,
    NEW_BUTTONS = 8,
    NEW_ROLE = 16,
} Change;

enum {
    NUDGE_STEPS = 5, /* of a stick, either way */
    NUDGE_SPAN = 2 * NUDGE_STEPS + 1,
    SHORT_REPEATS = 16,
    LONG_REPEATS = 0xffff,
    FARTHEST = AIM_LIMIT * AIM_STEPS,
    CODE_SIZE_LIMIT = 2 + CLAIM_WIRE_LIMIT, /* with a lane's before it */
};

/* The first of each range. */
enum {
    CODE_LANE = 0, /* names a lane, and repeats its last entry less than SHORT_REPEATS times */
    CODE_NUDGE =
        CODE_LANE + LANE_COUNT * SHORT_REPEATS, /* one tick, with the stick moved a little */
    CODE_CHANGE = CODE_NUDGE + NUDGE_SPAN * NUDGE_SPAN, /* one tick, with these Changes */
    CODE_REPEAT = CODE_CHANGE + 2 * NEW_ROLE,
    CODE_CLAIM, /* for the next tick */
};

void cursor_skip(JournalCursor *cursor, const Journal *journal, HeroSet lanes)
{
    FOR_EACH_LANE (seat) {
        if (hero_in(lanes, seat)) {
            cursor->ticks[seat] = lane_length(&journal->lanes[seat]);
            cursor->claims[seat] = journal->lanes[seat].claims.count;
        }
    }
}

bool cursor_is_behind(const JournalCursor *cursor, const Journal *journal)
{
    bool is_behind = false;
    FOR_EACH_LANE (seat) {
        is_behind = is_behind || cursor->ticks[seat] < lane_length(&journal->lanes[seat]);
    }
    return is_behind;
}

static Change aim_change(int step)
{
    return step <= INT8_MAX ? NEAR_AIM : step <= INT16_MAX ? MID_AIM : FAR_AIM;
}

static void aim_wire(Wire *wire, int *aim, int last, unsigned size)
{
    const int most = size == NEAR_AIM ? INT8_MAX : size == MID_AIM ? INT16_MAX : 2 * FARTHEST;
    int step = *aim - last;
    wire_int(wire, &step, -most, most);
    *aim = last + step;
    wire->failed = wire->failed || abs(*aim) > FARTHEST;
}

/* Read into a copy of `last`. */
static void change_wire(Wire *wire, unsigned changes, Entry *entry, const Entry *last)
{
    Command *command = &entry->command;
    if (changes & NEW_MOVE) {
        wire_int(wire, &command->move_x, -STICK_STEPS, STICK_STEPS);
        wire_int(wire, &command->move_y, -STICK_STEPS, STICK_STEPS);
    }
    if (changes & FAR_AIM) {
        aim_wire(wire, &command->aim_x, last->command.aim_x, changes & FAR_AIM);
        aim_wire(wire, &command->aim_y, last->command.aim_y, changes & FAR_AIM);
    }
    if (changes & NEW_BUTTONS) {
        wire_uint(wire, &command->buttons, (1U << BUTTON_COUNT) - 1);
    }
    if (changes & NEW_ROLE) {
        wire_bool(wire, &entry->human);
        wire_bool(wire, &entry->idle);
        wire_bool(wire, &entry->absent);
    }
}

static void put_code(Wire *wire, int code)
{
    wire_int(wire, &code, 0, CODE_CLAIM);
}

static void put_entry(Wire *wire, Entry entry, const Entry *last)
{
    const Command *now = &entry.command;
    const Command *was = &last->command;
    const int nudge_x = now->move_x - was->move_x;
    const int nudge_y = now->move_y - was->move_y;
    const int aim_step = int_max(abs(now->aim_x - was->aim_x), abs(now->aim_y - was->aim_y));
    const unsigned changes =
        (nudge_x != 0 || nudge_y != 0 ? NEW_MOVE : 0) | (aim_step > 0 ? aim_change(aim_step) : 0) |
        (now->buttons != was->buttons ? NEW_BUTTONS : 0) |
        (entry.human != last->human || entry.idle != last->idle || entry.absent != last->absent
             ? NEW_ROLE
             : 0);
    if (changes == NEW_MOVE && int_max(abs(nudge_x), abs(nudge_y)) <= NUDGE_STEPS) {
        put_code(wire, CODE_NUDGE + (nudge_y + NUDGE_STEPS) * NUDGE_SPAN + nudge_x + NUDGE_STEPS);
    } else {
        put_code(wire, CODE_CHANGE + (int)changes);
        change_wire(wire, changes, &entry, last);
    }
}

/* Writes one code, and names the lane first if it is not yet. */
static void put_next(Wire *wire, const Lane *lane, HeroClass seat, JournalCursor *cursor,
                     bool is_named)
{
    const int tick = cursor->ticks[seat];
    const Claim *claim = cursor->claims[seat] < lane->claims.count
                             ? &lane->claims.items[cursor->claims[seat]]
                             : NULL;
    const Entry last = lane_run_at(lane, tick).entry;
    const EntryRun run = lane_run_at(lane, tick + 1);
    const int end = int_min(run.last_tick, claim != NULL ? claim->stamp.tick - 1 : TICK_LIMIT);
    int repeats = entry_same(&run.entry, &last) ? int_min(end - tick, LONG_REPEATS) : 0;
    if (repeats < SHORT_REPEATS && (repeats > 0 || !is_named)) {
        put_code(wire, CODE_LANE + (int)seat * SHORT_REPEATS + repeats);
    } else if (repeats > 0) {
        put_code(wire, CODE_LANE + (int)seat * SHORT_REPEATS);
        put_code(wire, CODE_REPEAT);
        wire_int(wire, &repeats, 0, LONG_REPEATS);
    } else if (claim != NULL && end == tick) {
        Claim copy = *claim;
        put_code(wire, CODE_CLAIM);
        claim_wire(wire, &copy);
        cursor->claims[seat]++;
    } else {
        put_entry(wire, run.entry, &last);
        cursor->ticks[seat]++;
    }
    cursor->ticks[seat] += repeats;
}

void journal_write(const Journal *journal, JournalCursor *cursor, Wire *wire)
{
    FOR_EACH_LANE (seat) {
        const Lane *lane = &journal->lanes[seat];
        for (bool is_named = false;
             cursor->ticks[seat] < lane_length(lane) && wire->used + CODE_SIZE_LIMIT <= wire->size;
             is_named = true) {
            put_next(wire, lane, seat, cursor, is_named);
        }
    }
}

/* Returns for how many ticks the entry, a copy of the lane's last, is to be appended. */
static int read_entry(Wire *wire, int code, Entry *entry)
{
    const Entry last = *entry;
    int ticks = 1;
    if (code < CODE_NUDGE) {
        ticks = (code - CODE_LANE) % SHORT_REPEATS;
    } else if (code < CODE_CHANGE) {
        Command *command = &entry->command;
        command->move_x += (code - CODE_NUDGE) % NUDGE_SPAN - NUDGE_STEPS;
        command->move_y += (code - CODE_NUDGE) / NUDGE_SPAN - NUDGE_STEPS;
        wire->failed = int_max(abs(command->move_x), abs(command->move_y)) > STICK_STEPS;
    } else if (code < CODE_REPEAT) {
        change_wire(wire, (unsigned)(code - CODE_CHANGE), entry, &last);
    } else {
        wire_int(wire, &ticks, 0, LONG_REPEATS);
    }
    return ticks;
}

static bool read_code(Wire *wire, int code, Lane *lane, HeroClass seat, int last_tick)
{
    const int length = lane_length(lane);
    if (code == CODE_CLAIM) {
        Claim claim = {.stamp.tick = length + 1};
        claim_wire(wire, &claim);
        return !wire->failed && claim.stamp.seat == seat && lane_add_claim(lane, &claim);
    }
    Entry entry = lane_run_at(lane, length).entry;
    const int ticks = read_entry(wire, code, &entry);
    if (wire->failed || length + ticks > last_tick) {
        return false;
    }
    if (ticks > 0) {
        lane_append(lane, &entry, ticks);
    }
    return true;
}

bool journal_read(Journal *journal, Wire *wire, HeroSet lanes, int last_tick)
{
    for (HeroClass seat = (HeroClass)LANE_COUNT; wire->used < wire->size;) {
        const int code = (int)field_choice(wire, 0, CODE_CLAIM);
        seat = code < CODE_NUDGE ? (HeroClass)((code - CODE_LANE) / SHORT_REPEATS) : seat;
        if (wire->failed || !hero_in(lanes & ALL_LANES, seat) ||
            !read_code(wire, code, &journal->lanes[seat], seat, last_tick)) {
            return false;
        }
    }
    return true;
}
