/* What a bot is doing, or why it stands still. */
#ifndef BOT_ACTIVITY_H
#define BOT_ACTIVITY_H

/* Beside each, what a BotStatus then names as the obstacle. */
typedef enum {
    ACTIVITY_NONE,
    ACTIVITY_TAKING_PLACE,
    ACTIVITY_AWAITING_CUE,
    ACTIVITY_PAUSING, /* for its delay, or at a step that says to wait */
    ACTIVITY_RECOVERING,
    ACTIVITY_WALKING,
    ACTIVITY_ATTACKING, /* or on its way to, or reloading */
    ACTIVITY_BAITING,
    ACTIVITY_NO_SAFE_SHOT, /* the enemy who would punish the attack, if it is one alone */
    ACTIVITY_NO_WAY,
    ACTIVITY_WAITING_FOR_HERO, /* who is to draw an arrow, pull a lever, take a mark or stand clear
                                */
    ACTIVITY_HAUNTING,
    ACTIVITY_DODGING, /* also waiting for spikes to drop */
    ACTIVITY_COUNT,
} Activity;

#endif
