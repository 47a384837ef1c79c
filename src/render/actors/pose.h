/* How a body is held, whatever its build. It faces right: x is forwards and y down, and angles are
 * in radians, clockwise. Lengths are in sprite units unless a field says otherwise. */
#ifndef RENDER_ACTORS_POSE_H
#define RENDER_ACTORS_POSE_H

#include "sim/rules.h"

typedef enum { EYES_OPEN, EYES_SHUT, EYES_WIDE, EYES_COUNT } Eyes;

typedef struct {
    Vec2 shift;    /* of the whole body */
    double roll;   /* likewise, about the hips */
    double crouch; /* how far the hips sink, in legs' lengths */
    double lean;   /* of the torso */
    double nod;    /* of the head, on top of that */
    double glance; /* 0 looks the way that the body faces, and 1 over the other shoulder */
    double hat_lift;
    Vec2 front_foot, back_foot; /* from where they stand, in legs' lengths */
    Vec2 hand, off_hand;        /* from their shoulders, in arms' lengths */
    double weapon_angle;
    double support;     /* 0..1, of the off hand's way to the weapon... */
    double support_gap; /* ...which it holds this far behind the grip */
    double shading;     /* 0..1, of the off hand's way to the brow */
    double stowed;      /* 0..1, of the weapon's way to the figure's back */
    Eyes eyes;
    bool weapon_behind; /* the body */
    bool off_hand_busy; /* so what it carries hangs by the hip */
} Pose;

/* How a weapon is held and used. */
typedef enum { GRIP_BLADE, GRIP_POINT, GRIP_BOW, GRIP_STOCK, GRIP_STAFF, GRIP_BLAST } Grip;

Grip grip_of(const Weapon *weapon);

/* `share` is clamped to 0..1. What cannot be mixed changes halfway. */
Pose pose_blend(Pose from, Pose to, double share);

/* Upright, with the weapon lowered. */
Pose pose_at_ease(Grip grip);
/* On the floor, with the weapon put by. */
Pose pose_seated(Grip grip);
Pose pose_startled(Grip grip);
/* Stunned. `sway` swings between -1 and 1. */
Pose pose_dazed(Grip grip, double sway);
/* Thrown back on its heels by a blow that may have killed it. */
Pose pose_reeling(Grip grip, double sway);

typedef struct {
    Grip grip;
    double aim;        /* an angle */
    double windup;     /* 0..1 */
    double attack_age; /* ticks since its last blow or shot */
    double reload;     /* 0..1 while a shooter reloads, and otherwise 1 */
} Fighting;

Pose pose_fighting(const Fighting *fighting);

/* Adds a step. `gait` is the way that it goes, of length 1 at a run; `phase` is an angle. */
void pose_walk(Pose *pose, Vec2 gait, double phase);

#endif
