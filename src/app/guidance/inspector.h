/* Says what each player points at while the party plans, and shows what would come of it. */
#ifndef APP_GUIDANCE_INSPECTOR_H
#define APP_GUIDANCE_INSPECTOR_H

#include "app/play/game_view.h"
#include "ui/facts.h"

typedef enum { SUBJECT_NONE, SUBJECT_FLOOR, SUBJECT_ACTOR, SUBJECT_SHOP_ITEM } SubjectKind;

typedef struct {
    SubjectKind kind;
    Actor actor;
    int shop_item;
    Vec2 at;
} Subject;

typedef struct {
    Subject subject;
    HeroClass hero;
    uint64_t layout; /* the world's sight_hash, when the rest was found */
    Forecast forecast;
    Facts facts;
} Inspection;

/* Start from zeroes. */
typedef struct {
    bool shows_sight;               /* of every enemy */
    Inspection players[HERO_COUNT]; /* by their places on the couch */
} Inspector;

/* Call it when the world has been replaced, and at the end. */
void inspector_forget(Inspector *inspector);

/* Before the room is drawn: finds what is pointed at, and asks `view_def` for its sight. */
void inspector_look(Inspector *inspector, const App *app, const GameView *game_view,
                    const World *world, GameViewDef *view_def);
void inspector_mark_floor(const Inspector *inspector, const Painter *painter, const World *world);
void inspector_draw_cards(const Inspector *inspector, App *app, const GameView *game_view,
                          const Match *match);

#endif
