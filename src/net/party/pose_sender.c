#include "net/party/pose_sender.h"

#include "base/maths.h"
#include "base/memory.h"

enum {
    REPEATS = 2,
    AGE_LIMIT = 255
}; /* a body's last pose is told again, then only now and then */
static const double REFRESH_SECONDS = 2;

int pose_number(Actor who)
{
    static const int starts[ACTOR_KIND_COUNT + 1] = {0, 0, HERO_COUNT, HERO_COUNT + ENEMY_CAPACITY,
                                                     POSE_CAPACITY};
    const int number = starts[who.kind] + who.index;
    return number < starts[who.kind + 1] ? number : -1;
}

void pose_table_free(PoseTable *table)
{
    free(table->entries);
    *table = (PoseTable){0};
}

void pose_table_put(PoseTable *table, const Pose *pose, int tick)
{
    int16_t *place = &table->places[pose_number(pose->who)];
    if (*place == 0) {
        APPEND(table->entries, table->count, table->capacity) = (PoseEntry){0};
        *place = (int16_t)table->count;
    }
    PoseEntry *old = &table->entries[*place - 1];
    PoseEntry entry = {.who = pose->who, .tick = tick};
    Wire wire = {.out = entry.bytes, .size = sizeof entry.bytes};
    Pose copy = *pose;
    pose_wire(&wire, &copy);
    entry.size = span_written(&wire).size;
    entry.revision = old->revision + (memcmp(old->bytes, entry.bytes, POSE_WIRE_LIMIT) != 0);
    *old = entry;
}

void sender_free(PoseSender *sender)
{
    free(sender->sent);
    *sender = (PoseSender){0};
}

static void keep_up_with(PoseSender *sender, const PoseTable *table)
{
    RESERVE(sender->sent, sender->capacity, table->count);
    while (sender->count < table->count) {
        sender->sent[sender->count++] = (SentPose){0};
    }
}

static bool is_hero(const PoseEntry *entry)
{
    return entry->who.kind == ACTOR_HERO;
}

static bool is_wanted(const PoseEntry *entry, const SendDef *def)
{
    return !is_hero(entry) || hero_in(def->heroes, (HeroClass)entry->who.index);
}

static bool is_new(const PoseEntry *entry, const SentPose *sent)
{
    return sent->revision != entry->revision || sent->repeats < REPEATS;
}

int sender_backlog(PoseSender *sender, const PoseTable *table, const SendDef *def)
{
    keep_up_with(sender, table);
    int size = 0;
    for (int i = 0; i < table->count; i++) {
        const PoseEntry *entry = &table->entries[i];
        size += is_wanted(entry, def) && is_new(entry, &sender->sent[i]) ? entry->size : 0;
    }
    return size;
}

static void tell(SentPose *sent, PoseEntry entry, double now, Wire *wire)
{
    wire_bytes(wire, entry.bytes, (size_t)entry.size);
    const int repeats = sent->revision == entry.revision ? int_min(sent->repeats + 1, REPEATS) : 0;
    *sent = (SentPose){entry.revision, repeats, now};
}

void sender_write(PoseSender *sender, const PoseTable *table, const SendDef *def, Wire *wire)
{
    keep_up_with(sender, table);
    FOR_EACH_HERO (seat) {
        const int index = table->places[pose_number(actor_hero(seat))] - 1;
        if (index >= 0 && hero_in(def->heroes, seat)) {
            /* The host passes on guests' poses, which are older than its own. */
            int age = int_clamp(table->tick - table->entries[index].tick, 0, AGE_LIMIT);
            tell(&sender->sent[index], table->entries[index], def->now, wire);
            wire_int(wire, &age, 0, AGE_LIMIT);
        }
    }
    int room = def->limit;
    for (int turn = 0; turn < table->count; turn++) {
        const PoseEntry *entry = &table->entries[sender->next];
        SentPose *sent = &sender->sent[sender->next];
        if (!is_hero(entry) &&
            (is_new(entry, sent) || def->now > sent->sent_at + REFRESH_SECONDS)) {
            room -= entry->size;
            if (room < 0) {
                return;
            }
            tell(sent, *entry, def->now, wire);
        }
        sender->next = (sender->next + 1) % table->count;
    }
}

bool sent_pose_read(Wire *wire, Pose *pose, int *age)
{
    *pose = (Pose){0};
    *age = 0;
    pose_wire(wire, pose);
    if (pose->who.kind == ACTOR_HERO) {
        wire_int(wire, age, 0, AGE_LIMIT);
    }
    wire->failed = wire->failed || pose_number(pose->who) < 0;
    return !wire->failed;
}
