#include "records/campaign.h"

#include <string.h>

/* A room allows a tenth more than practised people take, and never less than half as long again as
 * the bots' best and half a second. */
enum { PEOPLE_PAR_PERCENT = 110, PAR_PERCENT = 150, PAR_EXTRA_TICKS = 30 };
enum { FIRST_MASTER_STARS = 14, NEXT_MASTER_STARS = 4 };

static bool add_set(Campaign *campaign, const char *path, const Rules *rules, Error *err)
{
    if (campaign->count == CAMPAIGN_CAPACITY) {
        return error_set(err, "%s: over the limit of %d sets", path, CAMPAIGN_CAPACITY);
    }
    RoomSet *set = room_set_load(path, rules, NULL, err);
    if (set != NULL) {
        campaign->sets[campaign->count++] = set;
    }
    return set != NULL;
}

static bool add_sets(Campaign *campaign, const char *folder, const Rules *rules, Error *err)
{
    Listing listing;
    bool loaded = folder_list(folder, &listing, err);
    for (int i = 0; i < listing.count && loaded; i++) {
        const char *path = listing.paths[i].text;
        loaded = !folder_exists(path) || add_set(campaign, path, rules, err);
    }
    listing_free(&listing);
    return loaded;
}

bool campaign_load(Campaign *campaign, const char *folder, const Rules *rules, Error *err)
{
    *campaign = (Campaign){0};
    const Path training = path_join(folder, "training");
    if (folder_exists(training.text) && !add_set(campaign, training.text, rules, err)) {
        return false;
    }
    campaign->first_set = campaign->count;
    if (!add_sets(campaign, path_join(folder, "campaign").text, rules, err)) {
        return false;
    }
    const int first_master = campaign->count;
    if (first_master == campaign->first_set) {
        return error_set(err, "%s/campaign: holds no set of rooms", folder);
    }
    const Path masters = path_join(folder, "masters");
    const bool loaded =
        !folder_exists(masters.text) || add_sets(campaign, masters.text, rules, err);
    campaign->master_count = campaign->count - first_master;
    return loaded;
}

void campaign_free(Campaign *campaign)
{
    for (int i = 0; i < campaign->count; i++) {
        room_set_destroy(campaign->sets[i]);
    }
    *campaign = (Campaign){0};
}

int campaign_find(const Campaign *campaign, const char *id)
{
    for (int i = 0; i < campaign->count; i++) {
        if (strcmp(campaign->sets[i]->id, id) == 0) {
            return i;
        }
    }
    return -1;
}

int campaign_stars_to_open(const Campaign *campaign, int place)
{
    const int first_master = campaign_first_master(campaign);
    return int_min(FIRST_MASTER_STARS + NEXT_MASTER_STARS * (place - first_master),
                   STAR_COUNT * (first_master - campaign->first_set));
}

bool campaign_known_plans(const RoomSet *set, int room, KnownPlans *known)
{
    return set->sources[room].is_a_file &&
           known_plans_load(known, known_plans_path(set->sources[room].name).text, set->rooms[room],
                            NULL, IGNORE_ERROR);
}

int campaign_par_ticks(const RoomSet *set)
{
    int par = 0;
    for (int room = 0; room < set->count; room++) {
        KnownPlans known;
        if (!campaign_known_plans(set, room, &known) || known.fastest.breach_ticks == 0) {
            return 0;
        }
        par += int_max(known.plans[0].people.practised_ticks * PEOPLE_PAR_PERCENT / 100,
                       known.fastest.breach_ticks * PAR_PERCENT / 100 + PAR_EXTRA_TICKS);
    }
    return par;
}

int campaign_breach_ticks(const Run *run)
{
    int ticks = 0;
    for (int room = 0; room <= run->room; room++) {
        ticks += run->splits[room].breach_ticks;
    }
    return ticks;
}

int campaign_stars(const Run *run, int par_ticks)
{
    if (run->fallen != 0) {
        return 1;
    }
    return par_ticks == 0 || campaign_breach_ticks(run) <= par_ticks ? STAR_COUNT : 2;
}
