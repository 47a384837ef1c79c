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
    bool uses_track;
    Error doubt;
    Resim resim, lookahead;
    TrackPlayer player;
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
    playback->uses_track = !replay_is_current(replay, &playback->doubt);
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
    resim_free(&playback->resim);
    resim_free(&playback->lookahead);
    track_player_free(&playback->player);
    free(playback);
}

static int position_of(const Resim *resim)
{
    return resim->replay->attempts[resim->attempt].start + resim->world->tick;
}

static bool step(Playback *playback, Resim *resim, Error *err)
{
    if (!resim_step(resim, err)) {
        return false;
    }
    Keyframe *keyframe = &playback->keyframes[position_of(resim) / playback->stride];
    if (position_of(resim) % playback->stride == 0 && keyframe->snapshot.size == 0) {
        resim_keep(resim, keyframe);
    }
    return true;
}

bool playback_prepare(Playback *playback, int ticks)
{
    const Replay *replay = playback->replay;
    Resim *lookahead = &playback->lookahead;
    for (int i = 0; i < ticks && !playback->uses_track; i++) {
        const int next = lookahead->world != NULL ? lookahead->attempt + 1 : 0;
        const bool between = lookahead->world == NULL || resim_is_over(lookahead);
        if (between && next == replay->attempt_count) {
            return false;
        }
        if (between ? !resim_begin(lookahead, replay, next, &playback->doubt)
                    : !step(playback, lookahead, &playback->doubt)) {
            playback->uses_track = true;
            playback_seek(playback, playback->position);
        }
    }
    return !playback->uses_track;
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
    Resim *resim = &playback->resim;
    if ((resim->world == NULL || resim->attempt != attempt || position_of(resim) > position) &&
        !resim_begin(resim, playback->replay, attempt, err)) {
        return false;
    }
    const Keyframe *keyframe = keyframe_between(playback, position_of(resim), position);
    if (keyframe != NULL && !resim_return(resim, keyframe, err)) {
        return false;
    }
    while (position_of(resim) < position) {
        if (!step(playback, resim, err)) {
            return false;
        }
    }
    return true;
}

static void act_out_to(Playback *playback, int attempt, int position)
{
    TrackPlayer *player = &playback->player;
    const int tick = position - playback->replay->attempts[attempt].start;
    if (player->world == NULL || player->attempt != attempt || player->world->tick > tick) {
        track_player_begin(player, playback->replay, attempt);
    }
    if (player->world->tick < tick) {
        track_player_advance(player, tick);
    }
}

void playback_seek(Playback *playback, int position)
{
    playback->position = int_clamp(position, 0, playback->replay->length);
    const int attempt = playback_attempt(playback);
    playback->uses_track = playback->uses_track ||
                           !simulate_to(playback, attempt, playback->position, &playback->doubt);
    if (playback->uses_track) {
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
    return playback->uses_track ? playback->player.world : playback->resim.world;
}

const TickInput *playback_input(const Playback *playback)
{
    return playback->uses_track ? NULL : &playback->resim.inputs.input;
}

const char *playback_doubt(const Playback *playback)
{
    return playback->uses_track ? playback->doubt.text : NULL;
}
