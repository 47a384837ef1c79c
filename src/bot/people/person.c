#include "bot/people/person.h"

enum { PAD_AIM_ERROR_FACTOR = 3 };

const char *const SKILL_NAMES[SKILL_COUNT] = {"newcomer", "practised", "expert"};

Person person_at_mouse(Skill skill)
{
    static const Person PEOPLE[SKILL_COUNT] = {
        [SKILL_NEWCOMER] = {320, 60, 90, 0.20, 90, 130, 104, 3, 0.4, 7, .has_keys = true},
        [SKILL_PRACTISED] = {250, 50, 60, 0.14, 60, 100, 80, 2, 0.3, 5, .has_keys = true},
        [SKILL_EXPERT] = {200, 30, 35, 0.07, 35, 80, 64, 1.2, 0.15, 4, .has_keys = true},
    };
    return PEOPLE[skill];
}

Person person_at_pad(Skill skill)
{
    Person person = person_at_mouse(skill);
    person.aim_error_degrees *= PAD_AIM_ERROR_FACTOR;
    person.has_keys = false;
    person.has_assist = true;
    return person;
}
