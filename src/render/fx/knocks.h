/* How doors were opened and props first dented, which a world does not keep. Whether they still are
 * is the world's to say, so a correction can take one back and nothing is ever shown twice. */
#ifndef RENDER_FX_KNOCKS_H
#define RENDER_FX_KNOCKS_H

#include "base/vec2.h"

typedef struct {
    int subject; /* a door's place among the tiles, or a prop's among the props */
    int tick;    /* the world's; 0 if it is unknown, and so long ago */
    Vec2 at, dir;
    bool is_gentle;
} Knock;

enum { KNOCK_CAPACITY = 64 };

/* Start from zeroes. When it is full, the oldest make way. */
typedef struct {
    Knock items[KNOCK_CAPACITY];
    int added;
} Knocks;

/* Takes the place of any earlier one to the same subject. */
void knocks_add(Knocks *knocks, Knock knock);
/* NULL if there is none. */
const Knock *knocks_find(const Knocks *knocks, int subject);
/* For a world that has gone back to that tick. */
void knocks_forget_after(Knocks *knocks, int tick);

#endif
