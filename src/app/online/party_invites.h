/* The widgets by which a party lets friends in: the invite, the advice, and the replies. */
#ifndef APP_ONLINE_PARTY_INVITES_H
#define APP_ONLINE_PARTY_INVITES_H

#include "app/app.h"
#include "net/session.h"

/* What a page remembers of them. Start from zero. */
typedef struct {
    Error said; /* last, to the log */
    ReplyText copied;
} InviteRows;

/* One widget: it copies the invite, or says why there is none. */
void party_invite_button(App *app, const Session *session);
/* For the lobby: that button, the ways to reach further, the code and the advice. */
void party_invite_rows(App *app, Session *session, InviteRows *rows);
/* For a host in play: a button to paste a reply, if the party takes them. */
void party_reply_row(App *app, Session *session);
/* For a guest who is connecting: consent to a STUN server, and then the reply. Often nothing. */
void party_knock_rows(App *app, Session *session, InviteRows *rows);

#endif
