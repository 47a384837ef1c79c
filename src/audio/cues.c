#include "audio/cues.h"

#include <limits.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "sim/level/gate.h"

typedef enum { HEARD_AT, HEARD_FROM, HEARD_ALL_ROUND } Heard;

typedef struct {
    const char *sound;
    const char *on[ACTOR_KIND_COUNT];  /* instead, when the event's `who` is of this kind */
    const char *of[MATERIAL_COUNT];    /* or a prop of this material */
    const char *with[ITEM_KIND_COUNT]; /* or when its value is an item of this kind */
    const char *weapon_ending; /* instead, the weapon's sound with this after it, if it exists */
    bool names_item;           /* its value is an item */
    bool numbered;             /* the event's value ends the name */
    Heard heard;
} CueDef;

/* Kinds left out are silent. */
static const CueDef CUES[EVENT_KIND_COUNT] = {
    [EVENT_WOUND_UP] = {"windup", .on[ACTOR_NONE] = "heavy_windup", .weapon_ending = "_windup",
                        .heard = HEARD_FROM},
    [EVENT_ATTACKED] = {.weapon_ending = "", .heard = HEARD_FROM},
    [EVENT_BURST] = {.weapon_ending = ""},
    [EVENT_BLOCKED] = {.sound = "hit_wall"},
    [EVENT_HIT] = {"hit_flesh",
                   .of = {"hit_wood", "hit_wall", "hit_wood", "hit_wall", "hit_armour"}},
    [EVENT_PROP_BROKE] = {.of = {[MATERIAL_WOOD] = "wood_split", [MATERIAL_ICE] = "ice_shatter"}},
    [EVENT_WOUNDED] = {.sound = "hit_armour"},
    [EVENT_DIED] = {.on[ACTOR_HERO] = "hero_death", .on[ACTOR_ENEMY] = "enemy_death"},
    [EVENT_STRUCK] = {.sound = "hero_death"},
    [EVENT_RESCUED] = {.sound = "rescue"},
    [EVENT_SHIELD_BROKE] = {.sound = "shield_break"},
    [EVENT_SHIELD_RETURNED] = {.sound = "shield_restore"},
    [EVENT_REVEALED] = {.sound = "reveal"},
    [EVENT_HID] = {.sound = "hide"},
    [EVENT_ALERTED] = {.sound = "alert"},
    [EVENT_STUNNED] = {.sound = "ghost_stun"},
    [EVENT_DOOR_OPENED] = {.sound = "door_burst"},
    [EVENT_MARKED] = {"ping", .on[ACTOR_ENEMY] = "claim"},
    [EVENT_UNMARKED] = {.sound = "unclaim"},
    [EVENT_COUNTED] = {"count_", .numbered = true, .heard = HEARD_ALL_ROUND},
    [EVENT_GO] = {"go", .heard = HEARD_ALL_ROUND},
    [EVENT_VOTED] = {"menu_accept", .heard = HEARD_ALL_ROUND},
    [EVENT_CLEARED] = {"cleared", .heard = HEARD_ALL_ROUND},
    [EVENT_WIPED] = {"wiped", .heard = HEARD_ALL_ROUND},
    [EVENT_GUARDED] = {.sound = "guard"},
    [EVENT_PARRIED] = {.sound = "parry"},
    [EVENT_TOPPLED] = {.sound = "pillar_topple"},
    [EVENT_LANDED] = {.weapon_ending = ""},
    [EVENT_LEVER_PULLED] = {.sound = "lever"},
    [EVENT_PORTCULLIS_RAISED] = {.sound = "portcullis"},
    [EVENT_GLANCED] = {.sound = "hit_armour"},
    [EVENT_WARD_BROKE] = {.sound = "ice_shatter"},
    [EVENT_PHASE_PASSED] = {"king_phase", .heard = HEARD_ALL_ROUND},
    [EVENT_GOLD_DROPPED] = {.sound = "coin_drop"},
    [EVENT_GOLD_TAKEN] = {"coin", .on[ACTOR_ENEMY] = "gulp"},
    [EVENT_GOLD_EARNED] = {.sound = "coin"},
    [EVENT_GOLD_SPENT] = {.sound = "coin_drop"},
    [EVENT_GOLD_STOLEN] = {.sound = "stolen"},
    [EVENT_ESCAPED] = {.sound = "smoke"},
    [EVENT_GREW] = {.sound = "feed"},
    [EVENT_RECEIVED] = {"purchase", .with[ITEM_PASS] = "item", .names_item = true},
    [EVENT_REFUSED] = {.sound = "refused"},
    [EVENT_SWAPPED] = {.sound = "swap_weapon"},
    [EVENT_ITEM_WORKED] = {"item", .with[ITEM_CHARM] = "charm", .with[ITEM_SKILL] = "smoke",
                           .names_item = true},
    [EVENT_REVIVED] = {.sound = "rescue"},
    [EVENT_SPARED] = {.sound = "rescue"},
    [EVENT_CRIT] = {.sound = "critical"},
    [EVENT_DAZED] = {.sound = "ghost_stun"},
    [EVENT_HOOKED] = {.sound = "hook"},
    [EVENT_MIMIC_WOKE] = {"mimic_wake", .heard = HEARD_ALL_ROUND},
    [EVENT_RIPOSTED] = {.sound = "parry"},
    [EVENT_GATE_TAKEN] = {"gate_chosen", .heard = HEARD_ALL_ROUND},
    [EVENT_SET_OUT] = {.sound = "footsteps"},
    [EVENT_HAULED] = {.sound = "bell_rope"},
    [EVENT_BELL_RANG] = {"alarm_bell", .heard = HEARD_ALL_ROUND},
    [EVENT_HEALED] = {.sound = "shield_restore"},
};

