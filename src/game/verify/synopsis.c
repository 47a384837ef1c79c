#include "game/verify/synopsis.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "expedition/expedition_json.h"
#include "expedition/route_text.h"
#include "records/course.h"

bool expedition_run_of_attempt(const Replay *replay, int attempt, ExpeditionRun *run)
{
    return replay_room(replay, attempt)->permadeath &&
           expedition_run_of_room(replay_room_source(replay, attempt), &replay->book->rules, run);
}

bool synopsis_spans_castle(const Replay *replay, const Campaign *campaign)
{
    bool same = replay->set_count == campaign_first_master(campaign) - campaign->first_set;
    for (int i = 0; i < replay->set_count && same; i++) {
        const RoomSet *ours = campaign->sets[campaign->first_set + i];
        same = strcmp(replay->sets[i]->id, ours->id) == 0 && replay->sets[i]->count == ours->count;
    }
    return same;
}

const char *synopsis_scope(const Replay *replay, const Campaign *campaign)
{
    if (replay->set_count == 1) {
        return SCOPE_NAMES[replay->sets[0]->count == 1 ? SCOPE_ROOM : SCOPE_SET];
    }
    return synopsis_spans_castle(replay, campaign) ? SCOPE_NAMES[SCOPE_CASTLE] : "sets";
}

static Phrase title_of_course(const Replay *replay, const Campaign *campaign)
{
    const RoomSet *first = replay->sets[0];
    if (replay->set_count > 1) {
        return synopsis_spans_castle(replay, campaign) ? phrase("Full castle")
                                                       : phrase("%d sets", replay->set_count);
    }
    if (first->count == 1) {
        return phrase("%s", first->rooms[0]->name);
    }
    const int place = campaign_find(campaign, first->id);
    return phrase("%s", place >= 0 ? campaign->sets[place]->name : first->name);
}

static bool is_custom_course(const Replay *replay, const Campaign *campaign, const Rulebook *book)
{
    if (replay->set_count > CAMPAIGN_CAPACITY) {
        return true;
    }
    Course *course = NEW(Course, 1);
    for (int i = 0; i < replay->set_count; i++) {
        course_add_set(course, replay->sets[i]);
    }
    const uint64_t edition = course_edition(course, replay->book, OLDEST_COMPATIBLE_SIMULATION);
    free(course);
    return !course_is_stock(edition, campaign, book);
}

static SynopsisEnding ending_of_course(const Replay *replay)
{
    Opening due = {0};
    for (int i = 0; i < replay->attempt_count; i++) {
        const ReplayAttempt *attempt = &replay->attempts[i];
        if (attempt->opening.set == due.set && attempt->opening.room == due.room &&
            attempt->end.outcome == OUTCOME_CLEARED) {
            due.room = (due.room + 1) % replay->sets[due.set]->count;
            due.set += due.room == 0;
        }
    }
    const Opening *last = &replay->attempts[replay->attempt_count - 1].opening;
    if (last->set < replay->set_count - 1 || last->room < replay->sets[last->set]->count - 1) {
        return SYNOPSIS_UNFINISHED;
    }
    return due.set == replay->set_count ? SYNOPSIS_FINISHED : SYNOPSIS_PARTIAL;
}

static SynopsisEnding ending_of_expedition(const Replay *replay, ExpeditionRun run)
{
    bool is_whole = expedition_run_is_at_start(&run, &replay->book->rules);
    for (int i = 1; i < replay->attempt_count; i++) {
        const ExpeditionRun before = run;
        if (!expedition_run_of_attempt(replay, i, &run)) {
            return SYNOPSIS_UNFINISHED;
        }
        is_whole = is_whole && run.step <= before.step + 1 &&
                   (run.here.stage != STAGE_KING || run.depth >= CASTLE_ROOMS);
    }
    if (run.here.stage != STAGE_KING || run.kind == EXPEDITION_ENDLESS) {
        return SYNOPSIS_UNFINISHED;
    }
    return is_whole ? SYNOPSIS_FINISHED : SYNOPSIS_PARTIAL;
}

Synopsis synopsis_of(const Replay *replay, const Campaign *campaign, const Rulebook *book)
{
    Synopsis synopsis = {.ticks = replay->length};
    ExpeditionRun run;
    if (expedition_run_of_attempt(replay, 0, &run)) {
        synopsis.title = phrase("%s %" PRIu64, EXPEDITION_TITLES[run.kind], run.seed);
        synopsis.ending = ending_of_expedition(replay, run);
        synopsis.is_custom = edition_of_rules(replay->book).value != edition_of_rules(book).value;
    } else {
        synopsis.title = title_of_course(replay, campaign);
        synopsis.ending = ending_of_course(replay);
        synopsis.is_custom = is_custom_course(replay, campaign, book);
    }
    const ReplayAttempt *last = &replay->attempts[replay->attempt_count - 1];
    if (last->end.outcome != OUTCOME_CLEARED) {
        synopsis.ending = last->end.outcome == OUTCOME_WIPED ? SYNOPSIS_WIPED : SYNOPSIS_UNFINISHED;
    } else if (synopsis.ending != SYNOPSIS_UNFINISHED) {
        synopsis.ticks = last->start + last->end.end_tick;
    }
    return synopsis;
}
