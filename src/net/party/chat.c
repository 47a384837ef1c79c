#include "net/party/chat.h"

#include <string.h>

#include "base/text.h"
#include "sim/titles.h"

const ChatLine *chat_line(const Chat *chat, int age)
{
    const bool kept = age >= 0 && age < chat->count && age < CHAT_HISTORY;
    return kept ? &chat->lines[(chat->count - 1 - age) % CHAT_HISTORY] : NULL;
}

void chat_add(Chat *chat, const Roster *roster, int member, const char *text)
{
    ChatLine *line = &chat->lines[chat->count++ % CHAT_HISTORY];
    line->member = member;
    text_copy(line->name, sizeof line->name,
              member != NO_MEMBER ? roster->members[member].name : "");
    text_copy(line->text, sizeof line->text, text);
}

static void add_notice(Chat *chat, const Member *about, const char *what)
{
    char text[CHAT_SIZE];
    text_format(text, sizeof text, "%s %s", phrase_isolated(about->name).text, what);
    chat_add(chat, NULL, NO_MEMBER, text);
}

static void add_seat_changes(Chat *chat, const Roster *before, const Roster *after, HeroClass seat)
{
    if (!roster_in_touch(after, after->seats[seat].member)) {
        return;
    }
    const Member *holder = &after->members[after->seats[seat].member];
    const HeroClass wanted = roster_trade_of(after, seat);
    if (wanted != NO_HERO && wanted != roster_trade_of(before, seat)) {
        add_notice(
            chat, holder,
            phrase("would trade the %s for the %s.", HERO_TITLES[seat], HERO_TITLES[wanted]).text);
    }
    if (after->attention[seat] == ATTENTION_STOOD_IN &&
        before->attention[seat] != ATTENTION_STOOD_IN) {
        add_notice(chat, holder, "is idle, and a bot stands in.");
    }
}

void chat_add_changes(Chat *chat, const Roster *before, const Roster *after)
{
    for (int i = 0; i < MEMBER_CAPACITY; i++) {
        const Member *was = &before->members[i];
        const Member *is = &after->members[i];
        /* After a change of host the other guests are only on their way over. */
        const bool following =
            after->host != before->host && (i != before->host || after->was_handed_over);
        if (was->presence != MEMBER_VACANT && after->removed[0] == was->identity &&
            is->presence == MEMBER_VACANT) {
            add_notice(chat, was, "was removed.");
        } else if (roster_in_touch(before, i) && !roster_in_touch(after, i) && !following) {
            add_notice(chat, was, "has left.");
        } else if (!roster_in_touch(before, i) && roster_in_touch(after, i)) {
            add_notice(chat, is, strcmp(was->name, is->name) == 0 ? "is back." : "has joined.");
        }
    }
    FOR_EACH_HERO (seat) {
        add_seat_changes(chat, before, after, seat);
    }
    if (after->host != before->host) {
        add_notice(chat, &after->members[after->host], "is now the host.");
    }
}
