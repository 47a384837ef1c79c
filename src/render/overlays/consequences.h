/* Draws a forecast as lines and rings. */
#ifndef RENDER_OVERLAYS_CONSEQUENCES_H
#define RENDER_OVERLAYS_CONSEQUENCES_H

#include "render/painter.h"
#include "sim/forecast.h"

/* A ring round an enemy or a prop that some words refer to. */
void consequences_ring(const Painter *painter, const World *world, Actor actor, Colour colour);

/* The answers of forecast_disturb and forecast_stand. */
void consequences_draw(const Painter *painter, const World *world, const Forecast *forecast);
void consequences_draw_watchers(const Painter *painter, const World *world,
                                const Forecast *forecast, Vec2 at);

#endif
