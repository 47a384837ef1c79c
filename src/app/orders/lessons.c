#include "app/orders/lessons.h"

#include <string.h>

static const char *teach_a_cue(const Plan *plan, HeroClass picked)
{
    const Orders *hunter = &plan->orders[HERO_HUNTER];
    const bool has_target = orders_find_target(hunter, actor_enemy(0)) >= 0;
    if (has_target && hunter->cue.kind == CUE_ENEMY_SHOOTS) {
        return picked != NO_HERO
                   ? "The orders read as a sentence below. Press or drag any part of it to change "
                     "it, or {undo} to undo. When you are done, press {guard}."
                   : "Now open the door as the Warrior. Your shield draws the arrow, and that is "
                     "the Hunter's cue.";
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

static const char *teach_the_count(const Plan *plan, HeroClass picked)
{
    if (plan->orders[HERO_HUNTER].step_count > 0 && plan->orders[HERO_MAGE].step_count > 0) {
        return "Hold {rehearse} to see the plan rehearsed, then count down with {countdown}. In "
               "the "
               "castle, a bot with no orders chooses for itself.";
    }
    return picked == NO_HERO ? ""
                             : "Give one archer to the Hunter {pick_hunter} and one to the Mage "
                               "{pick_mage}: point at him and press {attack}.";
}

const char *lesson_for(const Match *match, HeroClass picked)
{
    const World *world = match->world;
    const Plan *plan = &match->plans[match->run.room];
    if (strcmp(match->def.set->id, "training") != 0 || world->outcome != OUTCOME_RUNNING) {
        return "";
    }
    if (strcmp(world->room->name, "Orders") == 0) {
        return teach_a_cue(plan, picked);
    }
    return strcmp(world->room->name, "On Go") == 0 ? teach_the_count(plan, picked) : "";
}
