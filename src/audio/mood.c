#include "audio/mood.h"

#include "base/maths.h"
#include "base/text.h"
#include "sim/actors/boss.h"
#include "sim/signals.h"

/* After a GO on which nobody goes, the music gives up. */
enum { FALSE_START_TICKS = 5 * TICKS_PER_SECOND };

/* By a room's theme. Any other is in the outer ward. */
static const struct {
    const char *look;
    MusicTheme theme;
} STRETCHES[] = {
    {"cellar", MUSIC_DEPTHS}, {"powder", MUSIC_DEPTHS}, {"dungeon", MUSIC_DEPTHS},
    {"armoury", MUSIC_HALLS}, {"chapel", MUSIC_HALLS},  {"library", MUSIC_HALLS},
    {"bank", MUSIC_HALLS},    {"throne", MUSIC_KING},
};

/* Alive or dead, so that his fall does not change the theme. */
static bool has_boss(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_is_boss(world, &world->enemies[i])) {
            return true;
        }
    }
    return false;
}

MusicTheme mood_theme_of(const World *world)
{
    if (has_boss(world)) {
        return MUSIC_KING;
    }
    if (world->room->has_inventory) {
        return MUSIC_EXPEDITION;
    }
    for (int i = 0; i < COUNT_OF(STRETCHES); i++) {
        if (text_same(world->room->theme, STRETCHES[i].look)) {
            return STRETCHES[i].theme;
        }
    }
    return MUSIC_WARD;
}

static Pace pace_of(const World *world)
{
    const bool quiet_landing = world->room->gate_count > 0 && world->enemies_left == 0;
    if (world->outcome != OUTCOME_RUNNING || quiet_landing) {
        return PACE_CALM;
    }
    const int since_go = world->tick - world->go_tick;
    const bool going = world->go_tick != 0 && since_go >= 0 && since_go < FALSE_START_TICKS;
    if ((going || world->breach_tick != 0) && boss_rested_ticks(world) == 0) {
        return PACE_BREACH;
    }
    return signal_count(world) > 0 ? PACE_SILENT : PACE_CALM;
}

Mood mood_of(const World *world)
{
    return (Mood){mood_theme_of(world), pace_of(world)};
}
