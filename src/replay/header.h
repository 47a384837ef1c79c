/* What a replay says about itself. None of it changes how the replay plays, and none is proved. */
#ifndef REPLAY_HEADER_H
#define REPLAY_HEADER_H

#include "replay/pack.h"
#include "sim/room.h"

enum { REPLAY_FORMAT = 1, LABEL_TEXT_SIZE = 2 * ROOM_NAME_SIZE };

typedef enum { ORIGIN_PLAY, ORIGIN_TAKES, ORIGIN_SCRIPT, ORIGIN_COUNT } ReplayOrigin;

/* What happened to a run that its inputs do not show. */
typedef enum { REMARK_PAUSED, REMARK_REWOUND, REMARK_ASSISTED, REMARK_COUNT } Remark;

/* As written in files. */
extern const char *const ORIGIN_NAMES[ORIGIN_COUNT];
extern const char *const REMARK_NAMES[REMARK_COUNT];

typedef struct {
    int simulation;          /* the recorder fills in this and the next */
    char release[NAME_SIZE]; /* of the game */
    char title[LABEL_TEXT_SIZE];
    char player[LABEL_TEXT_SIZE];
    char scope[NAME_SIZE]; /* of a timed run: "room", "set" or "castle"; otherwise empty */
    int64_t date;          /* seconds since 1970, or 0 */
    ReplayOrigin origin;
    int game_speed; /* percent; 0 means 100 */
    bool room_checkpoints;
} ReplayLabel;

void label_write(const ReplayLabel *label, Bytes *bytes);
bool label_read(ReplayLabel *label, Wire *wire, Error *err);

#endif
