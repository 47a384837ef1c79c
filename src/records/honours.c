#include "records/honours.h"

#include "records/debrief.h"
#include "sim/loot/gear.h"

enum { CLOSE_CALL_TICKS = TICKS_PER_SECOND / 2 };

static bool anyone_fell(const World *world)
{
    FOR_EACH_HERO (seat) {
        if (world->heroes[seat].death.tick != 0 || gear_of(world, seat)->revived_tick != 0) {
            return true;
        }
    }
    return false;
}

bool breach_is_perfect(const World *world)
{
    bool was_dangerous = false;
    for (int i = 0; i < world->enemy_count; i++) {
        if (enemy_has_escaped(world, &world->enemies[i])) {
            return false;
        }
        was_dangerous = was_dangerous || world->enemies[i].alert != ALERT_NEVER;
    }
    return world->outcome == OUTCOME_CLEARED && was_dangerous && !anyone_fell(world);
}

/* A keg or a pillar kills for whoever set it off. NO_HERO if nobody did. */
static HeroClass credit_for(const World *world, const Enemy *enemy)
{
    Actor owner = enemy->death.attack.owner;
    for (int links = 0; owner.kind == ACTOR_PROP && links < world->prop_count; links++) {
        owner = world->props[owner.index].hit.attack.owner;
    }
    return owner.kind == ACTOR_HERO ? (HeroClass)owner.index : NO_HERO;
}

static int killed_by_the_same_blow(const World *world, const Enemy *victim)
{
    int count = 0;
    for (int i = 0; i < world->enemy_count; i++) {
        const AttackId blow = world->enemies[i].death.attack;
        count += blow.tick == victim->death.attack.tick &&
                 actor_same(blow.owner, victim->death.attack.owner);
    }
    return count;
}

static void award(Honour *honour, Feat feat, int amount)
{
    if (feat < honour->feat || (feat == honour->feat && amount > honour->amount)) {
        honour->feat = feat;
        honour->amount = amount;
    }
}

static Honour honour_of(const World *world, HeroClass seat)
{
    Honour honour = {.feat = world->heroes[seat].shield_hit.tick != 0 ? FEAT_TOOK_A_HIT
                                                                      : FEAT_WAS_THERE};
    int tallies[FEAT_COUNT] = {0};
    bool was_noticed = false;
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        const bool is_own = credit_for(world, enemy) == seat;
        if (enemy_is_boss(world, enemy) && (is_own || enemy->boss.ward_ticks[seat] != 0)) {
            award(&honour, is_own ? FEAT_FELLED_THE_BOSS : FEAT_BROKE_A_WARD, 0);
        }
        if (!is_own) {
            continue;
        }
        if (honour.kills < HONOUR_VICTIM_CAPACITY) {
            honour.victims[honour.kills] = enemy->kind;
        }
        honour.kills++;
        was_noticed = was_noticed || debrief_row_of(world, i).timing != TIMING_UNAWARE;
        if (enemy->death.attack.owner.kind == ACTOR_PROP) {
            const Prop *prop = &world->props[enemy->death.attack.owner.index];
            const Feat feat = prop_profile(world, prop)->material == MATERIAL_POWDER
                                  ? FEAT_LIT_POWDER
                                  : FEAT_USED_THE_ROOM;
            award(&honour, feat, ++tallies[feat]);
        } else if (killed_by_the_same_blow(world, enemy) > 1) {
            award(&honour, FEAT_MANY_AT_A_BLOW, killed_by_the_same_blow(world, enemy));
        }
    }
    if (honour.kills > 0) {
        award(&honour, was_noticed ? FEAT_KILLED : FEAT_UNNOTICED, 0);
    }
    return honour;
}

/* Each of these goes to one hero: the one with the least `measure`. */
typedef struct {
    HeroClass holder;
    int measure;
} Title;

static void contend(Title *title, HeroClass seat, int measure)
{
    if (measure < title->measure) {
        *title = (Title){seat, measure};
    }
}

static void award_title(Honours *honours, Title title, Feat feat)
{
    if (title.holder != NO_HERO) {
        award(&honours->of[title.holder], feat, title.measure);
    }
}

Honours honours_of(const World *world)
{
    Honours honours = {world_heroes_with(world, LIFE_ALIVE),
                       .breach_ticks = world_breach_ticks(world)};
    FOR_EACH_HERO (seat) {
        honours.of[seat] = honour_of(world, seat);
    }
    Title closest = {NO_HERO, CLOSE_CALL_TICKS};
    Title first = {NO_HERO, world->tick + 1};
    Title last = first;
    for (int i = 0; i < world->enemy_count; i++) {
        const HeroClass seat = credit_for(world, &world->enemies[i]);
        const EnemyRow row = debrief_row_of(world, i);
        honours.felled_a_boss |= enemy_is_boss(world, &world->enemies[i]);
        contend(&first, seat, row.death_tick);
        contend(&last, seat, world->tick - row.death_tick);
        if (row.timing == TIMING_EARLY) {
            contend(&closest, seat, row.ticks);
        }
    }
    award_title(&honours, closest, FEAT_CLOSEST_CALL);
    award_title(&honours, last, FEAT_LAST_KILL);
    award_title(&honours, first, FEAT_FIRST_KILL);
    return honours;
}
