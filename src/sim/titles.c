#include "sim/titles.h"

#include <string.h>

const char *const HERO_TITLES[HERO_COUNT] = {"Mage", "Hunter", "Warrior", "Rogue"};

static const char *kind_name(const World *world, Actor actor)
{
    if (actor.kind == ACTOR_PROP) {
        return prop_profile(world, &world->props[actor.index])->name;
    }
    return actor.kind == ACTOR_ENEMY ? enemy_profile(world, &world->enemies[actor.index])->name
                                     : "castle";
}

Phrase phrase_of_name(const char *name)
{
    Phrase words = phrase("%s", name);
    for (char *gap = strchr(words.text, '_'); gap != NULL; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    return words;
}

static Phrase title_of(const World *world, Actor actor, bool is_known)
{
    if (actor.kind == ACTOR_HERO) {
        return phrase("the %s", HERO_TITLES[actor.index]);
    }
    const char *name = kind_name(world, actor);
    if (strcmp(name, "king") == 0) {
        return phrase("the King");
    }
    if (strcmp(name, "mimic") == 0) {
        return phrase("the Mimic");
    }
    const char *any = strchr("aeiou", name[0]) != NULL ? "an" : "a";
    return phrase("%s %s", is_known || actor.kind == ACTOR_NONE ? "the" : any,
                  phrase_of_name(name).text);
}

Phrase phrase_of_actor(const World *world, Actor actor)
{
    return title_of(world, actor, false);
}

Phrase phrase_of_known_actor(const World *world, Actor actor)
{
    return title_of(world, actor, true);
}

Phrase phrase_of_weapon(const World *world, int weapon, Actor owner)
{
    const char *name = world->rules->weapons[weapon].name;
    const Phrase prefix = phrase("%s_", kind_name(world, owner));
    const size_t length = strlen(prefix.text);
    return phrase_of_name(strncmp(name, prefix.text, length) == 0 ? name + length : name);
}

Phrase phrase_of_seconds(int ticks)
{
    const int hundredths = (ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    const bool is_exact = ticks * 100 % TICKS_PER_SECOND == 0;
    if (hundredths % 10 != 0 && (hundredths < 10 || (is_exact && hundredths < 200))) {
        return phrase("%d.%02d s", hundredths / 100, hundredths % 100);
    }
    const int tenths = (hundredths + 5) / 10;
    return tenths % 10 == 0 ? phrase("%d s", tenths / 10)
                            : phrase("%d.%d s", tenths / 10, tenths % 10);
}
