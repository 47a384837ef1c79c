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

void board_free(Board *board)
{
    free(board->postings);
    *board = (Board){0};
}

void board_post(Board *board, const Pose *pose, int tick)
{
    int16_t *place = &board->places[pose_number(pose->who)];
    if (*place == 0) {
        board->postings =
            memory_reserve(board->postings, &board->capacity, board->count + 1, sizeof(Posting));
        board->postings[board->count++] = (Posting){0};
        *place = (int16_t)board->count;
    }
    Posting *old = &board->postings[*place - 1];
    Posting posting = {.who = pose->who, .tick = tick};
    Wire wire = {.out = posting.bytes, .size = sizeof posting.bytes};
    Pose copy = *pose;
    pose_wire(&wire, &copy);
    posting.size = span_written(&wire).size;
    posting.revision = old->revision + (memcmp(old->bytes, posting.bytes, POSE_WIRE_LIMIT) != 0);
    *old = posting;
}

void feed_free(Feed *feed)
{
    free(feed->told);
    *feed = (Feed){0};
}

static void keep_up_with(Feed *feed, const Board *board)
{
    feed->told = memory_reserve(feed->told, &feed->capacity, board->count, sizeof(Told));
    while (feed->count < board->count) {
        feed->told[feed->count++] = (Told){0};
    }
}

static bool is_hero(const Posting *posting)
{
    return posting->who.kind == ACTOR_HERO;
}

static bool is_wanted(const Posting *posting, const FeedDef *def)
{
    return !is_hero(posting) || hero_in(def->heroes, (HeroClass)posting->who.index);
}

static bool is_news(const Posting *posting, const Told *told)
{
    return told->revision != posting->revision || told->repeats < REPEATS;
}

int feed_news(Feed *feed, const Board *board, const FeedDef *def)
{
    keep_up_with(feed, board);
    int size = 0;
    for (int i = 0; i < board->count; i++) {
        const Posting *posting = &board->postings[i];
        size += is_wanted(posting, def) && is_news(posting, &feed->told[i]) ? posting->size : 0;
    }
    return size;
}

static void tell(Told *told, Posting posting, double now, Wire *wire)
{
    wire_bytes(wire, posting.bytes, (size_t)posting.size);
    const int repeats =
        told->revision == posting.revision ? int_min(told->repeats + 1, REPEATS) : 0;
    *told = (Told){posting.revision, repeats, now};
}

void feed_write(Feed *feed, const Board *board, const FeedDef *def, Wire *wire)
{
    keep_up_with(feed, board);
    FOR_EACH_HERO (seat) {
        const int index = board->places[pose_number(actor_hero(seat))] - 1;
        if (index >= 0 && hero_in(def->heroes, seat)) {
            /* The host passes on guests' poses, which are older than its own. */
            int age = int_clamp(board->tick - board->postings[index].tick, 0, AGE_LIMIT);
            tell(&feed->told[index], board->postings[index], def->now, wire);
            wire_int(wire, &age, 0, AGE_LIMIT);
        }
    }
    int room = def->limit;
    for (int turn = 0; turn < board->count; turn++) {
        const Posting *posting = &board->postings[feed->next];
        Told *told = &feed->told[feed->next];
        if (!is_hero(posting) &&
            (is_news(posting, told) || def->now > told->sent_at + REFRESH_SECONDS)) {
            room -= posting->size;
            if (room < 0) {
                return;
            }
            tell(told, *posting, def->now, wire);
        }
        feed->next = (feed->next + 1) % board->count;
    }
}

bool feed_read(Wire *wire, Pose *pose, int *age)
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
