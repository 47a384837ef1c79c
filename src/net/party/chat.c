#include "net/party/chat.h"

#include <string.h>

#include "base/text.h"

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
    text_format(text, sizeof text, "%s %s", about->name, what);
    chat_add(chat, NULL, NO_MEMBER, text);
}

void chat_add_changes(Chat *chat, const Roster *before, const Roster *after)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Member *was = &before->members[i];
        const Member *is = &after->members[i];
        /* After a change of host the other guests are only on their way over. */
        const bool following = after->host != before->host && i != before->host;
        if (roster_in_touch(before, i) && !roster_in_touch(after, i) && !following) {
            add_notice(chat, was, "has left.");
        } else if (!roster_in_touch(before, i) && roster_in_touch(after, i)) {
            add_notice(chat, is, strcmp(was->name, is->name) == 0 ? "is back." : "has joined.");
        }
    }
    if (after->host != before->host) {
        add_notice(chat, &after->members[after->host], "is now the host.");
    }
}
