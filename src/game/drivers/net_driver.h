/* The Driver of a game played with other machines. Nothing here blocks. The lobby and the chat are
 * the Party's (net/party/party.h), the invite and the advice on who can reach it the Session's
 * (net/session.h), and the list of games on the LAN is in net/transport/lan_discovery.h. */
#ifndef GAME_DRIVERS_NET_DRIVER_H
#define GAME_DRIVERS_NET_DRIVER_H

#include "game/drivers/driver.h"
#include "net/session.h"

typedef enum {
    ONLINE_CONNECTING,
    ONLINE_LOBBY,
    ONLINE_LOADING,   /* fetching the rooms, catching up with them, or waiting for others to */
    ONLINE_PLAYING,   /* also while paused */
    ONLINE_FINISHED,  /* the game is over, until the host starts another or calls for the lobby */
    ONLINE_SEARCHING, /* the host is lost; play stands still until one is found or made */
    ONLINE_FAILED,    /* for good */
} OnlinePhase;

typedef struct NetDriver NetDriver;

/* `now` is in seconds, on any clock that never goes back. Returns NULL if the port is in use. Give
 * its driver to a Game, which owns it from then on: destroying that leaves the party. */
NetDriver *net_driver_create(const SessionDef *def, double now, Error *err);
Driver *net_driver_base(NetDriver *net);

/* In place of a frame of the game: receives and sends, and steps nothing. The driver's clock then
 * waits for any frame's that is behind it. */
void net_driver_mind_links(NetDriver *net, double now);

OnlinePhase net_driver_phase(const NetDriver *net);
/* For the player: why it failed, or what is being waited for. Empty if neither. */
Error net_driver_status(const NetDriver *net);

Session *net_driver_session(const NetDriver *net);
/* NULL only while ONLINE_CONNECTING or ONLINE_FAILED. */
Party *net_driver_party(const NetDriver *net);
bool net_driver_hosts(const NetDriver *net); /* can change at any update */
/* The heroes that this machine's players hold at present. */
HeroSet net_driver_seats(const NetDriver *net);

#endif
