/* The growth of a journal as bytes. A tick mostly takes none, or one. */
#ifndef NET_PARTY_JOURNAL_CODEC_H
#define NET_PARTY_JOURNAL_CODEC_H

#include "net/party/journal.h"

/* How much of each lane another peer has. Starts zeroed. */
typedef struct {
    int ticks[LANE_COUNT], claims[LANE_COUNT];
} JournalCursor;

/* Moves it to the end of these lanes. */
void cursor_skip(JournalCursor *cursor, const Journal *journal, HeroSet lanes);
bool cursor_is_behind(const JournalCursor *cursor, const Journal *journal);

/* Writes as much as fits of what follows the cursor, and moves that on. */
void journal_write(const Journal *journal, JournalCursor *cursor, Wire *wire);

/* Appends all of what one journal_write wrote. Fails, perhaps part of the way, if it makes no
 * sense, touches a lane that is not among `lanes`, or would take one past `last_tick`. */
bool journal_read(Journal *journal, Wire *wire, HeroSet lanes, int last_tick);

#endif
