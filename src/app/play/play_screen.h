/* The one screen on which a Game is played, in any mode, offline or online. It keeps on top of
 * itself whichever page suits the moment. This header is for those pages; menus need only
 * app/play/game_choice.h. */
#ifndef APP_PLAY_PLAY_SCREEN_H
#define APP_PLAY_PLAY_SCREEN_H

#include "app/guidance/help.h"
#include "app/guidance/inspector.h"
#include "app/online/party_link.h"
#include "app/play/game_view.h"
#include "app/play/hot_reload.h"
#include "app/play/next_rooms.h"
#include "app/play/practice_tools.h"
#include "app/play/race_overlay.h"
#include "app/play/recap_banner.h"
#include "app/play/rehearsal_view.h"
#include "app/story/banter.h"

typedef enum { PAGE_NONE, PAGE_RESULTS, PAGE_LOBBY, PAGE_WAITING } PlayPage;

struct PlayScreen {
    Game *game;
    GameOwner owner;
    PlayScreen *below; /* whose replay led to this one; or NULL */
    PartyLink party;
    GameView game_view;
    NextRooms next_rooms;
    HotReload reload;
    PracticeTools practice;
    RaceOverlay race;
    RehearsalView rehearsal;
    Inspector inspector;
    Help help;
    PlanOverlay help_overlay;
    RecapBanner recap;
    Banter banter;
    LiveSplit *livesplit;

    PlayPage page;
    const Mode *mode; /* with the next, the game's as last shown */
    int scene;
    int kill_cams; /* rooms, from the first, that have been cleared before or had theirs */
    bool told_best, has_offered_prologue;
    bool shows_debrief; /* a fight puts it away */
};

/* With no game in it yet. Takes over the driver. */
PlayScreen *play_screen_open(App *app, Driver *driver);
/* Plays that in place of the present game, and closes the pages above. For the leader. */
void play_screen_switch(App *app, PlayScreen *screen, const GameChoice *choice);

/* Brings the picture and the pages into line with the game, which may have moved on. */
void play_screen_follow(App *app, PlayScreen *screen);

/* The place in this machine's campaign of the set that is played for its stars, or -1. */
int play_screen_place(const App *app, const PlayScreen *screen);
/* The heroes that people play, here or elsewhere. */
HeroSet play_screen_humans(const App *app, const PlayScreen *screen);

/* Whether the room is cleared, and its slow motion is yet to be shown. */
bool play_screen_owes_kill_cam(const PlayScreen *screen);

/* A row with the debrief and the last attempt's replay. */
void review_row(App *app, PlayScreen *screen);

void pause_screen_open(App *app, PlayScreen *screen);
/* Also saves the stars of a finished set. */
void results_screen_open(App *app, PlayScreen *screen);
/* A button for what only the leader may do. */
bool leader_button(App *app, const PlayScreen *screen, Label label);
/* The last rows of a pause or a results page, which lead out of the game. */
void leaving_rows(App *app, PlayScreen *screen);
/* A row that takes the last of several players off the couch. */
void leaving_player_row(App *app, PlayScreen *screen);

#endif
