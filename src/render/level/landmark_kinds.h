/* Every landmark, and the titles that ask for it. Each is the sprite landmark_<name>. */
#ifndef RENDER_LEVEL_LANDMARK_KINDS_H
#define RENDER_LEVEL_LANDMARK_KINDS_H

#include "base/vec2.h"

enum { LANDMARK_TITLES = 4 };

typedef enum {
    MOUNT_WALL,  /* on a back wall: its anchor is the middle of the wall's foot */
    MOUNT_FLOOR, /* flat, about its anchor */
    MOUNT_MASS,  /* on top of solid wall, about its anchor */
} Mount;

typedef struct {
    const char *name;
    Mount mount;
    int columns, rows;                   /* the tiles that it needs */
    const char *titles[LANDMARK_TITLES]; /* the last words of a room's name; the rest are NULL */
    Vec2 wish; /* it goes as near to this as it fits; zero for wherever it shows best */
} LandmarkKind;

extern const LandmarkKind LANDMARK_KINDS[];
extern const int LANDMARK_KIND_COUNT;

/* The name must be one of them. */
const LandmarkKind *landmark_kind_named(const char *name);
/* In any letter case. */
bool landmark_kind_suits(const LandmarkKind *kind, const char *room_name);

#endif
