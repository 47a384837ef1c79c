/* Small pictures of rooms, for the menus. The game's own view draws each on a canvas that is not
 * shown, a little in each frame, and the window's canvas keeps the result until play begins. */
#ifndef APP_MENUS_ROOM_PICTURES_H
#define APP_MENUS_ROOM_PICTURES_H

#include "app/app.h"

RoomPictures *room_pictures_create(void);
void room_pictures_destroy(RoomPictures *pictures); /* Accepts NULL. */

typedef struct {
    const Source *room; /* a room's text, which is needed only during the call */
    bool is_close_up;   /* of its garrison */
    Colour tint;
} RoomPicture;

/* Draws nothing until the picture has been made, and then has the screen drawn again. */
void room_picture_draw(App *app, RoomPicture picture, Rect place);
/* On every frame, before it is drawn. It asks for no further frame once no picture is missing. */
void room_pictures_advance(App *app);

#endif
