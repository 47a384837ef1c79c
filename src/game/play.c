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
    for (Remark remark = 0; remark < REMARK_COUNT; remark++) {
        if ((play->remarks >> remark & 1) != 0) {
            speedrun_remark(play->speedrun, remark);
        }
    }
}

void play_tell_trouble(Play *play, Error *trouble)
{
    if (play->speedrun != NULL && play->speedrun->trouble.text[0] != '\0' && !play->told_trouble) {
        play->told_trouble = true;
        *trouble = play->speedrun->trouble;
    }
}

void play_end_run(Play *play, Error *trouble)
{
    if (play->speedrun != NULL) {
        speedrun_end(play->speedrun);
    }
    play_tell_trouble(play, trouble);
    close_speedrun(play);
    play->has_stepped = play->told_trouble = false;
    play->remarks = 0;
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
                to->match->marks[room] = from->match->marks[i];
            }
        }
    }
}
