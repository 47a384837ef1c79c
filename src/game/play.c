#include "game/play.h"

#include <string.h>
#include <time.h>

#include "game/plan_refit.h"

static void close_speedrun(Play *play)
{
    if (play->speedrun != NULL) {
        speedrun_close(play->speedrun, &play->last_log);
    }
    play->speedrun = NULL;
}

void play_start_clock(Play *play, const GameOwner *owner, Crew crew, bool ranked)
{
    const Bundle *bundle = play->bundle;
    SpeedrunDef def = {bundle->book, &bundle->course, category_of(&bundle->course, bundle->book),
                       !ranked,      owner->folder,   owner->name,
                       time(NULL)};
    def.category.crew = crew;
    def.category.game_speed = play->speed;
    def.category.room_checkpoints = play->match->run.room_checkpoints;
    close_speedrun(play);
    play->speedrun = speedrun_create(&def);
    for (ReplayFlag flag = 0; flag < REPLAY_FLAG_COUNT; flag++) {
        if ((play->flags >> flag & 1) != 0) {
            speedrun_flag(play->speedrun, flag);
        }
    }
}

void play_flag(Play *play, ReplayFlag flag)
{
    play->flags |= 1U << flag;
    if (play->speedrun != NULL && play->speedrun->watch.finished && flag == REPLAY_PAUSED) {
        speedrun_end(
            play->speedrun); /* Its record must not wait for a player who has walked away. */
    } else if (play->speedrun != NULL) {
        speedrun_flag(play->speedrun, flag);
    }
}

void play_report_error(Play *play, Error *error)
{
    if (play->speedrun != NULL && play->speedrun->error.text[0] != '\0' && !play->reported_error) {
        play->reported_error = true;
        *error = play->speedrun->error;
    }
}

void play_end_run(Play *play, Error *error)
{
    if (play->speedrun != NULL) {
        speedrun_end(play->speedrun);
    }
    play_report_error(play, error);
    close_speedrun(play);
    play->has_stepped = play->reported_error = false;
    play->flags = 0;
}

void play_save_plans(const Play *play, const GameOwner *owner)
{
    if (play->keeps_plans) {
        owner->save_plans(owner->self, play->match);
    }
}

void play_carry_plans(const Play *from, Play *to)
{
    if (!from->keeps_plans || !to->keeps_plans) {
        return;
    }
    const RoomSet *old = from->match->def.set;
    const RoomSet *set = to->match->def.set;
    for (int room = 0; room < set->count; room++) {
        for (int i = 0; i < old->count; i++) {
            if (strcmp(old->sources[i].name, set->sources[room].name) != 0) {
                continue;
            }
            to->match->plans[room] =
                refit_plan(&from->match->plans[i], old->rooms[i], set->rooms[room]);
            if (strcmp(old->sources[i].text, set->sources[room].text) == 0) {
                to->match->pings[room] = from->match->pings[i];
            }
        }
    }
}
