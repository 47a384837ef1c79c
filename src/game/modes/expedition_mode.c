#include "game/modes/expedition_mode.h"

#include <time.h>

/* Its tables are read, and its generator started, only for a party that sets out. */
static Expedition *expedition_of(Game *game)
{
    const GameOwner *owner = game->def.owner;
    if (game->expedition == NULL && owner != NULL) {
        Warnings warnings = {0};
        game->expedition = expedition_create(
            &(ExpeditionDef){owner->book, owner->data_folder, owner->folder, owner->name},
            &warnings, &game->error);
        game->error =
            warnings.count > 0 && game->expedition != NULL ? warnings.items[0] : game->error;
    }
    return game->expedition;
}

static void enter(Game *game, const RoomSet *set)
{
    const ExpeditionRun *run = &game->expedition->run;
    Course course;
    course_of_set(&course, set);
    const AttemptDef def = {game->def.owner->book,
                            &course,
                            .mode = MODE_EXPEDITION,
                            .run_id = game->play.def.run_id,
                            .run = {.fallen = run->fallen, .earlier_ticks = run->ticks},
                            .party = ALL_HEROES};
    if (!(game->is_setting_out ? game_start : game_send)(game, def)) {
        expedition_put_aside(game->expedition);
    }
}

static void lead(Game *game)
{
    Expedition *expedition = game->expedition;
    const Match *match = game->play.match;
    RoomSet *set = expedition != NULL ? expedition_lead(expedition) : NULL;
    const ExpeditionPhase phase = expedition != NULL ? expedition->phase : EXPEDITION_IDLE;
    if (set != NULL) {
        enter(game, set);
    } else if (phase == EXPEDITION_OVER && !game->is_setting_out) {
        game_finish(game, match->run);
    } else if (phase == EXPEDITION_IDLE && game->def.owner != NULL &&
               (game->is_setting_out || run_attempt_is_over(match->settled))) {
        game_stop(game);
    }
    room_set_destroy(set);
}

static void begun(Game *game, bool is_new_match)
{
    (void)is_new_match;
    expedition_of(game);
}

static void stepped(Game *game, const TickInput *input)
{
    if (game->expedition != NULL) {
        expedition_note(game->expedition, game->play.match, input);
    }
}

/* If it has not ended by itself, the leader has given it up. */
static void finished(Game *game)
{
    if (game->expedition != NULL) {
        expedition_give_up(game->expedition);
    }
}

const Mode EXPEDITION_MODE = {"expedition", .lead = lead, begun, .stepped = stepped, finished};

bool game_set_out(Game *game, const ExpeditionChoice *choice)
{
    Expedition *expedition = expedition_of(game);
    if (expedition == NULL) {
        return false;
    }
    if (choice->save.text[0] == '\0') {
        const ExpeditionRun run =
            expedition_run_begin(expedition->tables, choice->kind, choice->seed, time(NULL));
        expedition_begin(expedition, &run);
    } else if (!expedition_resume(expedition, choice->save.text, &game->error)) {
        return false;
    }
    game->mode = &EXPEDITION_MODE;
    game->is_setting_out = true;
    lead(game);
    return true;
}
