/* What the player has chosen, as kept in settings.json. */
#ifndef APP_SETTINGS_H
#define APP_SETTINGS_H

#include "app/input/bindings.h"
#include "content/source.h"

enum { SETTINGS_FORMAT = 1, SETTING_TEXT_SIZE = 256, SETTING_NAME_SIZE = 48 };

typedef enum { RENDERER_AUTOMATIC, RENDERER_GPU, RENDERER_SOFTWARE, RENDERER_COUNT } RendererChoice;

/* How friends join a party that is hosted from the menus. */
typedef enum { REACH_ANY_WAY, REACH_NEARBY, REACH_RELAY, REACH_COUNT } Reach;

/* Levels are in percent. A new field needs a row in the table of settings.c. */
typedef struct {
    int effects_volume, music_volume;
    bool fullscreen, maximised, vsync;
    int window_x, window_y, window_width, window_height; /* all 0 until the player moves it */
    int renderer;                                        /* a RendererChoice */
    int interface_scale;
    bool shake, flashes;

    int move_dead_zone, aim_dead_zone;
    bool aim_assist, rumble;
    Bindings bindings;

    int hero; /* the first player's HeroClass */
    bool begin_in_place, sloppy_bots, story;
    int game_speed; /* an assist, as is the next */
    bool room_checkpoints;

    char name[SETTING_NAME_SIZE];
    int reach; /* a Reach */
    bool listed;
    int port;
    char relay[SETTING_TEXT_SIZE];
    char address[SETTING_TEXT_SIZE]; /* for the invite; empty unless the player has typed one */
    char stun[SETTING_TEXT_SIZE];    /* empty for the default */

    bool input_display, livesplit;
    char livesplit_server[SETTING_TEXT_SIZE]; /* empty for this machine */
} Settings;

Settings settings_default(void);

/* A missing file or key gives the defaults; so does any failure. */
bool settings_load(Settings *settings, const char *path, Warnings *warnings, Error *err);
bool settings_save(const Settings *settings, const char *path, Error *err);

/* Gives `settings` each field and binding that differs between `before` and `after`, as `after` has
 * it. Returns whether there was any. */
bool settings_take_changes(Settings *settings, const Settings *before, const Settings *after);

/* Gives `settings` those that go with a player from one machine to another. The window and the
 * network stay as they are, so that a stranger's file cannot set an address. */
void settings_take_personal(Settings *settings, const Settings *other);

static inline bool settings_assist(const Settings *settings)
{
    return settings->game_speed != 100 || settings->room_checkpoints;
}

#endif
