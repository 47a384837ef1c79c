/* The latest lines that a party has said, and notices of who came and went. */
#ifndef NET_PARTY_CHAT_H
#define NET_PARTY_CHAT_H

#include "net/party/roster.h"

enum { CHAT_HISTORY = 64 };

typedef struct {
    int member; /* NO_MEMBER for a notice */
    char name[PLAYER_NAME_SIZE];
    char text[CHAT_SIZE];
} ChatLine;

typedef struct {
    ChatLine lines[CHAT_HISTORY]; /* a ring */
    int count;                    /* of all there have been, so a rise means a new one */
} Chat;

/* 0 is the newest. NULL beyond the oldest that is kept. */
const ChatLine *chat_line(const Chat *chat, int age);

void chat_add(Chat *chat, const Roster *roster, int member, const char *text);
/* Adds a notice of who has joined, left, asked to trade or begun to host. */
void chat_add_changes(Chat *chat, const Roster *before, const Roster *after);

#endif
