#include "render/level/landmark_kinds.h"

#include <assert.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

const LandmarkKind LANDMARK_KINDS[] = {
    /* The outer ward. */
    {"winch", MOUNT_WALL, 4, 1, .titles = {"Drawbridge", "Lift", "Gatehouse", "Barbican"}},
    {"drawbridge", MOUNT_FLOOR, 5, 1, .titles = {"Drawbridge"}, .wish = {14.5, 6.5}},
    {"cauldron", MOUNT_WALL, 4, 1, .titles = {"Murder Hole", "Bastion", "Redoubt"}},
    {"fountain", MOUNT_WALL, 4, 1, .titles = {"Ward", "Bailey", "Court"}},
    {"sundial", MOUNT_FLOOR, 4, 4, .titles = {"Ward", "Cloister"}},
    {"bunks", MOUNT_WALL, 5, 1, .titles = {"Lights Out", "Dormitory", "Billet", "Barracks"}},
    {"scoreboard", MOUNT_WALL, 4, 1, .titles = {"Dice Game", "Guardroom"}},
    {"dice_rug", MOUNT_FLOOR, 3, 2, .titles = {"Dice Game"}, .wish = {12.5, 8}},
    {"clock", MOUNT_WALL, 4, 1, .titles = {"Night Watch", "Watch Hall"}},
    {"larder", MOUNT_WALL, 4, 1, .titles = {"Larder", "Pantry", "Buttery"}},
    {"ovens", MOUNT_WALL, 5, 1, .titles = {"Ovens", "Bakehouse", "Kitchen"}},
    {"mill", MOUNT_WALL, 4, 1, .titles = {"Flour"}},
    {"spilt_flour", MOUNT_FLOOR, 4, 3, .titles = {"Flour", "Bakehouse"}},

    /* The depths. */
    {"ice_king", MOUNT_WALL, 4, 1, .titles = {"Ice House", "Cold Store"}},
    {"mirror", MOUNT_WALL, 4, 1, .titles = {"Looking Glass"}},
    {"frozen_fall", MOUNT_WALL, 4, 1, .titles = {"Thin Ice", "Cistern"}},
    {"thin_ice", MOUNT_FLOOR, 4, 2, .titles = {"Thin Ice"}},
    {"carts", MOUNT_WALL, 5, 1, .titles = {"Powder Train", "Powder Store", "Magazine"}},
    {"rails", MOUNT_FLOOR, 9, 1, .titles = {"Powder Train", "Mine"}},
    {"stove", MOUNT_WALL, 4, 1, .titles = {"Sappers' Mess", "Scullery"}, .wish = {9, 0.5}},
    {"bellows", MOUNT_WALL, 4, 1, .titles = {"Backdraught", "Saltpetre Works"}},
    {"keys", MOUNT_WALL, 4, 1, .titles = {"Turnkey", "Gaol"}},
    {"gibbet", MOUNT_WALL, 4, 1, .titles = {"Oubliette"}},
    {"oubliette", MOUNT_FLOOR, 3, 3, .titles = {"Oubliette"}},
    {"ossuary", MOUNT_WALL, 4, 1, .titles = {"Bone Pen", "Ossuary", "Catacomb", "Bone Pit"}},

    /* The inner halls. */
    {"plate", MOUNT_WALL, 4, 1, .titles = {"Plate", "Armoury"}},
    {"targets", MOUNT_WALL, 4, 1, .titles = {"Proving Range", "Butts", "Tiltyard"}},
    {"holed_portrait", MOUNT_WALL, 4, 1, .titles = {"Loose Cannon", "Battery", "Gun Deck"}},
    {"rose_window", MOUNT_WALL, 4, 1, .titles = {"Nave", "Chantry"}},
    {"coloured_light", MOUNT_FLOOR, 3, 3, .titles = {"Nave"}},
    {"altar", MOUNT_WALL, 4, 1, .titles = {"Altar", "Shrine"}},
    {"organ", MOUNT_WALL, 4, 1, .titles = {"Ambulatory", "Chapel"}},
    {"labyrinth", MOUNT_FLOOR, 4, 4, .titles = {"Ambulatory"}},
    {"memoirs", MOUNT_WALL, 5, 1, .titles = {"Aisles", "Library", "Archive"}},
    {"great_book", MOUNT_MASS, 3, 4, .titles = {"Reading Room"}},
    {"valley_map", MOUNT_WALL, 4, 1, .titles = {"Reading Room", "Map Room"}},
    {"chained_books", MOUNT_WALL, 4, 1, .titles = {"Forbidden Shelf"}},
    {"trumpets", MOUNT_WALL, 3, 1, .titles = {"Guard of Honour", "Great Hall"}},
    {"swans", MOUNT_WALL, 4, 1, .titles = {"Causeway"}},
    {"runner", MOUNT_FLOOR, 9, 1, .titles = {"Causeway"}, .wish = {26, 6.5}},
    {"throne", MOUNT_WALL, 3, 1, .titles = {"The King", "Throne", "Throne Room"},
     .wish = {18.5, 0.5}},

    /* The crag. */
    {"turrets", MOUNT_WALL, 5, 1, .titles = {"Towers"}},
    {"kennels", MOUNT_WALL, 5, 1, .titles = {"Kennels"}},
    {"hoardings", MOUNT_WALL, 5, 1, .titles = {"Hoardings"}},
    {"vaults", MOUNT_WALL, 5, 1, .titles = {"Vaults", "Undercroft"}},
    {"tun", MOUNT_WALL, 4, 1, .titles = {"Wine Lake", "Cellar"}},
    {"dig", MOUNT_WALL, 4, 1, .titles = {"Countermine", "Mine"}},
    {"peal", MOUNT_WALL, 5, 1, .titles = {"Peal"}},
    {"stair", MOUNT_WALL, 4, 1, .titles = {"Stair"}},
    {"spiral", MOUNT_FLOOR, 3, 3, .titles = {"Stair"}},
    {"great_bell", MOUNT_WALL, 4, 1, .titles = {"Bell"}},
    {"three_keys", MOUNT_WALL, 4, 1, .titles = {"Keys"}},
    {"vault", MOUNT_WALL, 4, 1, .titles = {"Time Lock", "Strongroom", "Vault"}},
    {"interest", MOUNT_WALL, 4, 1, .titles = {"Interest", "Treasury", "Counting House"}},
    {"salute", MOUNT_WALL, 4, 1, .titles = {"Salute"}},
    {"column", MOUNT_WALL, 4, 1, .titles = {"Pillar of the State"}},
    {"last_door", MOUNT_WALL, 4, 1, .titles = {"Last Door"}},

    /* The yard, and expeditions. */
    {"cottage", MOUNT_WALL, 4, 1, .titles = {"First Steps"}},
    {"proclamation", MOUNT_WALL, 4, 1, .titles = {"Badges"}},
    {"inn", MOUNT_WALL, 4, 1, .titles = {"Table"}},
    {"dovecote", MOUNT_WALL, 3, 1, .titles = {"Corner"}},
    {"shield", MOUNT_WALL, 4, 1, .titles = {"Shield"}},
    {"plan_board", MOUNT_WALL, 4, 1, .titles = {"Orders"}},
    {"cockerel", MOUNT_WALL, 4, 1, .titles = {"On Go"}},
    {"counter", MOUNT_WALL, 5, 1, .titles = {"Counter", "Tellers' Hall", "Exchange"},
     .wish = {8.5, 0.5}},
    {"furnace", MOUNT_WALL, 4, 1, .titles = {"Furnace", "Forge", "Smeltery", "Mint"}},
    {"stall", MOUNT_WALL, 5, 1, .titles = {"Pedlar"}, .wish = {8.5, 0.5}},
    {"signpost", MOUNT_WALL, 3, 1, .titles = {"Crossroads"}},
    {"compass", MOUNT_FLOOR, 5, 5, .titles = {"Crossroads"}},

    /* The King's, which go anywhere. */
    {"portrait", MOUNT_WALL, 2, 1, .titles = {NULL}},
    {"cake", MOUNT_WALL, 2, 1, .titles = {NULL}},
    {"doors", MOUNT_WALL, 3, 1, .titles = {NULL}},
    {"four_doors", MOUNT_WALL, 3, 1, .titles = {"The King", "Gallery"}},
    {"horseback", MOUNT_WALL, 3, 1, .titles = {NULL}},
    {"mirrors", MOUNT_WALL, 3, 1, .titles = {NULL}},
    {"busts", MOUNT_WALL, 3, 1, .titles = {NULL}},
    {"knockers", MOUNT_WALL, 3, 1, .titles = {NULL}},
    {"crest", MOUNT_FLOOR, 3, 3, .titles = {NULL}},
};

const int LANDMARK_KIND_COUNT = COUNT_OF(LANDMARK_KINDS);

const LandmarkKind *landmark_kind_named(const char *name)
{
    int i = 0;
    while (strcmp(LANDMARK_KINDS[i].name, name) != 0) {
        i++;
        assert(i < LANDMARK_KIND_COUNT);
    }
    return &LANDMARK_KINDS[i];
}

static bool ends_with_words(const char *text, const char *words)
{
    const int start = (int)strlen(text) - (int)strlen(words);
    return (start == 0 || (start > 0 && text[start - 1] == ' ')) && text_same(text + start, words);
}

bool landmark_kind_suits(const LandmarkKind *kind, const char *room_name)
{
    for (int i = 0; i < LANDMARK_TITLES && kind->titles[i] != NULL; i++) {
        if (ends_with_words(room_name, kind->titles[i])) {
            return true;
        }
    }
    return false;
}
