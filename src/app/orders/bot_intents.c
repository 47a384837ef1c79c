#include "app/orders/bot_intents.h"

#include <string.h>

#include "bot/cue.h"
#include "ui/plan_words.h"

/* A reason that passes sooner than this could not be read. */
enum { REASON_TICKS = TICKS_PER_SECOND / 3 };
enum { ASKING_TICKS = TICKS_PER_SECOND / 2 };

#define FAINT 0.7
#define RING_TILES 0.62

/* A bot that was only told where to wait chooses nobody until it sets off, so it is asked whom it
 * would go for if that were now. */
static Actor choice_on_go(const Match *match, HeroClass seat)
{
    const World *world = match->world;
    BotMemory memory = match->memory;
    Plan plan = match->plans[match->run.room];
    memory.go_tick = world->tick + 1;
    memory.sloppiness = (Sloppiness){0};
    FOR_EACH_HERO (bot) {
        plan.orders[bot].cue = (Cue){.kind = CUE_GO};
        plan.orders[bot].delay_ticks = 0;
    }
    for (HeroClass bot = HERO_MAGE; bot <= seat; bot++) {
        if (bot_status(&memory, world, &plan, bot).activity != ACTIVITY_NONE) {
            bot_command(match->bots, &memory, world, &plan, bot);
        }
    }
    return bot_status(&memory, world, &plan, seat).target;
}

static void note_choice(Actor *choice, const Match *match, const BotStatus *status, HeroClass seat)
{
    const Orders *orders = &match->plans[match->run.room].orders[seat];
    if (status->activity == ACTIVITY_NONE || !match_is_planning(match) ||
        orders_find_target(orders, status->target) >= 0) {
        *choice = (Actor){0};
    } else if (status->target.kind != ACTOR_NONE || orders->step_count > 0) {
        *choice = status->target;
    } else if (match->world->tick % ASKING_TICKS == 0) {
        *choice = choice_on_go(match, seat);
    }
}

static Actor subject_of(const BotStatus *status)
{
    return status->activity == ACTIVITY_AWAITING_CUE ? status->cue.who : status->obstacle;
}

/* For a status that status_in_words gives a reason for. */
static Phrase status_in_voice(const Story *story, const World *world, const BotStatus *status,
                              HeroClass seat)
{
    const Actor who = subject_of(status);
    const Phrase subject = target_in_words(world, who);
    switch (status->activity) {
    case ACTIVITY_AWAITING_CUE:
        return status->cue.kind == CUE_HERO_GOES
                   ? story_holdup(story, seat, HOLDUP_WAITS_FOR, subject.text)
                   : story_holdup(story, seat, HOLDUP_WAITS_UNTIL,
                                  cue_moment(world, status->cue).text);
    case ACTIVITY_WAITING_FOR_HERO:
        return story_holdup(story, seat, HOLDUP_WAITS_FOR, subject.text);
    case ACTIVITY_NO_SAFE_SHOT:
        return story_holdup(story, seat,
                            who.kind != ACTOR_NONE ? HOLDUP_COVERED_BY : HOLDUP_NO_SAFE_SHOT,
                            subject.text);
    case ACTIVITY_NO_WAY:
        return story_holdup(story, seat, HOLDUP_NO_WAY, "");
    case ACTIVITY_PAUSING:
        return story_holdup(story, seat, HOLDUP_PAUSES, "");
    case ACTIVITY_RECOVERING:
        return story_holdup(story, seat, HOLDUP_RECOVERS, "");
    case ACTIVITY_DODGING:
        return story_holdup(story, seat, HOLDUP_DODGES, "");
    default:
        return (Phrase){""};
    }
}

