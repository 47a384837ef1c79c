#include "sim/rules.h"

const char *const HERO_NAMES[HERO_COUNT] = {"mage", "hunter", "warrior", "rogue"};
const char *const ALERT_NAMES[ALERT_LEVEL_COUNT] = {"ready", "guard", "unaware", "asleep", "never"};
const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {"wood", "ice", "powder", "stone", "iron"};
const char *const RANGE_NAMES[RANGE_COUNT] = {"close", "mid", "long"};
const char *const ITEM_KIND_NAMES[ITEM_KIND_COUNT] = {"melee", "ranged",  "charm", "shield",
                                                      "skill", "healing", "pass"};
const char *const EFFECT_NAMES[EFFECT_KIND_COUNT] = {"crit",   "speed",    "haste",  "pickup",
                                                     "bounty", "discount", "pay",    "shield",
                                                     "hide",   "attack",   "revive", "spare"};