static const char *const UI_SOUNDS[UI_SOUND_COUNT] = {
    [UI_SOUND_MOVE] = "menu_move",
    [UI_SOUND_ACCEPT] = "menu_accept",
    [UI_SOUND_BACK] = "menu_back",
    [UI_SOUND_SET_COMPLETE] = "set_complete",
    [UI_SOUND_YOUR_CUE] = "your_cue",
    [UI_SOUND_PERFECT] = "perfect",
    [UI_SOUND_KING_ENTRANCE] = "king_entrance",
    [UI_SOUND_VOICE_MAGE] = "voice_mage",
    [UI_SOUND_VOICE_HUNTER] = "voice_hunter",
    [UI_SOUND_VOICE_WARRIOR] = "voice_warrior",
    [UI_SOUND_VOICE_ROGUE] = "voice_rogue",
    [UI_SOUND_VOICE_KING] = "voice_king",
};

static const char *const FANFARES[] = {"perfect", "set_complete", "king_entrance", "king_fall"};

/* For an enemy that is caught off its guard. */
static const char *const STARTLES[ALERT_LEVEL_COUNT] = {
    [ALERT_UNAWARE] = "startle",
    [ALERT_ASLEEP] = "startle_awake",
};

/* From the second kill of a streak on: D E G A and up again, which suit every theme. */
static const int STREAK_SEMITONES[] = {0, 2, 5, 7, 12, 14, 17, 19};
enum { STREAK_GAP_TICKS = 15, STREAK_LIMIT = COUNT_OF(STREAK_SEMITONES) + 1 };

static const char *usual_sound(const World *world, const CueDef *def, const Event *event)
{
    const char *own = event->who.kind == ACTOR_PROP
                          ? def->of[prop_profile(world, &world->props[event->who.index])->material]
                          : def->on[event->who.kind];
    if (def->names_item) {
        own = def->with[world->rules->gear.items[event->value].kind];
    }
    const char *sound = own != NULL ? own : def->sound;
    return sound != NULL ? sound : "";
}

static bool is_kill(const Event *event)
{
    return event->kind == EVENT_DIED && event->who.kind == ACTOR_ENEMY;
}

static bool is_fall_of_boss(const World *world, const Event *event)
{
    return is_kill(event) && enemy_is_boss(world, &world->enemies[event->who.index]);
}

static bool boss_fell_now(const World *world)
{
    for (int i = 0; i < world->events.count; i++) {
        if (is_fall_of_boss(world, &world->events.items[i])) {
            return true;
        }
    }
    return false;
}

static bool bursts_door(const World *world, Actor opener)
{
    return opener.kind == ACTOR_HERO && !world->rules->heroes[opener.index].stealth &&
           world->enemies_left > 0;
}

static const CueDef *def_of(const World *world, const Event *event)
{
    static const CueDef KING_FALL = {"king_fall", .heard = HEARD_ALL_ROUND};
    static const CueDef QUIET_DOOR = {.sound = "door"};
    static const CueDef SILENCE = {0};
    if (is_fall_of_boss(world, event)) {
        return &KING_FALL;
    }
    if (event->kind == EVENT_CLEARED && boss_fell_now(world)) {
        return &SILENCE;
    }
    if (event->kind == EVENT_DOOR_OPENED && !bursts_door(world, event->by)) {
        return &QUIET_DOOR;
    }
    return &CUES[event->kind];
}

