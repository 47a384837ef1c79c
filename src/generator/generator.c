#include "generator/generator.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "content/room_file.h"
#include "generator/candidate.h"
#include "generator/validate.h"

enum {
    PATIENCE = 10,          /* candidates at the full tier */
    EASING = 12,            /* then this many, each eased further, down to the first tier */
    GARRISON_PATIENCE = 14, /* candidates, after which the enemies are drawn afresh */
};

static Random random_for(RoomRequest request, int stream)
{
    Hash hash = hash_start();
    hash_int(&hash, (int64_t)(request.seed >> 32));
    hash_int(&hash, (int64_t)(request.seed & UINT32_MAX));
    hash_int(&hash, request.depth);
    hash_bytes(&hash, request.encounter->name, strlen(request.encounter->name));
    hash_int(&hash, stream);
    return (Random){hash.value};
}

static int tiers_to_ease(int tiers_below, int rejected)
{
    const int steps = int_clamp(rejected + 1 - PATIENCE, 0, EASING);
    return (tiers_below * steps + EASING - 1) / EASING;
}

/* The solver is shown the room as the game will read it, from its text, but without the armour:
 * that is for the gear to match, and must not be eased away. */
static Flaw judge(const Generator *generator, const Tier *tier, Draw draw, GeneratedRoom *made)
{
    Warnings warnings = {0};
    Error err;
    Room *room = room_parse(&made->source, generator->rules, &warnings, &err);
    Flaw flaw = FLAW_LAYOUT;
    if (room != NULL && warnings.count == 0) {
        for (int i = 0; i < room->enemy_count; i++) {
            room->enemies[i].armour = 0;
        }
        const Halt halt = {.flag = generator->halt};
        const SolverDef def = {.problem = {generator->rules, room, ALL_HEROES, .halt = &halt},
                               .seed = 1,
                               .threads = generator->threads};
        flaw = validate_room(&def, draw, tier->reliability_percent, &made->plan);
    }
    room_destroy(room);
    return flaw;
}

/* Draws the one after `made->candidates`, and returns its tier; NULL if it cannot be built. */
static const Tier *draw_next(const Generator *generator, RoomRequest request, GeneratedRoom *made,
                             Draw *draw)
{
    const Encounters *tables = generator->tables;
    const Tier *full = encounters_tier(tables, request.encounter, request.depth);
    made->tiers_eased = tiers_to_ease((int)(full - tables->tiers), made->candidates);
    const Random garrison = random_for(request, -1 - made->candidates / GARRISON_PATIENCE);
    const CandidateDef def = {
        generator->rules,  tables,
        request.encounter, full - made->tiers_eased,
        garrison.state,    encounters_armour(tables, request.encounter, request.depth)};
    Random random = random_for(request, made->candidates++);
    Draft draft;
    if (!candidate_draw(&draft, &def, &random)) {
        return NULL;
    }
    made->counts = draft.counts;
    made->source = candidate_write(&draft, &def, &random);
    *draw = candidate_drawn_shot(&draft);
    return def.tier;
}

static Flaw try_candidate(const Generator *generator, RoomRequest request, GeneratedRoom *made)
{
    Draw draw;
    const Tier *tier = draw_next(generator, request, made, &draw);
    return tier != NULL ? judge(generator, tier, draw, made) : FLAW_LAYOUT;
}

Source generator_candidate(const Generator *generator, RoomRequest request, int number)
{
    GeneratedRoom made = {.candidates = number};
    Draw draw;
    draw_next(generator, request, &made, &draw);
    return made.source;
}

bool generate_room(const Generator *generator, RoomRequest request, GeneratedRoom *room, Error *err)
{
    assert(request.depth >= 1 && request.encounter != NULL);
    int flaws[FLAW_COUNT] = {0};
    *room = (GeneratedRoom){0};
    while (room->candidates < CANDIDATE_LIMIT) {
        const Flaw flaw = try_candidate(generator, request, room);
        const bool halted = generator->halt != NULL && *generator->halt;
        if (flaw == FLAW_NONE && !halted) {
            return true;
        }
        source_free(&room->source);
        if (halted) {
            return error_set(err, "the room is no longer wanted");
        }
        flaws[flaw]++;
    }
    return error_set(err,
                     ENCOUNTERS_FILE
                     ": \"%s\" gives no acceptable room at depth %d. Of %d tried, %d fell to one "
                     "hero alone, %d were too hard for the team and %d could not be built",
                     request.encounter->name, request.depth, CANDIDATE_LIMIT, flaws[FLAW_SOLO],
                     flaws[FLAW_BRITTLE] + flaws[FLAW_NO_PLAN], flaws[FLAW_LAYOUT]);
}