void bot_intents_observe(BotIntents *intents, const Match *match, const Story *story)
{
    const World *world = match->world;
    const bool has_begun = cues_have_begun(&match->memory, world);
    FOR_EACH_HERO (seat) {
        const BotStatus status =
            bot_status(&match->memory, world, &match->plans[match->run.room], seat);
        const Phrase reason = has_begun && world->outcome == OUTCOME_RUNNING
                                  ? status_in_words(world, &status)
                                  : (Phrase){""};
        const bool holds = strcmp(reason.text, intents->reasons[seat].text) == 0;
        intents->reason_ticks[seat] = holds ? intents->reason_ticks[seat] + 1 : 0;
        intents->reasons[seat] = reason;
        intents->spoken[seat] =
            reason.text[0] != '\0' ? status_in_voice(story, world, &status, seat) : reason;
        intents->subjects[seat] = subject_of(&status);
        note_choice(&intents->choices[seat], match, &status, seat);
    }
}

static void draw_choice(const Ui *ui, const View *view, const BotRoute *route, Actor target,
                        HeroClass hero)
{
    const Stroke stroke = {2 * ui->unit, colour_fade(colour_of_hero(hero), FAINT)};
    const double tile = view_tile_pixels(view);
    Vec2 from = view_to_pixel(view, route->points[0]);
    for (int i = 1; i < route->count; i++) {
        const Vec2 to = view_to_pixel(view, route->points[i]);
        canvas_dashed_line(ui->canvas, from, to, stroke, 0);
        from = to;
    }
    const Vec2 at = view_to_pixel(view, view_place_of(view, target));
    const Vec2 edge = vec2_along(at, vec2_towards(at, from), RING_TILES * tile);
    canvas_line(ui->canvas, from, edge, (Stroke){ui->unit, stroke.colour});
    canvas_ring(ui->canvas, at, RING_TILES * tile, stroke);
    canvas_sprite(ui->canvas,
                  (SpriteDraw){phrase("emblem_%s", HERO_NAMES[hero]).text, edge,
                               .height = 0.4 * tile, .tint = colour_fade(COLOUR_WHITE, 0.75)});
}

void bot_intents_draw(BotIntents *intents, const Ui *ui, const PlanOverlayDef *def)
{
    FOR_EACH_HERO (seat) {
        const Actor target = intents->choices[seat];
        if (hero_in(def->heroes, seat) && target.kind != ACTOR_NONE) {
            Orders own = bot_own_orders(&def->match->memory, seat);
            own.steps[0] = (PlanStep){PLAN_TARGET, .target = target};
            own.step_count = 1;
            draw_choice(ui, def->view, kept_route(&intents->routes[seat], def->match, &own, seat),
                        target, seat);
        }
    }
}

/* So that "archer 7" can be found, and a player learns that it is up to them. */
static void label_subject(RoomLabels *labels, Actor subject, HeroSet steered)
{
    const World *world = labels->world;
    if (subject.kind == ACTOR_ENEMY) {
        room_label(labels, view_place_of(labels->view, subject),
                   target_in_words(world, subject).text, COLOUR_MIST);
    } else if (subject.kind == ACTOR_HERO && hero_in(steered, (HeroClass)subject.index)) {
        const bool is_bait = world->heroes[subject.index].shielded &&
                             orders_are_empty(&labels->plan->orders[subject.index]);
        room_label(labels, view_place_of(labels->view, subject),
                   is_bait ? "Your move: step out, and let the shield take the arrow"
                           : "Your move: they wait for you",
                   COLOUR_GOLD);
    }
}

void bot_intents_label(const BotIntents *intents, RoomLabels *labels, HeroSet steered)
{
    HeroSet shown = 0;
    FOR_EACH_HERO (seat) {
        if (intents->reason_ticks[seat] < REASON_TICKS || intents->reasons[seat].text[0] == '\0') {
            continue;
        }
        const char *spoken = intents->spoken[seat].text;
        room_label(labels, view_place_of(labels->view, actor_hero(seat)),
                   spoken[0] != '\0' ? spoken : intents->reasons[seat].text, colour_of_hero(seat));
        bool is_new = true;
        FOR_EACH_HERO_IN (earlier, shown) {
            is_new = is_new && !actor_same(intents->subjects[earlier], intents->subjects[seat]);
        }
        shown |= hero_bit(seat);
        if (is_new) {
            label_subject(labels, intents->subjects[seat], steered);
        }
    }
}
