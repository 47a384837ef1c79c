#include "sim/rules.h"

const char *const HERO_NAMES[HERO_COUNT] = {"mage", "hunter", "warrior", "rogue"};
const char *const ALERT_NAMES[ALERT_LEVEL_COUNT] = {"ready", "guard", "unaware", "asleep", "never"};
const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {"wood", "ice", "powder", "stone", "iron"};
