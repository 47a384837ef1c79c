/* The sending side of poses: the latest of each actor, and which of them each peer has been
 * sent. */
#ifndef NET_PARTY_POSE_SENDER_H
#define NET_PARTY_POSE_SENDER_H

#include "net/codec/fields.h"
#include "sim/pose.h"

enum { POSE_WIRE_LIMIT = 16 };

typedef struct {
    Actor who;
    int tick;
    int revision; /* rises when the bytes change, so rounding hides a tremble */
    uint8_t bytes[POSE_WIRE_LIMIT];
    int size;
} PoseEntry;

/* Starts zeroed. */
typedef struct {
    PoseEntry *entries;
    int count, capacity;
    int16_t places[POSE_CAPACITY]; /* by pose_number; one more than the index, and 0 for none */
    int tick;                      /* this peer's own latest */
} PoseTable;

typedef struct {
    int revision, repeats;
    double sent_at;
} SentPose;

/* What one peer has been sent of a PoseTable. Starts zeroed, and is freed whenever the table is. */
typedef struct {
    SentPose *sent; /* by index */
    int count, capacity;
    int next; /* whose turn it is when not all fit */
} PoseSender;

typedef struct {
    HeroSet heroes; /* the receiver's own are left out */
    int limit;      /* bytes for enemies and props; heroes always go */
    double now;
} SendDef;

/* 0..POSE_CAPACITY-1, or -1 for an actor that no room can have. */
int pose_number(Actor who);

void pose_table_free(PoseTable *table);
void pose_table_put(PoseTable *table, const Pose *pose, int tick);

void sender_free(PoseSender *sender);
/* Bytes that the peer has yet to be told, or told again in case they were lost. */
int sender_backlog(PoseSender *sender, const PoseTable *table, const SendDef *def);
void sender_write(PoseSender *sender, const PoseTable *table, const SendDef *def, Wire *wire);

/* Reads one of the poses that sender_write wrote, with its age in ticks. */
bool sent_pose_read(Wire *wire, Pose *pose, int *age);

#endif
