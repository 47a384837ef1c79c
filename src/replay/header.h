/* A replay's metadata. None of it changes how the replay plays, and none is proved. */
#ifndef REPLAY_HEADER_H
#define REPLAY_HEADER_H

#include "replay/pack.h"
#include "sim/room.h"

enum { REPLAY_FORMAT = 1, HEADER_TEXT_SIZE = 2 * ROOM_NAME_SIZE };

typedef enum { ORIGIN_PLAY, ORIGIN_TAKES, ORIGIN_SCRIPT, ORIGIN_COUNT } ReplayOrigin;

/* What happened to a run that its inputs do not show. */
typedef enum { REPLAY_PAUSED, REPLAY_REWOUND, REPLAY_ASSISTED, REPLAY_FLAG_COUNT } ReplayFlag;

/* As written in files. */
extern const char *const ORIGIN_NAMES[ORIGIN_COUNT];
extern const char *const REPLAY_FLAG_NAMES[REPLAY_FLAG_COUNT];

typedef struct {
    int simulation;          /* the recorder fills in this and the next */
    char release[NAME_SIZE]; /* of the game */
    char title[HEADER_TEXT_SIZE];
    char player[HEADER_TEXT_SIZE];
    char scope[NAME_SIZE]; /* of a timed run: "room", "set" or "castle"; otherwise empty */
    int64_t date;          /* seconds since 1970, or 0 */
    ReplayOrigin origin;
    int game_speed; /* percent; 0 means 100 */
    bool room_checkpoints;
} ReplayHeader;

void header_write(const ReplayHeader *header, Bytes *bytes);
bool header_read(ReplayHeader *header, Wire *wire, Error *err);

#endif
