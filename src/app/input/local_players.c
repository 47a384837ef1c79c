#include "app/input/local_players.h"

#include <string.h>

void player_pick(Player *player, HeroClass hero)
{
    const EditorState *editor = &player->editor;
    player->picked = hero;
    player->editor = (EditorState){editor->pointer, editor->in_room, .held = editor->held,
                                   .muted = editor->muted};
}

LocalPlayers local_players_for_one(int device, HeroClass hero)
{
    return (LocalPlayers){.players = {{.device = device, .hero = hero, .picked = NO_HERO}},
                          .count = 1};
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

int local_players_holder(const LocalPlayers *locals, int device)
{
    for (int i = 0; i < locals->count; i++) {
        if (locals->players[i].device == device && !locals->players[i].unplugged) {
            return i;
        }
    }
    return -1;
}

int local_players_steerer(const LocalPlayers *locals, HeroClass hero)
{
    for (int i = 0; i < locals->count; i++) {
        if (locals->players[i].hero == hero) {
            return i;
        }
    }
    return -1;
}

int local_players_unplug(LocalPlayers *locals, int device)
{
    const int place = local_players_holder(locals, device);
    if (place >= 0) {
        locals->players[place].unplugged = true;
        locals->players[place].pinging = false;
        player_pick(&locals->players[place], NO_HERO);
    }
    return place;
}

int local_players_replug(LocalPlayers *locals, int device)
{
    for (int i = 0; i < locals->count; i++) {
        if (locals->players[i].unplugged) {
            locals->players[i].unplugged = false;
            locals->players[i].device = device;
            return i;
        }
    }
    return -1;
}

int local_players_join(LocalPlayers *locals, const Devices *devices, int device,
                       HeroSet free_heroes)
{
    const int place = local_players_replug(locals, device);
    if (place >= 0) {
        return place;
    }
    if (locals->count == 1 && !devices->all[locals->players[0].device].used) {
        locals->players[0].device = device;
        return 0;
    }
    const HeroClass hero = hero_after(NO_HERO, free_heroes & ~local_players_heroes(locals));
    if (hero == NO_HERO || locals->count == HERO_COUNT) {
        return -1;
    }
    locals->players[locals->count] = (Player){.device = device, .hero = hero, .picked = NO_HERO};
    return locals->count++;
}

void local_players_leave(LocalPlayers *locals, int place)
{
    locals->count--;
    memmove(&locals->players[place], &locals->players[place + 1],
            (size_t)(locals->count - place) * sizeof(Player));
}

HeroSet local_players_heroes(const LocalPlayers *locals)
{
    HeroSet heroes = 0;
    for (int i = 0; i < locals->count; i++) {
        heroes |= hero_bit(locals->players[i].hero);
    }
    return heroes & ALL_HEROES;
}

HeroSet local_players_steered(const LocalPlayers *locals)
{
    HeroSet heroes = local_players_heroes(locals);
    for (int i = 0; i < locals->count; i++) {
        heroes &= locals->players[i].unplugged ? ~hero_bit(locals->players[i].hero) : ALL_HEROES;
    }
    return heroes;
}

HeroSet local_players_picked(const LocalPlayers *locals)
{
    HeroSet heroes = 0;
    for (int i = 0; i < locals->count; i++) {
        heroes |= hero_bit(locals->players[i].picked);
    }
    return heroes & ALL_HEROES;
}

int local_players_ordering(const LocalPlayers *locals)
{
    int count = 0;
    for (int i = 0; i < locals->count; i++) {
        count += locals->players[i].picked != NO_HERO;
    }
    return count;
}
