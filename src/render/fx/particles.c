#include "render/fx/particles.h"

#include "render/actors/item_icons.h"

void particles_add(Particles *particles, Particle particle)
{
    particles->items[particles->added++ % PARTICLE_CAPACITY] = particle;
}

/* A crescent, made of arcs that grow shorter and thicker towards its leading end. */
static void draw_slash(const Painter *painter, const Particle *slash, double life, Colour colour)
{
    const double swept = 2 * slash->spin * ease_out(life * 2.5 + 0.2);
    const double lead = slash->radians - slash->spin + swept;
    for (int i = 0; i < 4; i++) {
        const double width = (0.08 + 0.13 * i) * (1 - life);
        paint_arc(painter, (Arc){slash->at, slash->size - width / 2, lead, -swept * (1 - 0.22 * i)},
                  (Stroke){width, colour_fade(colour, i == 0 ? 1 : 0.4)});
    }
}

static void draw_words(const Painter *painter, const Particle *particle, Vec2 at, Colour colour)
{
    const TextStyle style = {FONT_BLACK, particle->size, colour, ALIGN_CENTRE,
                             .edge = EDGE_OUTLINE};
    if (particle->kind == PARTICLE_WORDS) {
        paint_text(painter, particle->name, at, style);
    } else {
        paint_text(painter, phrase("%+d", particle->number).text, at, style);
    }
}

static void draw_picture(const Painter *painter, const Particle *particle, SpriteDraw look)
{
    if (particle->kind == PARTICLE_ITEM) {
        look.at = paint_pixel(painter, look.at);
        look.scale = painter->camera.tile / SPRITE_UNITS;
        item_draw_icon(painter->canvas, particle->item, look);
    } else {
        look.name = particle->name;
        look.zoom = real_max(look.zoom, 0.01);
        look.radians += particle->radians;
        paint_sprite(painter, look);
    }
}

static void draw_particle(const Painter *painter, const Particle *particle, double life)
{
    const double eased = ease_out(life);
    const Vec2 at = raised(vec2_along(particle->at, particle->dir, eased),
                           particle->hop * sin(PI * real_min(life * 1.4, 1)));
    const double size = particle->size + (particle->end_size - particle->size) * eased;
    const Colour hue = particle->end_colour != 0
                           ? colour_mix(particle->colour, particle->end_colour, life * 1.6)
                           : particle->colour;
    const Colour colour = particle->stays ? hue : colour_fade(hue, real_max(2 - 2 * life, 0.01));
    switch (particle->kind) {
    case PARTICLE_SPRITE:
    case PARTICLE_ITEM:
        draw_picture(
            painter, particle,
            (SpriteDraw){
                .at = at, .zoom = size, .radians = particle->spin * eased, .tint = colour});
        break;
    case PARTICLE_FIRE:
        draw_picture(painter, particle,
                     (SpriteDraw){.at = raised(at, 0.5 * life * life),
                                  .zoom = size * real_min(1.7 - 1.7 * life, 1),
                                  .tint = colour_mix(hue, 0xff9060ffU, 2 * life - 1)});
        break;
    case PARTICLE_LIGHT:
        draw_picture(painter, particle,
                     (SpriteDraw){.at = at,
                                  .zoom = size,
                                  .additive = true,
                                  .tint = colour_fade(hue, real_max(1 - life * life, 0.01))});
        break;
    case PARTICLE_IMPACT:
        draw_picture(painter, particle,
                     (SpriteDraw){.at = at,
                                  .zoom = life < 0.6 ? particle->size : particle->end_size,
                                  .tint = life < 0.6 ? particle->colour : particle->end_colour});
        break;
    case PARTICLE_DISC:
        paint_disc(painter, at, size, colour);
        break;
    case PARTICLE_GLOW:
        paint_glow(painter, at, size, colour_fade(hue, 1 - life));
        break;
    case PARTICLE_RING:
        paint_ring(painter, at, size,
                   (Stroke){0.03 + 0.14 * (1 - life),
                            particle->is_low ? colour_fade(hue, (1 - life) * (1 - life)) : colour});
        break;
    case PARTICLE_SLASH:
        draw_slash(painter, particle, life, colour);
        break;
    case PARTICLE_SPARK:
        paint_streak(painter, vec2_along(particle->at, particle->dir, eased * eased * 0.9), at,
                     (Stroke){size, colour});
        break;
    case PARTICLE_TRACER:
        paint_streak(painter, vec2_along(particle->at, particle->dir, life * life),
                     vec2_add(particle->at, particle->dir), (Stroke){size, colour});
        break;
    case PARTICLE_WORDS:
    case PARTICLE_NUMBER:
        draw_words(painter, particle, at, colour);
        break;
    }
}

static bool is_flash(ParticleKind kind)
{
    return kind == PARTICLE_LIGHT || kind == PARTICLE_IMPACT || kind == PARTICLE_GLOW;
}

void particles_draw(const Particles *particles, const Scene *scene)
{
    const Painter *painter = &scene->painter;
    for (int i = int_max(0, particles->added - PARTICLE_CAPACITY); i < particles->added; i++) {
        const Particle *particle = &particles->items[i % PARTICLE_CAPACITY];
        const double life = (scene->clock - particle->born_tick) / particle->ticks;
        if (life >= 0 && (life < 1 || particle->stays) &&
            (scene->flashes || !is_flash(particle->kind)) &&
            paint_shows(painter, particle->at, vec2_length(particle->dir) + 4)) {
            draw_particle(painter, particle, real_min(life, 1));
        }
    }
}
