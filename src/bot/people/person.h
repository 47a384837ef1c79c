/* How far modelled people fall short of a bot. docs/reference/solver.md gives the figures' basis.
 */
#ifndef BOT_PEOPLE_PERSON_H
#define BOT_PEOPLE_PERSON_H

#include <stdbool.h>

typedef enum { SKILL_NEWCOMER, SKILL_PRACTISED, SKILL_EXPERT, SKILL_COUNT } Skill;
extern const char *const SKILL_NAMES[SKILL_COUNT];

/* Nobody sets off sooner than this before a GO. */
enum { PERSON_EARLIEST_TICKS = 16 };

/* An error is the standard deviation of a normal spread. With all at zero, it plays as a bot. */
typedef struct {
    double reaction_ms, reaction_error_ms; /* to anything that is not foreseen */
    double go_error_ms;
    double wait_error;             /* as a share of the delay or the wait */
    double strike_error_ms;        /* once a chance opens, and so never early */
    double aim_ms, aim_ms_per_bit; /* to move the aim, by Fitts's law */
    double aim_error_degrees;
    double off_place; /* from a spot or a waypoint: at most, in tiles */
    int hold_ticks;   /* the least for which it walks one way */
    bool has_keys;    /* it walks in eight directions */
    bool has_assist;
} Person;

Person person_at_mouse(Skill skill);
Person person_at_pad(Skill skill);

#endif
