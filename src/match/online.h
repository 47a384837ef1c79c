/* A Match played with other machines. Nothing here blocks. Every frame, in every phase, and also
 * while the window is minimised:
 *
 *     online_update(online, now);
 *     while (online_tick_is_due(online)) {
 *         online_step(online, commands);
 *         ... show and play the events of online_match(online)->world
 *     }
 *     online_flush(online);
 *
 * The lobby, chat and pausing are the Party's (net/party.h), the invite and the advice on who can
 * reach it the Session's (net/session.h), and the list of games on the LAN is in net/lan.h. */
#ifndef MATCH_ONLINE_H
#define MATCH_ONLINE_H

#include "match/match.h"
#include "match/report.h"
#include "net/session.h"

typedef struct {
    SessionDef session;
    bool no_bots;         /* a hero that nobody plays stands still */
    bool one_attempt;     /* as host, never restart or go on to the next room */
    MatchWatcher watcher; /* for every Match that it makes */
} OnlineDef;

typedef enum {
    ONLINE_CONNECTING, /* online_destroy cancels */
    ONLINE_LOBBY,
    ONLINE_LOADING,   /* fetching a set, catching up with it, or waiting for others to */
    ONLINE_PLAYING,   /* also while paused */
    ONLINE_FINISHED,  /* the set is done, until the host starts another or calls for the lobby */
    ONLINE_SEARCHING, /* the host is lost; play stands still until one is found or made */
    ONLINE_FAILED,    /* for good */
} OnlinePhase;

typedef struct Online Online;

/* `now` is in seconds, on any clock that never goes back. Returns NULL if the port is in use. */
Online *online_create(const OnlineDef *def, double now, Error *err);
void online_destroy(Online *online); /* Leaves the party. Accepts NULL. */

/* Hears the others, and begins attempts. It may replace the Match or its world. */
void online_update(Online *online, double now);
bool online_tick_is_due(const Online *online);
/* Takes a command for each seat, and reads those of online_seats. Bots play the seats that nobody
 * has, on the host, and follow the plans of the Match, which any peer may edit. */
void online_step(Online *online, const Command commands[HERO_COUNT]);
/* Has bots play those of this machine's seats from now on, as for a player whose pad has gone. */
void online_lend_seats(Online *online, HeroSet seats);
void online_flush(Online *online);

OnlinePhase online_phase(const Online *online);
/* For the player: why it failed, or what is being waited for. Empty if neither. */
Error online_status(const Online *online);

const Session *online_session(const Online *online);
/* NULL only while ONLINE_CONNECTING or ONLINE_FAILED. */
Party *online_party(const Online *online);
bool online_hosts(const Online *online); /* can change at any update */

/* For the host, in any phase. Everything in `def` is copied and sent to the guests, so they need
 * neither the rooms nor the right to them. `def->run` may start from any room. To end a set early,
 * call party_return_to_lobby. */
bool online_start(Online *online, const MatchDef *def, Error *err);

/* The latest set, or NULL before the first. It stays, with its rooms, run and splits, through the
 * lobby and a failure, so that any peer can save the checkpoint or host from it. */
Match *online_match(const Online *online);
/* Rises whenever online_update has replaced the world, or has moved it on by more ticks than are
 * worth showing. Forget what was drawn and borrowed from the one before. */
int online_scene(const Online *online);
const Report *online_report(const Online *online); /* of the present attempt */

/* The heroes that this machine's players steer at present. */
HeroSet online_seats(const Online *online);
/* 0..1: how far to draw from the last tick but one towards the last. */
double online_fraction(const Online *online);

#endif
