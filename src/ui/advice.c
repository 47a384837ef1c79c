#include "ui/advice.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "sim/actors/boss.h"
#include "sim/loot/mimic.h"

static bool has_a_boss(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_boss(world, &world->enemies[i])) {
            return true;
        }
    }
    return false;
}

const char *advice_for(const World *world)
{
    const char *own = world->room->hint;
    if (mimic_meal(world) != NO_ITEM && world->enemies_left > 0) {
        return "The Mimic has eaten what you paid for. Strike just after each of its moves.";
    }
    const Enemy *boss = boss_find(world);
    if (boss == NULL) {
        return has_a_boss(world) ? "" : own;
    }
    const char *wanted = boss_hint(world);
    const bool is_lost = wanted == enemy_profile(world, boss)->lost_hint;
    return world->breach_tick == 0 && own[0] != '\0' && !is_lost ? own : wanted;
}

/* In any case, and also in the plural. */
static bool has_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    for (const char *at = text; *at != '\0'; at++) {
        if ((at == text || !isalpha((unsigned char)at[-1])) &&
            tolower((unsigned char)*at) == word[0] && strncmp(at + 1, word + 1, length - 1) == 0 &&
            !isalpha((unsigned char)at[length + (at[length] == 's')])) {
            return true;
        }
    }
    return false;
}

bool advice_names(const World *world, Actor actor)
{
    const char *text = world->room->hint;
    if (actor.kind == ACTOR_PROP) {
        const Prop *prop = &world->props[actor.index];
        return prop_stands(prop) && has_word(text, prop_profile(world, prop)->name);
    }
    const Enemy *enemy = &world->enemies[actor.index];
    const char *kind = enemy_profile(world, enemy)->name;
    const bool means_the_ready = has_word(text, phrase("! %s", kind).text);
    return enemy_is_alive(enemy) &&
           ((has_word(text, kind) && (!means_the_ready || enemy->alert == ALERT_READY)) ||
            (has_word(text, "sleeper") && enemy->alert == ALERT_ASLEEP));
}
