/* An expedition in progress, with a Match for each room. Every peer has one that watches the steps,
 * and keeps the run's replay, save file and record. Whoever leads, offline or as host, also calls
 * expedition_lead on every frame, and starts a Match in each room that it hands out. */
#ifndef GAME_MODES_EXPEDITION_H
#define GAME_MODES_EXPEDITION_H

#include "expedition/high_score_entry.h"
#include "expedition/save_slot.h"
#include "game/run_log.h"

typedef struct {
    const Rulebook *book;    /* borrowed */
    const char *data_folder; /* which holds assets and rooms */
    const char *folder;      /* the player's, or empty to keep nothing */
    const char *player;
} ExpeditionDef;

typedef enum {
    EXPEDITION_IDLE,    /* there is no run */
    EXPEDITION_BETWEEN, /* the run's room has yet to be handed out */
    EXPEDITION_ENTERING,
    EXPEDITION_PLAYING,
    EXPEDITION_OVER,
} ExpeditionPhase;

/* Anyone may read it, set `run.assisted`, and empty `error`. */
typedef struct {
    ExpeditionPhase phase;
    ExpeditionRun run;
    Destination last_dest; /* into the latest room that was played */
    int rank;              /* once it is over: among the records, from 0; or -1 */
    EntryStatus entry;     /* likewise: whether the records have it */
    Error error;           /* the latest thing that could not be made, read or saved */
    RunLog log;            /* from the first room on; that of a run that is over stays */
    Path replay_path;
    ExpeditionTables *tables;
    bool is_in_a_fight; /* to put it aside now would be a second try, and counts as an assist */

    /* Its own. */
    const Rulebook *book;
    Path folder;
    char player[HEADER_TEXT_SIZE];
    RoomCache cache;
    SaveSlot slot;
    bool log_is_a_copy; /* in memory alone, as another copy of the game holds the slot */
    bool saved_as_assisted;
    ExpeditionRun standing; /* the same, settled as the room now stands */
    bool is_cleared;
    int players;
} Expedition;

/* Returns an idle one for the caller to destroy, or NULL if the game's own files are at fault. */
Expedition *expedition_create(const ExpeditionDef *def, Warnings *warnings, Error *err);
void expedition_destroy(Expedition *expedition); /* Puts the run aside. Accepts NULL. */

/* Each first puts aside any run in hand. One that another copy of the game is in is not resumed. */
void expedition_begin(Expedition *expedition, const ExpeditionRun *run);
bool expedition_resume(Expedition *expedition, const char *save, Error *err);

/* Leaves the run for another day: a room that is not yet cleared will begin afresh, but who has
 * fallen stays fallen. */
void expedition_put_aside(Expedition *expedition);
/* Anything but a pause marks it as assisted, on the disk too. */
void expedition_flag(Expedition *expedition, ReplayFlag flag);
/* Ends it as lost. */
void expedition_give_up(Expedition *expedition);

/* Has the rooms ahead made. Returns the next, for the caller to destroy, once the party is between
 * rooms and it is ready; otherwise NULL. If it cannot be made, the run is put aside. */
RoomSet *expedition_lead(Expedition *expedition);
/* The room at one of the destinations, as things stand, for the caller to destroy. NULL if there is
 * no such destination, or this machine does not have that room. */
RoomSet *expedition_peek(const Expedition *expedition, int dest);

/* For any Match. One in a room of an expedition takes that run up, and any other puts it aside. */
void expedition_note(Expedition *expedition, const Match *match, const TickInput *input);

#endif
