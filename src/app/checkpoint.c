#include "app/checkpoint.h"

#include <string.h>

/* A host's or a modder's set may share a name with ours; only the same rooms earn our stars. */
int checkpoint_place(const App *app, const Match *match)
{
    const RoomSet *set = match->def.set;
    const int place = campaign_find(&app->campaign, set->id);
    bool same = place >= 0 && app->campaign.sets[place]->count == set->count;
    for (int room = 0; same && room < set->count; room++) {
        same = strcmp(app->campaign.sets[place]->sources[room].text, set->sources[room].text) == 0;
    }
    return same ? place : -1;
}

void checkpoint_reach_room(App *app, const Match *match)
{
    if (checkpoint_place(app, match) >= 0 &&
        progress_reach(&app->profile.progress, match->def.set->id, match->run.room)) {
        profile_save_progress(&app->profile);
    }
}

Checkpoint checkpoint_save(App *app, const Match *match, bool slowed)
{
    Checkpoint checkpoint = {.place = checkpoint_place(app, match)};
    const bool training = campaign_is_training(&app->campaign, checkpoint.place);
    checkpoint.assisted = !training && (slowed || match->run.room_checkpoints);
    if (checkpoint.place >= 0) {
        checkpoint.par_ticks = campaign_par_ticks(app->campaign.sets[checkpoint.place]);
    }
    checkpoint.stars = campaign_stars(&match->run, checkpoint.par_ticks);
    if (checkpoint.place >= 0 && progress_finish(&app->profile.progress, match->def.set->id,
                                                 checkpoint.stars, checkpoint.assisted)) {
        profile_save_progress(&app->profile);
    }
    audio_play(app->audio, UI_SOUND_SET_COMPLETE);
    app_log(app, "checkpoint %s stars %d", match->def.set->id, checkpoint.stars);
    return checkpoint;
}

bool checkpoint_ends_campaign(const App *app, const Checkpoint *checkpoint)
{
    return checkpoint->place == app->campaign.count - 1;
}

static const char *next_star(const Checkpoint *checkpoint)
{
    static const char *const ADVICE[STAR_COUNT + 1] = {
        "", "Bring all four through for the second star.", "Breach within par for the third star.",
        "Flawless."};
    return ADVICE[checkpoint->stars];
}

void checkpoint_begin_page(App *app, Menu *menu, const Match *match, const Checkpoint *checkpoint)
{
    Ui *ui = &app->ui;
    const RoomSet *set = match->def.set;
    const Run *run = &match->run;
    if (campaign_is_training(&app->campaign, checkpoint->place)) {
        ui_begin_page(ui, menu, "Training done", 520);
        ui_paragraph(ui, "You know all that the garrison fears. The gatehouse is next.",
                     COLOUR_PARCHMENT);
        return;
    }
    ui_begin_page(ui, menu, phrase("%s cleared", set->name).text, 520);
    if (checkpoint->place >= 0) {
        ui_stars(ui, rect_centre(ui_row(ui, 60)), 60, checkpoint->stars);
        ui_paragraph(ui, next_star(checkpoint), COLOUR_MIST);
    }
    for (int room = 0; room < set->count; room++) {
        ui_ledger_line(ui, set->rooms[room]->name,
                       phrase_of_time(run->splits[room].breach_ticks).text, FONT_REGULAR,
                       COLOUR_MIST);
    }
    const Phrase breach = phrase_of_time(campaign_breach_ticks(run));
    ui_ledger_line(
        ui,
        checkpoint->par_ticks > 0
            ? phrase("Breach time (par %s)", phrase_of_time(checkpoint->par_ticks).text).text
            : "Breach time",
        breach.text, FONT_BOLD, COLOUR_GOLD);
    ui_ledger_line(
        ui, phrase("Run time, %d %s", run->restarts + 1, run->restarts == 0 ? "try" : "tries").text,
        phrase_of_time(match_run_ticks(match)).text, FONT_BOLD, COLOUR_PARCHMENT);
    if (checkpoint->assisted) {
        ui_paragraph(ui, "Played with assists", COLOUR_MIST);
    }
    ui_row(ui, 4);
}
