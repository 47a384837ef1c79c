#include "records/course.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

const char *const SCOPE_NAMES[SCOPE_COUNT] = {"room", "set", "castle"};

static void start(Course *course, Scope scope, const char *id, const char *name)
{
    course->scope = scope;
    course->set_count = course->room_count = 0;
    text_copy(course->id, sizeof course->id, id);
    text_copy(course->name, sizeof course->name, name);
}

void course_add_set(Course *course, const RoomSet *set)
{
    assert(course->set_count < CAMPAIGN_CAPACITY);
    course->sets[course->set_count++] = *set;
    course->room_count += set->count;
}

void course_of_room(Course *course, const RoomSet *set, int room)
{
    RoomSet lone = {.count = 1, .rooms = {set->rooms[room]}, .sources = {set->sources[room]}};
    text_copy(lone.id, sizeof lone.id, set->id);
    text_copy(lone.name, sizeof lone.name, set->name);
    start(course, SCOPE_ROOM, "", set->rooms[room]->name);
    text_format(course->id, sizeof course->id, "%s/%d", set->id, room + 1);
    course_add_set(course, &lone);
}

void course_of_set(Course *course, const RoomSet *set)
{
    start(course, SCOPE_SET, set->id, set->name);
    course_add_set(course, set);
}

void course_of_castle(Course *course, const Campaign *campaign)
{
    start(course, SCOPE_CASTLE, "castle", "Full castle");
    for (int place = campaign->first_set; place < campaign_first_master(campaign); place++) {
        course_add_set(course, campaign->sets[place]);
    }
}

int course_number(const Course *course, CoursePlace place)
{
    int number = place.room;
    for (int set = 0; set < place.set; set++) {
        number += course->sets[set].count;
    }
    return number;
}

CoursePlace course_place(const Course *course, int number)
{
    assert(number < course->room_count);
    CoursePlace place = {0, number};
    while (place.room >= course->sets[place.set].count) {
        place.room -= course->sets[place.set++].count;
    }
    return place;
}

const Room *course_room(const Course *course, int number)
{
    const CoursePlace place = course_place(course, number);
    return course->sets[place.set].rooms[place.room];
}

int course_find(const Course *course, const Room *room)
{
    for (int number = 0; number < course->room_count; number++) {
        if (course_room(course, number) == room) {
            return number;
        }
    }
    return -1;
}

void edition_add(Hash *hash, const Source *source)
{
    Source copy = source_from("", source->text, source->size);
    char *object = copy.text + strcspn(copy.text, "{"); /* past any byte order mark */
    cJSON_Minify(object);
    hash_bytes(hash, object, strlen(object) + 1);
    source_free(&copy);
}

uint64_t course_source_hash(const Source *source)
{
    Hash hash = hash_start();
    edition_add(&hash, source);
    return hash.value;
}

Hash edition_of_rules(const Rulebook *book)
{
    Hash hash = hash_start();
    hash_int(&hash, OLDEST_COMPATIBLE_SIMULATION);
    for (int i = 0; i < RULES_FILE_COUNT; i++) {
        edition_add(&hash, &book->sources[i]);
    }
    return hash;
}

uint64_t course_edition(const Course *course, const Rulebook *book, int simulation)
{
    Hash hash = hash_start();
    hash_int(&hash,
             simulation_is_compatible(simulation) ? OLDEST_COMPATIBLE_SIMULATION : simulation);
    for (int i = 0; i < CAMPAIGN_RULES_FILE_COUNT; i++) {
        edition_add(&hash, &book->sources[i]);
    }
    for (int set = 0; set < course->set_count; set++) {
        hash_int(&hash, course->sets[set].count);
        for (int room = 0; room < course->sets[set].count; room++) {
            edition_add(&hash, &course->sets[set].sources[room]);
        }
    }
    return hash.value;
}

bool course_is_stock(uint64_t edition, const Campaign *campaign, const Rulebook *book)
{
    Course *course = NEW(Course, 1);
    course_of_castle(course, campaign);
    bool found = course_edition(course, book, SIMULATION_VERSION) == edition;
    for (int place = 0; place < campaign->count && !found; place++) {
        const RoomSet *set = campaign->sets[place];
        course_of_set(course, set);
        found = course_edition(course, book, SIMULATION_VERSION) == edition;
        for (int room = 0; room < set->count && !found; room++) {
            course_of_room(course, set, room);
            found = course_edition(course, book, SIMULATION_VERSION) == edition;
        }
    }
    free(course);
    return found;
}
