#include "app/guidance/lessons.h"

#include <string.h>

enum { EMPTY_SUIT, KNIGHT }; /* the enemies of Plate */

static const char *teach_the_parry(const World *world)
{
    if (world->enemy_count <= KNIGHT || (enemy_is_alive(&world->enemies[EMPTY_SUIT]) &&
                                         !enemy_is_roused(&world->enemies[KNIGHT]))) {
        return "";
    }
    return world->enemies[KNIGHT].steady_tick > world->tick
               ? "He reels! {warrior} strike with {heavy}."
               : "The next one hits back. {warrior} let him swing, and press {guard} just before "
                 "the blow lands. That parry keeps your shield and leaves him reeling.";
}

static const char *teach_a_cue(const Plan *plan, HeroClass picked, HeroSet humans)
{
    const Orders *hunter = &plan->orders[HERO_HUNTER];
    const bool has_target = orders_find_target(hunter, actor_enemy(0)) >= 0;
    if (has_target && hunter->cue.kind == CUE_ENEMY_SHOOTS) {
        if (picked != NO_HERO) {
            return "The orders read as a sentence below. Press or drag any part of it to change "
                   "it, or {undo} to undo. When you are done, press {guard}.";
        }
        return hero_in(humans, HERO_HUNTER) && hero_set_size(humans) > 1
                   ? "{warrior} open the door, and your shield draws the arrow. {hunter} step into "
                     "the doorway and shoot when that rings your bell."
                   : "{warrior} open the door. Your shield draws the arrow, and that is the "
                     "Hunter's cue.";
    }
    if (picked != HERO_HUNTER) {
        return picked == NO_HERO ? ""
                                 : "This takes the Hunter's arrow. Pick the Hunter with "
                                   "{pick_hunter}, or by the portrait below.";
    }
    return has_target ? "Now give a cue, so that the Hunter steps out while the archer reloads: "
                        "point at the archer and press {heavy}."
                      : "Point at the archer with {aim} and press {attack} to make him the "
                        "Hunter's target. On the floor, the same press says where to wait.";
}

static const char *teach_the_count(const Plan *plan, HeroClass picked, HeroSet humans,
                                   const KeptPart *rehearsed)
{
    if (plan->orders[HERO_HUNTER].step_count == 0 || plan->orders[HERO_MAGE].step_count == 0) {
        return picked == NO_HERO ? ""
                                 : "Give one archer to the Hunter {pick_hunter} and one to the "
                                   "Mage {pick_mage}: point at him and press {attack}.";
    }
    if (!rehearsed->is_known || !plan_same(&rehearsed->plan, plan)) {
        return "Try the plan before you risk it. Hold {rehearse} to watch it rehearsed to the end: "
               "nobody can get hurt.";
    }
    return hero_in(humans, HERO_HUNTER) || hero_in(humans, HERO_MAGE)
               ? "It works. Count down with {countdown}. Whoever plays the Hunter or the Mage: "
                 "wait at your door, and go in on GO."
               : "It works. Count down with {countdown}, and both go in on GO.";
}

const char *lesson_for(const App *app, const PlayScreen *screen)
{
    const Match *match = screen->game->play.match;
    const World *world = match->world;
    const Plan *plan = &match->plans[match->run.room];
    const HeroClass picked = hud_reader(app)->picked;
    const HeroSet humans = play_screen_humans(app, screen);
    if (strcmp(match->def.set->id, "training") != 0) {
        return "";
    }
    if (world_heroes_with(world, LIFE_DEAD) != 0) {
        return "The dead stay dead until the set ends, and walk on as ghosts. Here {reset} brings "
               "everyone back to this room; in the castle, back to the set's first.";
    }
    if (world->outcome != OUTCOME_RUNNING) {
        return match->run.room < match->def.set->count - 1
                   ? ""
                   : "In the castle a set is three rooms, and the dead stay dead until its end. "
                     "If all four fall, it begins again. So plan for all four to live.";
    }
    if (strcmp(world->room->name, "Plate") == 0) {
        return teach_the_parry(world);
    }
    if (strcmp(world->room->name, "Orders") == 0) {
        return teach_a_cue(plan, picked, humans);
    }
    return strcmp(world->room->name, "On Go") == 0
               ? teach_the_count(plan, picked, humans, &screen->rehearsal.part)
               : "";
}
