/* A course is the rooms of a timed run: one room, one set or the whole castle. Its rooms are
 * numbered from 0 across its sets. */
#ifndef RECORDS_COURSE_H
#define RECORDS_COURSE_H

#include "base/hash.h"
#include "content/rules_file.h"
#include "records/campaign.h"

enum {
    COURSE_ROOM_CAPACITY = CAMPAIGN_CAPACITY * SET_ROOM_CAPACITY,
    COURSE_ID_SIZE = ROOM_NAME_SIZE + 8,
};

typedef enum { SCOPE_ROOM, SCOPE_SET, SCOPE_CASTLE, SCOPE_COUNT } Scope;

extern const char *const SCOPE_NAMES[SCOPE_COUNT]; /* as written in files */

typedef struct {
    Scope scope;
    char id[COURSE_ID_SIZE]; /* "01-gatehouse/2", "01-gatehouse" or "castle" */
    char name[ROOM_NAME_SIZE];
    int set_count, room_count;
    RoomSet sets[CAMPAIGN_CAPACITY]; /* their rooms and sources are borrowed */
} Course;

typedef struct {
    int set, room;
} CoursePlace;

void course_of_room(Course *course, const RoomSet *set, int room);
void course_of_set(Course *course, const RoomSet *set);
void course_of_castle(Course *course, const Campaign *campaign);
void course_add_set(Course *course, const RoomSet *set);

int course_number(const Course *course, CoursePlace place);
CoursePlace course_place(const Course *course, int number);
const Room *course_room(const Course *course, int number);
/* The number of that very room, or -1. */
int course_find(const Course *course, const Room *room);

/* Adds a JSON file to a hash, without its spacing and line ends. */
void edition_add(Hash *hash, const Source *source);
/* Of the simulation and all the rule data, gear included, for an expedition to add to. */
Hash edition_of_rules(const Rulebook *book);

/* Differs if the simulation, the rule data or a room does, but not for spacing or line ends. */
uint64_t course_edition(const Course *course, const Rulebook *book, int simulation);
/* Likewise, of one text. */
uint64_t course_source_hash(const Source *source);

/* Whether some room or set of the campaign, or all of it, is of that edition today. */
bool course_is_stock(uint64_t edition, const Campaign *campaign, const Rulebook *book);

#endif
