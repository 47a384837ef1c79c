#include "app/guidance/hint_words.h"

#include <string.h>

#include "base/text.h"

static Phrase control_words(const App *app, int device, const char *key)
{
    if (strcmp(key, "move") == 0 && device == KEYBOARD) {
        return phrase("%s %s %s %s", app_key_name(app, device, ACTION_UP).text,
                      app_key_name(app, device, ACTION_LEFT).text,
                      app_key_name(app, device, ACTION_DOWN).text,
                      app_key_name(app, device, ACTION_RIGHT).text);
    }
    if (strcmp(key, "move") == 0) {
        return phrase("Left stick");
    }
    if (strcmp(key, "aim") == 0) {
        return phrase(device == KEYBOARD ? "Mouse" : "Right stick");
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (strcmp(key, ACTIONS[action].key) == 0) {
            return app_key_name(app, device, action);
        }
    }
    return phrase("%s", key);
}

static bool has_company(const App *app, const HudDef *hud)
{
    int people = 0;
    FOR_EACH_HERO (seat) {
        people += hud->players[seat].text[0] != '\0';
    }
    return int_max(people, app->locals.count) > 1;
}

/* An order can follow it. */
static Phrase address_of(const App *app, const HudDef *hud, HeroClass hero)
{
    const char *title = HERO_TITLES[hero];
    const int place = local_players_steerer(&app->locals, hero);
    if (place >= 0) {
        return app->locals.count > 1 ? phrase("Player %d, as the %s,", place + 1, title)
                                     : phrase("As the %s,", title);
    }
    if (hud->players[hero].text[0] != '\0') {
        return phrase("%s, as the %s,", phrase_isolated(hud->players[hero].text).text, title);
    }
    return phrase("%s [%s] until you are the %s, and",
                  has_company(app, hud) ? "One of you, press" : "Press",
                  app_key_name(app, hud_reader(app)->device, ACTION_SWAP).text, title);
}

void hint_in_words(const App *app, const HudDef *hud, const char *hint, char *text, size_t size)
{
    int device = hud_reader(app)->device;
    text[0] = '\0';
    for (const char *open = strchr(hint, '{'); open != NULL && strchr(open, '}') != NULL;
         open = strchr(hint, '{')) {
        const char *close = strchr(open, '}');
        const Phrase key = phrase("%.*s", (int)(close - open - 1), open + 1);
        const int hero = text_find(key.text, HERO_NAMES, HERO_COUNT);
        const int place = hero >= 0 ? local_players_steerer(&app->locals, (HeroClass)hero) : -1;
        device = place >= 0 ? app->locals.players[place].device : device;
        const Phrase words = hero >= 0 ? address_of(app, hud, (HeroClass)hero)
                                       : phrase("[%s]", control_words(app, device, key.text).text);
        text_format(text + strlen(text), size - strlen(text), "%.*s%s", (int)(open - hint), hint,
                    words.text);
        hint = close + 1;
    }
    text_append(text, size, hint);
}
