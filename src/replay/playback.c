#include "replay/playback.h"

#include "base/maths.h"
#include "base/memory.h"
#include "replay/resim.h"
#include "replay/track_player.h"

enum { KEYFRAME_TICKS = 4 * TICKS_PER_SECOND, KEYFRAME_BUDGET = 32 << 20 };
/* Bytes, about, for the heroes and all else that every room has. */
enum { KEYFRAME_BASE = 8 << 10 };

struct Playback {
    const Replay *replay;
    int position;
    bool sketched;
    Error doubt;
    Reel reel, scout;
    Puppet puppet;
    int stride;          /* ticks between keyframes */
    Keyframe *keyframes; /* of the positions that it divides; empty until one has been passed */
};

/* Long runs in crowded rooms get fewer keyframes, and not more memory. */
static int keyframe_stride(const Replay *replay)
{
    double bytes = 0;
    for (int i = 0; i < replay->attempt_count; i++) {
        const Room *room = replay_room(replay, i);
        const size_t size = KEYFRAME_BASE + (size_t)room->enemy_count * sizeof(Enemy) +
                            (size_t)room->prop_count * sizeof(Prop) +
                            (size_t)room->width * (size_t)room->height;
        bytes += (double)size * replay->attempts[i].end.tick;
    }
    return int_max(KEYFRAME_TICKS, real_floor(bytes / KEYFRAME_BUDGET));
}

Playback *playback_create(const Replay *replay)
{
    Playback *playback = NEW(Playback, 1);
    playback->replay = replay;
    playback->sketched = !replay_is_current(replay, &playback->doubt);
    playback->stride = keyframe_stride(replay);
    playback->keyframes = NEW(Keyframe, replay->length / playback->stride + 1);
    playback_seek(playback, 0);
    return playback;
}

void playback_destroy(Playback *playback)
{
    if (playback == NULL) {
        return;
    }
    for (int i = 0; i <= playback->replay->length / playback->stride; i++) {
        snapshot_free(&playback->keyframes[i].snapshot);
    }
    free(playback->keyframes);
    reel_free(&playback->reel);
    reel_free(&playback->scout);
    puppet_free(&playback->puppet);
    free(playback);
}

static int position_of(const Reel *reel)
{
    return reel->replay->attempts[reel->attempt].start + reel->world->tick;
}

static bool step(Playback *playback, Reel *reel, Error *err)
{
    if (!reel_step(reel, err)) {
        return false;
    }
    Keyframe *keyframe = &playback->keyframes[position_of(reel) / playback->stride];
    if (position_of(reel) % playback->stride == 0 && keyframe->snapshot.size == 0) {
        reel_keep(reel, keyframe);
    }
    return true;
}

bool playback_prepare(Playback *playback, int ticks)
{
    const Replay *replay = playback->replay;
    Reel *scout = &playback->scout;
    for (int i = 0; i < ticks && !playback->sketched; i++) {
        const int next = scout->world != NULL ? scout->attempt + 1 : 0;
        const bool between = scout->world == NULL || reel_is_over(scout);
        if (between && next == replay->attempt_count) {
            return false;
        }
        if (between ? !reel_begin(scout, replay, next, &playback->doubt)
                    : !step(playback, scout, &playback->doubt)) {
            playback->sketched = true;
            playback_seek(playback, playback->position);
        }
    }
    return !playback->sketched;
}

/* The latest keyframe strictly between two positions, so that a step is left to give events. */
static const Keyframe *keyframe_between(const Playback *playback, int from, int to)
{
    for (int i = (to - 1) / playback->stride; i * playback->stride > from; i--) {
        if (playback->keyframes[i].snapshot.size > 0) {
            return &playback->keyframes[i];
        }
    }
    return NULL;
}

static bool simulate_to(Playback *playback, int attempt, int position, Error *err)
{
    Reel *reel = &playback->reel;
    if ((reel->world == NULL || reel->attempt != attempt || position_of(reel) > position) &&
        !reel_begin(reel, playback->replay, attempt, err)) {
        return false;
    }
    const Keyframe *keyframe = keyframe_between(playback, position_of(reel), position);
    if (keyframe != NULL && !reel_return(reel, keyframe, err)) {
        return false;
    }
    while (position_of(reel) < position) {
        if (!step(playback, reel, err)) {
            return false;
        }
    }
    return true;
}

static void act_out_to(Playback *playback, int attempt, int position)
{
    Puppet *puppet = &playback->puppet;
    const int tick = position - playback->replay->attempts[attempt].start;
    if (puppet->world == NULL || puppet->attempt != attempt || puppet->world->tick > tick) {
        puppet_begin(puppet, playback->replay, attempt);
    }
    if (puppet->world->tick < tick) {
        puppet_advance(puppet, tick);
    }
}

void playback_seek(Playback *playback, int position)
{
    playback->position = int_clamp(position, 0, playback->replay->length);
    const int attempt = playback_attempt(playback);
    playback->sketched =
        playback->sketched || !simulate_to(playback, attempt, playback->position, &playback->doubt);
    if (playback->sketched) {
        act_out_to(playback, attempt, playback->position);
    }
}

int playback_position(const Playback *playback)
{
    return playback->position;
}

int playback_attempt(const Playback *playback)
{
    return replay_attempt_at(playback->replay, playback->position);
}

const World *playback_world(const Playback *playback)
{
    return playback->sketched ? playback->puppet.world : playback->reel.world;
}

const TickInput *playback_input(const Playback *playback)
{
    return playback->sketched ? NULL : &playback->reel.inputs.input;
}

const char *playback_doubt(const Playback *playback)
{
    return playback->sketched ? playback->doubt.text : NULL;
}
