#include "app/window_place.h"

#include "base/maths.h"

static SDL_Rect room_on(const Desktop *desktop, int screen)
{
    const SDL_Rect whole = desktop->screens[screen];
    return (SDL_Rect){whole.x + desktop->left, whole.y + desktop->top,
                      whole.w - desktop->left - desktop->right,
                      whole.h - desktop->top - desktop->bottom};
}

static int shared_area(SDL_Rect a, SDL_Rect b)
{
    SDL_Rect shared;
    return SDL_IntersectRect(&a, &b, &shared) ? shared.w * shared.h : 0;
}

SDL_Rect window_place_on(const Desktop *desktop, SDL_Rect wanted)
{
    SDL_Rect place =
        SDL_RectEmpty(&wanted) ? (SDL_Rect){0, 0, WINDOW_WIDTH, WINDOW_HEIGHT} : wanted;
    place.w = int_max(place.w, LEAST_WINDOW_WIDTH);
    place.h = int_max(place.h, LEAST_WINDOW_HEIGHT);
    if (desktop->count == 0) {
        return place;
    }
    SDL_Rect room = room_on(desktop, 0);
    for (int i = 1; i < desktop->count; i++) {
        const SDL_Rect other = room_on(desktop, i);
        room = shared_area(other, wanted) > shared_area(room, wanted) ? other : room;
    }
    if (!SDL_RectEmpty(&wanted) && shared_area(room, place) == place.w * place.h) {
        return place;
    }
    const double scale = real_min(real_min((double)room.w / place.w, (double)room.h / place.h), 1);
    place.w = real_round(place.w * scale);
    place.h = real_round(place.h * scale);
    place.x = room.x + (room.w - place.w) / 2;
    place.y = room.y + (room.h - place.h) / 2;
    return place;
}
