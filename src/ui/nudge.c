#include "ui/nudge.h"

#include <string.h>

#include "ui/phrases.h"

/* An idea is worth about as much as the number of enemies that it accounts for. */
typedef struct {
    Nudge nudge;
    double worth;
} Idea;

static void mark(Nudge *nudge, Actor actor)
{
    for (int i = 0; i < nudge->mark_count; i++) {
        if (actor_same(nudge->marks[i], actor)) {
            return;
        }
    }
    if (nudge->mark_count < NUDGE_MARK_CAPACITY) {
        nudge->marks[nudge->mark_count++] = actor;
    }
}

static Phrase ringed(const World *world, Actor actor)
{
    const Phrase name = phrase_of_actor(world, actor);
    return strncmp(name.text, "the ", 4) == 0 ? name
                                              : phrase("the ringed %s", strchr(name.text, ' ') + 1);
}

static Phrase victims_of(const World *world, const Nudge *nudge, int count)
{
    return count == 1 ? ringed(world, nudge->marks[0]) : phrase("the %d ringed enemies", count);
}

static Actor killer_of(const World *world, int enemy)
{
    return world->enemies[enemy].death.attack.owner;
}

/* The prop that a hero worked, and that set this one off. */
static Actor first_of_train(const World *world, Actor prop)
{
    for (int link = 0; link < world->prop_count; link++) {
        const Actor cause = world->props[prop.index].hit.attack.owner;
        prop = cause.kind == ACTOR_PROP ? cause : prop;
    }
    return prop;
}

static bool dies_by_prop(const World *world, int enemy, Actor prop)
{
    const Actor killer = killer_of(world, enemy);
    return killer.kind == ACTOR_PROP && actor_same(first_of_train(world, killer), prop);
}

static Idea use_the_room(const World *world, int enemy)
{
    Idea idea = {0};
    if (killer_of(world, enemy).kind != ACTOR_PROP) {
        return idea;
    }
    const Actor prop = first_of_train(world, killer_of(world, enemy));
    const bool topples = prop_profile(world, &world->props[prop.index])->height > 0;
    int count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        if (dies_by_prop(world, i, prop)) {
            mark(&idea.nudge, actor_enemy(i));
            count++;
        }
    }
    text_format(idea.nudge.text, sizeof idea.nudge.text,
                "Let the room do the work: %s%s can take %s.", ringed(world, prop).text,
                topples ? ", toppled by a blast," : "", victims_of(world, &idea.nudge, count).text);
    idea.nudge.mark_count = int_min(idea.nudge.mark_count, NUDGE_MARK_CAPACITY - 1);
    mark(&idea.nudge, prop);
    idea.worth = count + 2.5;
    return idea;
}

static Idea kill_a_group(const World *world, int enemy)
{
    const AttackId blow = world->enemies[enemy].death.attack;
    Idea idea = {0};
    for (int i = 0; i < world->enemy_count && blow.owner.kind == ACTOR_HERO; i++) {
        if (actor_same(killer_of(world, i), blow.owner) &&
            world->enemies[i].death.attack.tick == blow.tick) {
            mark(&idea.nudge, actor_enemy(i));
            idea.worth++;
        }
    }
    if (idea.worth < 2) {
        return (Idea){0};
    }
    text_format(idea.nudge.text, sizeof idea.nudge.text,
                "Save %s for %s: one %s can take them together.",
                phrase_of_actor(world, blow.owner).text,
                victims_of(world, &idea.nudge, (int)idea.worth).text,
                world->rules->weapons[world->enemies[enemy].death.weapon].blast ? "blast" : "blow");
    return idea;
}

static bool shoots_on_sight(const World *world, const Enemy *enemy)
{
    return enemy_bow_slot(world, enemy) >= 0 && enemy->alert == ALERT_READY;
}

static Idea draw_the_arrow(const World *world, int enemy)
{
    Idea idea = {0};
    FOR_EACH_HERO (seat) {
        if (actor_same(world->heroes[seat].shield_hit.attack.owner, actor_enemy(enemy)) &&
            enemy_bow_slot(world, &world->enemies[enemy]) >= 0) {
            text_format(
                idea.nudge.text, sizeof idea.nudge.text,
                "Let the %s's shield take the first arrow of %s, and strike while it reloads.",
                HERO_TITLES[seat], ringed(world, actor_enemy(enemy)).text);
            mark(&idea.nudge, actor_enemy(enemy));
            idea.worth = shoots_on_sight(world, &world->enemies[enemy]) ? 3.4 : 2.4;
        }
    }
    return idea;
}

/* The first kill of each hero. That of one who can get there unseen is worth more. */
static Idea begin_here(const World *world, int enemy)
{
    const HitInfo *death = &world->enemies[enemy].death;
    const Actor hero = death->attack.owner;
    Idea idea = {0};
    for (int i = 0; i < world->enemy_count; i++) {
        if (hero.kind != ACTOR_HERO ||
            (actor_same(killer_of(world, i), hero) && world->enemies[i].death.tick < death->tick)) {
            return idea;
        }
    }
    const bool is_unseen = world->rules->heroes[hero.index].stealth;
    text_format(idea.nudge.text, sizeof idea.nudge.text,
                is_unseen ? "The %s can walk up to %s unseen, and should strike there first."
                          : "The %s should begin with %s.",
                HERO_TITLES[hero.index], ringed(world, actor_enemy(enemy)).text);
    mark(&idea.nudge, actor_enemy(enemy));
    idea.worth = 1.0 / (1 + death->tick);
    if (is_unseen) {
        idea.worth = shoots_on_sight(world, &world->enemies[enemy]) ? 3.2 : 1.5;
    }
    return idea;
}

static Idea pull_the_lever(const World *world, int prop)
{
    Idea idea = {0};
    const HeroClass seat = world->props[prop].hit.seat;
    if (world->props[prop].state == PROP_PULLED && seat != SEAT_HOST) {
        text_format(idea.nudge.text, sizeof idea.nudge.text,
                    "The way in is %s, and it is a job for the %s.",
                    ringed(world, actor_prop(prop)).text, HERO_TITLES[seat]);
        mark(&idea.nudge, actor_prop(prop));
        idea.worth = 4.2;
    }
    return idea;
}

static void keep_better(Idea *best, Idea idea)
{
    *best = idea.worth > best->worth ? idea : *best;
}

Nudge nudge_from(const World *cleared)
{
    Idea best = {.nudge.text = "The enemies can be left to the room's own hazards."};
    for (int i = 0; i < cleared->enemy_count; i++) {
        keep_better(&best, use_the_room(cleared, i));
        keep_better(&best, kill_a_group(cleared, i));
        keep_better(&best, draw_the_arrow(cleared, i));
        keep_better(&best, begin_here(cleared, i));
    }
    for (int i = 0; i < cleared->prop_count; i++) {
        keep_better(&best, pull_the_lever(cleared, i));
    }
    return best.nudge;
}
