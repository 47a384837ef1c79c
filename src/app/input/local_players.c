#include "app/input/local_players.h"

#include <string.h>

Couch couch_for_one(int device, HeroClass hero)
{
    return (Couch){.players = {{.device = device, .hero = hero, .picked = NO_HERO}}, .count = 1};
}

HeroClass hero_after(HeroClass after, HeroSet among)
{
    for (unsigned step = 1; step <= HERO_COUNT; step++) {
        const HeroClass seat =
            (HeroClass)((after == NO_HERO ? step - 1 : after + step) % HERO_COUNT);
        if (hero_in(among, seat)) {
            return seat;
        }
    }
    return NO_HERO;
}

int couch_holder(const Couch *couch, int device)
{
    for (int i = 0; i < couch->count; i++) {
        if (couch->players[i].device == device && !couch->players[i].unplugged) {
            return i;
        }
    }
    return -1;
}

int couch_steerer(const Couch *couch, HeroClass hero)
{
    for (int i = 0; i < couch->count; i++) {
        if (couch->players[i].hero == hero) {
            return i;
        }
    }
    return -1;
}

int couch_unplug(Couch *couch, int device)
{
    const int place = couch_holder(couch, device);
    if (place >= 0) {
        couch->players[place].unplugged = true;
        couch->players[place].pinging = false;
    }
    return place;
}

int couch_replug(Couch *couch, int device)
{
    for (int i = 0; i < couch->count; i++) {
        if (couch->players[i].unplugged) {
            couch->players[i].unplugged = false;
            couch->players[i].device = device;
            return i;
        }
    }
    return -1;
}

int couch_join(Couch *couch, const Devices *devices, int device, HeroSet free_heroes)
{
    const int place = couch_replug(couch, device);
    if (place >= 0) {
        return place;
    }
    if (couch->count == 1 && !devices->all[couch->players[0].device].used) {
        couch->players[0].device = device;
        return 0;
    }
    const HeroClass hero = hero_after(NO_HERO, free_heroes & ~couch_heroes(couch));
    if (hero == NO_HERO || couch->count == HERO_COUNT) {
        return -1;
    }
    couch->players[couch->count] = (Player){.device = device, .hero = hero, .picked = NO_HERO};
    return couch->count++;
}

void couch_leave(Couch *couch, int place)
{
    couch->count--;
    memmove(&couch->players[place], &couch->players[place + 1],
            (size_t)(couch->count - place) * sizeof(Player));
}

HeroSet couch_heroes(const Couch *couch)
{
    HeroSet heroes = 0;
    for (int i = 0; i < couch->count; i++) {
        heroes |= hero_bit(couch->players[i].hero);
    }
    return heroes & ALL_HEROES;
}

HeroSet couch_steered(const Couch *couch)
{
    HeroSet heroes = couch_heroes(couch);
    for (int i = 0; i < couch->count; i++) {
        heroes &= couch->players[i].unplugged ? ~hero_bit(couch->players[i].hero) : ALL_HEROES;
    }
    return heroes;
}
