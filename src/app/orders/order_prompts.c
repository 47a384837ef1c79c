/* Says what each button would do to the thing that the order editor's pointer is on. */
#include "app/orders/order_edits.h"
#include "app/play/hud.h"
#include "ui/plan_words.h"

static const char *drag_words(const Drag *drag)
{
    switch (drag->part.kind) {
    case PART_HERO:
        return "Let go on the floor to wait there, or rest on a target";
    case PART_TARGET:
        return "Rest on each target in turn";
    case PART_TIME:
        return "Left for less, right for more";
    case PART_STEP:
        return drag->part.who.kind != ACTOR_NONE
                   ? "Let go on another target, or at another place in the sentence"
                   : "Let go where it belongs";
    default:
        return "Let go where it belongs";
    }
}

static Phrase press_words(const Player *player, const World *world, const Orders *orders)
{
    static const char *const ADDITIONS[PLAN_STEP_KIND_COUNT] = {
        [PLAN_WAIT] = "Stand for a moment (drag for how long)",
        [PLAN_RECOVER] = "Stand until the shield or stealth is back",
        [PLAN_CUE] = "Stand until something happens",
    };
    const OrderPart under = player->editor.under;
    switch (under.kind) {
    case PART_FLOOR:
        return phrase(orders->has_spot ? "Go by way of here" : "Wait here");
    case PART_HERO:
        return under.who.index == (int)player->picked
                   ? phrase("Drag to a spot or a target")
                   : phrase("Order the %s", HERO_TITLES[under.who.index]);
    case PART_TARGET:
        return phrase("Take %s (drag on for more)", target_in_words(world, under.who).text);
    case PART_SPOT:
        return phrase("Drag to where the %s waits", HERO_TITLES[player->picked]);
    case PART_STEP:
        return phrase(player->editor.in_room ? "Drag to move" : "Drag to reorder");
    case PART_CUE:
        return phrase("Choose what to go on");
    case PART_TIME:
        return phrase("Drag sideways to set the time");
    case PART_ADD:
        return phrase("%s", ADDITIONS[under.adds]);
    default:
        return (Phrase){""};
    }
}

static void add_pointing(Prompts *prompts, const Player *player, const World *world,
                         const Orders *orders)
{
    const OrderPart under = player->editor.under;
    const Phrase press = press_words(player, world, orders);
    if (press.text[0] != '\0') {
        prompts_add(prompts, ACTION_ATTACK, press.text);
    }
    if (under.kind >= PART_SPOT && under.kind <= PART_TIME) {
        prompts_add(prompts, ACTION_PING, "Remove");
    } else if (under.kind == PART_HERO && player->editor.in_room && !orders->has_spot) {
        prompts_add(prompts, ACTION_PING, "Wait here");
    }
    const Cue cue = edit_pointed_cue(&player->editor, world, orders, player->picked);
    if (cue.who.kind != ACTOR_NONE) {
        prompts_add(prompts, ACTION_HEAVY, phrase("Go %s", cue_in_words(world, cue).text).text);
    } else {
        prompts_add(prompts, ACTION_LATER, "Later");
    }
}

static void add_choosing(Prompts *prompts, const Player *player, const World *world,
                         const Orders *orders)
{
    const Cue cue = edit_pointed_cue(&player->editor, world, orders, player->picked);
    prompts->lead =
        phrase(player->editor.menu.kind != CUE_GO ? "Point at the enemy"
                                                  : "Choose below, or point at a hero or an enemy");
    if (cue.who.kind != ACTOR_NONE) {
        prompts_add(prompts, ACTION_ATTACK, phrase("Go %s", cue_in_words(world, cue).text).text);
    }
    prompts_add(prompts, ACTION_GUARD, "Back");
}

bool prompts_for_orders(Prompts *prompts, const App *app, const Match *match)
{
    const Player *player = hud_reader(app);
    if (player->picked == NO_HERO) {
        return false;
    }
    const Orders *orders = &match->plans[match->run.room].orders[player->picked];
    if (player->editor.menu.is_open) {
        add_choosing(prompts, player, match->world, orders);
    } else if (player->editor.drag.has_moved) {
        prompts->lead = phrase("%s", drag_words(&player->editor.drag));
    } else {
        prompts->lead = phrase("%s", HERO_TITLES[player->picked]);
        add_pointing(prompts, player, match->world, orders);
        prompts_add(prompts, ACTION_UNDO, "Undo");
        prompts_add(prompts, ACTION_CLEAR, "Clear");
        if (player->device != KEYBOARD) {
            prompts_add(prompts, ACTION_PICK, "Next");
        }
        prompts_add(prompts, ACTION_GUARD, "Done");
        prompts_add(prompts, ACTION_COUNTDOWN, "3-2-1-GO");
    }
    return true;
}
