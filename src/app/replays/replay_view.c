#include "app/replays/replay_view.h"

enum { LEAD_IN_TICKS = 24, LEAD_OUT_TICKS = 45 };

void replay_view_open(ReplayView *replay_view, const Replay *replay)
{
    *replay_view = (ReplayView){replay, playback_create(replay), .view = view_create()};
    view_enter(replay_view->view, playback_world(replay_view->playback));
}

void replay_view_close(ReplayView *replay_view)
{
    view_destroy(replay_view->view);
    playback_destroy(replay_view->playback);
}

void replay_view_seek(ReplayView *replay_view, int position)
{
    playback_seek(replay_view->playback, position);
    view_enter(replay_view->view, playback_world(replay_view->playback));
}

void replay_view_step(ReplayView *replay_view, Audio *audio)
{
    Playback *playback = replay_view->playback;
    const int attempt = playback_attempt(playback);
    if (playback_position(playback) == replay_view->replay->length) {
        return;
    }
    playback_seek(playback, playback_position(playback) + 1);
    if (playback_attempt(playback) != attempt) {
        view_enter(replay_view->view, playback_world(playback));
    }
    view_tick(replay_view->view, playback_world(playback));
    audio_play_events(audio, playback_world(playback));
    if (view_king_enters(replay_view->view, playback_world(playback))) {
        audio_play(audio, UI_SOUND_KING_ENTRANCE);
    }
}

bool replay_view_play(ReplayView *replay_view, Audio *audio, double seconds, double speed, int last)
{
    int ticks = tick_timer_advance(&replay_view->timer, seconds, speed);
    for (; ticks > 0 && playback_position(replay_view->playback) < last; ticks--) {
        replay_view_step(replay_view, audio);
    }
    return playback_position(replay_view->playback) >= last;
}

void replay_view_draw(ReplayView *replay_view, Canvas *canvas, const Settings *settings,
                      ViewDef def)
{
    def.no_shake = def.no_shake || !settings->shake;
    def.no_flashes = def.no_flashes || !settings->flashes;
    view_draw(replay_view->view, canvas, playback_world(replay_view->playback), &def);
}

TickRange breach_range(const Replay *replay, int attempt, int most_ticks)
{
    const AttemptSummary *end = &replay->attempts[attempt].end;
    const int start = replay->attempts[attempt].start;
    const int last = int_min(end->end_tick + LEAD_OUT_TICKS, end->tick);
    const int first = int_max(end->end_tick - end->breach_ticks - LEAD_IN_TICKS, last - most_ticks);
    return (TickRange){start + int_min(int_max(first, 1), last), start + last};
}
