/* What the readers of the files in assets/data share. For this folder alone. */
#ifndef CONTENT_RULES_FILE_INTERNAL_H
#define CONTENT_RULES_FILE_INTERNAL_H

#include "content/json.h"
#include "sim/rules.h"

enum { LONGEST_TICKS = 60 * TICKS_PER_SECOND };
#define BODY_RADIUS 0.4
#define FASTEST_WALK 20.0
#define LONGEST_REACH 400.0

int rules_read_ticks(Json object, const char *key);
int rules_read_ticks_or(Json object, const char *key, int fallback);
bool rules_read_flag(Json object, const char *key);                 /* false if left out */
double rules_read_amount(Json object, const char *key, double max); /* 0 if left out */

void rules_read_name(Json json, char name[NAME_SIZE]);
/* Reads the name of a list's item, which no earlier item may have. */
void rules_read_own_name(Json list, Json item, char name[NAME_SIZE]);
/* The index of a weapon that has been read already. */
int rules_read_weapon_name(Json json, const Rules *rules);
HeroClass rules_read_class(Json json);
/* Reads the "close", "mid" and "long" of an object. */
void rules_read_pools(Json object, const Rules *rules, MovePool pools[RANGE_COUNT]);
/* The one list that a file holds. */
Json rules_read_only_list(Json root, const char *key, int limit);

/* The first two add to what an earlier file may have given. */
void rules_read_weapon_list(Json list, Rules *rules);
void rules_read_enemy_list(Json list, Rules *rules);
void rules_read_items(Json list, Rules *rules);

/* A file each. */
void rules_read_weapons(Json root, Rules *rules);
void rules_read_enemies(Json root, Rules *rules);
void rules_read_props(Json root, Rules *rules);
void rules_read_gear(Json root, Rules *rules);

#endif
