/* The parties that this player was last in, and the way back to each: recent-parties.json. */
#ifndef APP_ONLINE_RECENT_PARTIES_H
#define APP_ONLINE_RECENT_PARTIES_H

#include "app/profile.h"
#include "net/session.h"

enum { RECENT_PARTIES_FORMAT = 1, RECENT_PARTY_CAPACITY = 3 };

typedef struct {
    Phrase company; /* the others' names */
    InviteText way_back;
    int port;     /* this machine's, for which a host may be holding its router open */
    int64_t date; /* seconds since 1970 */
} RecentParty;

typedef struct {
    RecentParty items[RECENT_PARTY_CAPACITY]; /* the latest first */
    int count;
} RecentParties;

/* A file that cannot be read is set aside and reported. */
RecentParties recent_parties_load(Profile *profile);

/* Stores the session's party if it has company, and differs from `*stored`, which starts zeroed. It
 * takes the place of any with the same code, or with none and the same first address. */
void recent_parties_follow(Profile *profile, const Session *session, RecentParty *stored);

#endif