static SoundCue cue_of(const World *world, const Event *event)
{
    const CueDef *def = def_of(world, event);
    const char *usual = event->is_foretold ? "" : usual_sound(world, def, event);
    SoundCue cue = {
        .fallback = "",
        .placed = def->heard != HEARD_ALL_ROUND,
        .x = def->heard == HEARD_FROM ? event->from.x : event->at.x,
        .sources = 1,
    };
    if (def->weapon_ending != NULL) {
        text_format(cue.sound, sizeof cue.sound, "%s%s", world->rules->weapons[event->weapon].sound,
                    def->weapon_ending);
        cue.fallback = usual;
    } else if (def->numbered) {
        text_format(cue.sound, sizeof cue.sound, "%s%d", usual, event->value);
    } else {
        text_copy(cue.sound, sizeof cue.sound, usual);
    }
    return cue;
}

static void add(SoundCueList *list, SoundCue cue)
{
    for (int i = 0; i < list->count; i++) {
        SoundCue *same = &list->items[i];
        if (strcmp(same->sound, cue.sound) == 0) {
            same->sources++;
            same->x += (cue.x - same->x) / same->sources;
            return;
        }
    }
    if (cue.sound[0] != '\0' && list->count < CUE_CAPACITY) {
        list->items[list->count++] = cue;
    }
}

static void add_at(SoundCueList *list, const char *sound, double x)
{
    SoundCue cue = {.fallback = "", .placed = true, .x = x, .sources = 1};
    text_copy(cue.sound, sizeof cue.sound, sound != NULL ? sound : "");
    add(list, cue);
}

/* How many have died up to now with no long gap between. It is read from the bodies, so that it
 * holds after a seek or a rollback. */
static int streak_length(const World *world)
{
    int length = 0;
    int until = world->tick + 1;
    for (int since = world->tick - STREAK_GAP_TICKS; since < until && length < STREAK_LIMIT;) {
        int earliest = INT_MAX;
        for (int i = 0; i < world->enemy_count; i++) {
            const Enemy *enemy = &world->enemies[i];
            if (!enemy_is_alive(enemy) && enemy->death.tick >= since && enemy->death.tick < until) {
                earliest = int_min(earliest, enemy->death.tick);
                length++;
            }
        }
        until = since;
        since = earliest - STREAK_GAP_TICKS;
    }
    return int_min(length, STREAK_LIMIT);
}

static void add_streak_note(SoundCueList *list, const World *world)
{
    const int length = streak_length(world);
    if (length >= 2) {
        add(list, (SoundCue){"kill_note", .fallback = "", .sources = 1,
                             .semitones = STREAK_SEMITONES[length - 2]});
    }
}

/* Tells the ear which way to go on. */
static void add_exits(SoundCueList *list, const Room *room)
{
    for (int i = 0; i < room->width * room->height; i++) {
        if (room->tiles[i] == TILE_EXIT) {
            add_at(list, "exit_open", room_cell(room, i).column + 0.5);
        }
    }
}

/* On each second of a poll's countdown, and as its last short stretch begins. */
static bool poll_beats(const World *world)
{
    const int ticks = gates_poll_ticks(world);
    return ticks == POLL_SHORT_TICKS || (ticks > 0 && ticks % TICKS_PER_SECOND == 0);
}

SoundCueList cues_of_step(const World *world)
{
    SoundCueList list = {0};
    bool has_kill = false;
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        add(&list, cue_of(world, event));
        if (event->kind == EVENT_CLEARED) {
            add_exits(&list, world->room);
        } else if (event->kind == EVENT_ALERTED && event->who.kind == ACTOR_ENEMY) {
            add_at(&list, STARTLES[world->enemies[event->who.index].alert], event->at.x);
        } else if (is_kill(event)) {
            add_at(&list, "kill_thump", event->at.x);
            has_kill = true;
        }
    }
    if (has_kill) {
        add_streak_note(&list, world);
    }
    if (poll_beats(world)) {
        add(&list, (SoundCue){"gate_vote", .fallback = "", .sources = 1});
    }
    return list;
}

bool cue_is_fanfare(const char *sound)
{
    return text_find(sound, FANFARES, COUNT_OF(FANFARES)) >= 0;
}

UiSound cue_voice_of(HeroClass hero)
{
    static const UiSound VOICES[HERO_COUNT] = {
        [HERO_MAGE] = UI_SOUND_VOICE_MAGE,
        [HERO_HUNTER] = UI_SOUND_VOICE_HUNTER,
        [HERO_WARRIOR] = UI_SOUND_VOICE_WARRIOR,
        [HERO_ROGUE] = UI_SOUND_VOICE_ROGUE,
    };
    return VOICES[hero];
}

const char *cue_ui_sound(UiSound sound)
{
    return UI_SOUNDS[sound];
}
