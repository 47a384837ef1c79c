/* The mode, rooms and options that were chosen in a menu. Every menu ends in play_start, whoever is
 * playing. */
#ifndef APP_PLAY_GAME_CHOICE_H
#define APP_PLAY_GAME_CHOICE_H

#include "app/app.h"
#include "game/modes/expedition_mode.h"
#include "records/record.h"
#include "replay/replay.h"

typedef struct {
    ModeKind mode;
    Scope scope;        /* of a speedrun */
    const RoomSet *set; /* with the next, as far as the mode and scope need them; it is copied */
    int room;
    ExpeditionChoice expedition;
    GhostChoice ghost;
    /* For a speedrun, the ghost; for practice, where the rules and rooms are from. It must outlive
     * the game, which is never online. */
    const Replay *replay;

    /* For practice. */
    HeroClass role; /* of a player who is alone */
    bool known_plan, in_place;
    bool takes;          /* swapping hero keeps the part just played */
    bool nested;         /* the game that is being played waits */
    const World *resume; /* to go on from; may be NULL */
} GameChoice;

void game_choice_course(const App *app, const GameChoice *choice, Course *course);

/* Plays it with the party if there is one, where a guest can only suggest it. Otherwise opens the
 * play screen, for bots and whoever is on the couch. */
void play_start(App *app, const GameChoice *choice);
/* Plays a set for its stars. */
void play_start_set(App *app, const RoomSet *set);

/* Whether the menus are a party's. */
bool play_is_online(const App *app);
/* Whether another game may be opened over the present one, if there is one. A party's cannot wait,
 * and an expedition's room must not be tried out. */
bool play_can_wait(const App *app);
/* Whether one player has the game to themselves, with bots. */
bool play_is_solo(const App *app);
/* How many people would play, here and elsewhere. */
int play_player_count(const App *app);
/* Whose records theirs would be. */
Crew play_crew(const App *app);

#endif
