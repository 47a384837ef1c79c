#include "app/online/recent_parties.h"

#include <string.h>
#include <time.h>

#include "base/lock.h"
#include "content/json.h"

#define FILE_NAME "recent-parties.json"

static void read_party(Json json, RecentParty *party)
{
    static const char *const KEYS[] = {"company", "invite", "port", "date"};
    json_object(json, KEYS, COUNT_OF(KEYS));
    json_text(json_get(json, "company"), party->company.text, sizeof party->company.text);
    json_text(json_get(json, "invite"), party->way_back.text, sizeof party->way_back.text);
    party->port = json_int(json_get(json, "port"), 0, PORT_MAX);
    party->date = json_date(json_get(json, "date"));
}

/* Needs the file's lock. Returns false if it must not be saved over. */
static bool load(Profile *profile, const char *path, RecentParties *recent)
{
    *recent = (RecentParties){0};
    JsonFile file;
    Error err;
    const Json root = json_load_if_any(&file, path, RECENT_PARTIES_FORMAT, NULL, &err);
    if (json_exists(root)) {
        const Json list = json_get(root, "parties");
        json_list(list, RECENT_PARTY_CAPACITY, "parties");
        for (Json item = json_first(list); json_more(item); item = json_next(item)) {
            read_party(item, &recent->items[recent->count++]);
        }
    }
    if (json_close(&file)) {
        return true;
    }
    recent->count = 0;
    const bool moved = file_set_aside(path, &err);
    toasts_warn(profile->toasts, err.text);
    return moved;
}

RecentParties recent_parties_load(Profile *profile)
{
    RecentParties recent = {0};
    const Path path = profile_path(profile, FILE_NAME);
    if (file_exists(path.text)) {
        Lock *lock = lock_take(path.text);
        load(profile, path.text, &recent);
        lock_release(lock);
    }
    return recent;
}

static bool is_same_party(const RecentParty *a, const RecentParty *b)
{
    Invite first;
    Invite second;
    return invite_parse(a->way_back.text, &first, IGNORE_ERROR) &&
           invite_parse(b->way_back.text, &second, IGNORE_ERROR) &&
           strcmp(first.code.text, second.code.text) == 0 &&
           (first.code.text[0] != '\0' || strcmp(first.endpoint.host, second.endpoint.host) == 0);
}

static void write_party(cJSON *list, const RecentParty *party)
{
    cJSON *json = json_append_object(list);
    cJSON_AddStringToObject(json, "company", party->company.text);
    cJSON_AddStringToObject(json, "invite", party->way_back.text);
    cJSON_AddNumberToObject(json, "port", party->port);
    cJSON_AddNumberToObject(json, "date", (double)party->date);
}

static void store(Profile *profile, const char *path, const RecentParty *latest)
{
    RecentParties recent;
    if (!load(profile, path, &recent)) {
        return;
    }
    cJSON *root = json_create(RECENT_PARTIES_FORMAT);
    cJSON *list = cJSON_AddArrayToObject(root, "parties");
    write_party(list, latest);
    for (int i = 0; i < recent.count && cJSON_GetArraySize(list) < RECENT_PARTY_CAPACITY; i++) {
        if (!is_same_party(&recent.items[i], latest)) {
            write_party(list, &recent.items[i]);
        }
    }
    Error err;
    if (!json_save(root, path, &err)) {
        toasts_warn(profile->toasts, err.text);
    }
}

static Phrase company_of(const Party *party)
{
    const Roster *roster = party_roster(party);
    Phrase names = {""};
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        if (i != party_me(party) && roster->members[i].presence != MEMBER_VACANT) {
            names = phrase("%s%s%s", names.text, names.text[0] != '\0' ? ", " : "",
                           phrase_isolated(roster->members[i].name).text);
        }
    }
    return names;
}

void recent_parties_follow(Profile *profile, const Session *session, RecentParty *stored)
{
    const Party *party = session_party(session);
    if (party == NULL || roster_size(party_roster(party)) < 2 || profile->folder.text[0] == '\0') {
        return;
    }
    const Invite way_back = session_way_back(session);
    const RecentParty latest = {company_of(party), invite_text(&way_back), session_port(session),
                                time(NULL)};
    if (strcmp(latest.way_back.text, stored->way_back.text) != 0 ||
        strcmp(latest.company.text, stored->company.text) != 0) {
        *stored = latest;
        const Path path = profile_path(profile, FILE_NAME);
        Lock *lock = lock_take(path.text);
        store(profile, path.text, &latest);
        lock_release(lock);
    }
}
