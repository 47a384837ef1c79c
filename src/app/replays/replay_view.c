#include "app/replays/replay_view.h"

enum { LEAD_IN_TICKS = 24, LEAD_OUT_TICKS = 45 };

void projector_open(Projector *projector, const Replay *replay)
{
    *projector = (Projector){replay, playback_create(replay), .view = view_create()};
    view_enter(projector->view, playback_world(projector->playback));
}

void projector_close(Projector *projector)
{
    view_destroy(projector->view);
    playback_destroy(projector->playback);
}

void projector_seek(Projector *projector, int position)
{
    playback_seek(projector->playback, position);
    view_enter(projector->view, playback_world(projector->playback));
}

void projector_step(Projector *projector, Audio *audio)
{
    Playback *playback = projector->playback;
    const int attempt = playback_attempt(playback);
    if (playback_position(playback) == projector->replay->length) {
        return;
    }
    playback_seek(playback, playback_position(playback) + 1);
    if (playback_attempt(playback) != attempt) {
        view_enter(projector->view, playback_world(playback));
    }
    view_tick(projector->view, playback_world(playback));
    audio_play_events(audio, playback_world(playback));
}

bool projector_play(Projector *projector, Audio *audio, double seconds, double speed, int last)
{
    int ticks = tick_timer_advance(&projector->timer, seconds, speed);
    for (; ticks > 0 && playback_position(projector->playback) < last; ticks--) {
        projector_step(projector, audio);
    }
    return playback_position(projector->playback) >= last;
}

void projector_draw(Projector *projector, Canvas *canvas, const Settings *settings, ViewDef def)
{
    def.no_shake = def.no_shake || !settings->shake;
    def.no_flashes = def.no_flashes || !settings->flashes;
    view_draw(projector->view, canvas, playback_world(projector->playback), &def);
}

Passage passage_of_breach(const Replay *replay, int attempt, int most_ticks)
{
    const Tally *end = &replay->attempts[attempt].end;
    const int start = replay->attempts[attempt].start;
    const int last = int_min(end->end_tick + LEAD_OUT_TICKS, end->tick);
    const int first = int_max(end->end_tick - end->breach_ticks - LEAD_IN_TICKS, last - most_ticks);
    return (Passage){start + int_min(int_max(first, 1), last), start + last};
}
