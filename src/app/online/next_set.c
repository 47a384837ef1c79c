#include "app/online/next_set.h"

#include <string.h>

#include "app/play/play_screen.h"
#include "game/drivers/net_plans.h"
#include "net/codec/typed_text.h"

/* The share is these, each with a NUL after it. The offer's id is empty for the host's own set. */
typedef enum { PART_REACHED_ID, PART_OFFERED_ID, PART_OFFERED_NAME, PART_COUNT } Part;

/* Empty if the share has no such part. */
static Phrase shared_part(const Party *party, Part part)
{
    const Share *share = party_shared(party, SLOT_OF_NEXT_SET);
    int start = 0;
    for (int passed = 0; passed < (int)part && start < share->size; start++) {
        passed += share->bytes[start] == '\0';
    }
    return phrase("%.*s", share->size - start, (const char *)share->bytes + start);
}

/* Or -1. */
static int shared_place(const App *app, const Party *party, Part part)
{
    return campaign_find(&app->campaign, shared_part(party, part).text);
}

static int reached_place(const App *app, const Party *party)
{
    const Campaign *campaign = &app->campaign;
    return int_max(int_max(progress_next(&app->profile.progress, campaign), campaign->first_set),
                   shared_place(app, party, PART_REACHED_ID));
}

NextSet next_set_of(const App *app, const PartyLink *link)
{
    const Party *party = party_link_party(link);
    NextSet next = {.set = app->campaign.sets[reached_place(app, party)]};
    const Phrase offer = shared_part(party, PART_OFFERED_NAME);
    if (net_driver_hosts(link->net) || offer.text[0] == '\0') {
        next.set = link->picked.set != NULL ? link->picked.set : next.set;
        next.name = phrase("%s", next.set->name);
    } else {
        const int place = shared_place(app, party, PART_OFFERED_ID);
        next.set = place >= 0 ? app->campaign.sets[place] : NULL;
        typed_text_tidy(next.name.text, sizeof next.name.text, offer.text);
    }
    return next;
}

void next_set_share(const App *app, PlayScreen *screen, Party *party)
{
    const Campaign *campaign = &app->campaign;
    PickedSet *picked = &screen->party.picked;
    if (party_state(party) != PARTY_HOSTING) {
        return;
    }
    const int playing = screen->game->mode == &SET_MODE ? play_screen_place(app, screen) : -1;
    if (playing >= 0 && picked->own == NULL) {
        picked->set = NULL;
    }
    const int reached = int_max(playing > 0 && !campaign_is_master(campaign, playing) ? playing : 0,
                                reached_place(app, party));
    const RoomSet *offer = picked->set != NULL ? picked->set : campaign->sets[reached];
    const char *const parts[PART_COUNT] = {campaign->sets[reached]->id,
                                           picked->own == NULL ? offer->id : "", offer->name};
    uint8_t bytes[PART_COUNT * ROOM_NAME_SIZE];
    size_t size = 0;
    for (Part part = 0; part < PART_COUNT; part++) {
        memcpy(bytes + size, parts[part], strlen(parts[part]) + 1);
        size += strlen(parts[part]) + 1;
    }
    const Share *share = party_shared(party, SLOT_OF_NEXT_SET);
    if (share->size != (int)size || memcmp(share->bytes, bytes, size) != 0) {
        party_share(party, SLOT_OF_NEXT_SET, (Span){bytes, (int)size});
    }
}
