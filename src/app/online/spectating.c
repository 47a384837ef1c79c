#include "app/online/spectating.h"

#define SHOWN_SECONDS 4.0
#define CURSOR_TILES_PER_SECOND 18.0

void spectators_read_keys(App *app, Party *party, const View *view, const Room *room,
                          double seconds)
{
    for (Player *player = app->locals.players; player < app->locals.players + app->locals.count;
         player++) {
        Device *device = &app->devices.all[player->device];
        if (player->hero != NO_HERO || player->unplugged) {
            continue;
        }
        const Vec2 stick = stick_beyond(device->right_stick, app->profile.settings.aim_dead_zone);
        const Vec2 from = vec2_is_zero(player->cursor) ? vec2(room->width / 2.0, room->height / 2.0)
                                                       : player->cursor;
        player->cursor = room_confine(
            room,
            player->device == KEYBOARD ? view_to_room(view, app->devices.pointer)
                                       : vec2_along(from, stick, CURSOR_TILES_PER_SECOND * seconds),
            0.25);
        if (device_take(device, ACTION_PING)) {
            party_point(party, player->cursor);
        }
    }
}

void pointings_follow(Pointings *pointings, App *app, const Party *party)
{
    for (int member = 0; member < MEMBER_CAPACITY; member++) {
        const Pointing pointing = party_pointing(party, member);
        if (pointing.count != pointings->counts[member]) {
            pointings->counts[member] = pointing.count;
            pointings->heard_at[member] = app->seconds;
            audio_play(app->audio, UI_SOUND_MOVE);
            app_log(app, "%s points", party_roster(party)->members[member].name);
        }
    }
}

void pointings_draw(const Pointings *pointings, App *app, const Party *party, const View *view)
{
    Ui *ui = &app->ui;
    const Painter *painter = view_painter(view);
    for (int member = 0; member < MEMBER_CAPACITY; member++) {
        const double age = app->seconds - pointings->heard_at[member];
        if (pointings->counts[member] == 0 || age > SHOWN_SECONDS) {
            continue;
        }
        const Vec2 at = party_pointing(party, member).at;
        const double opacity = real_min(SHOWN_SECONDS - age, 1);
        const double radius = 0.65 + real_max(1 - 5 * age, 0);
        const Colour colour = colour_fade(COLOUR_PARCHMENT, opacity);
        paint_ring(painter, at, radius, (Stroke){0.14, colour_fade(COLOUR_INK, 0.7 * opacity)});
        paint_ring(painter, at, radius, (Stroke){0.07, colour});
        canvas_text(ui->canvas, party_roster(party)->members[member].name,
                    view_to_pixel(view, vec2(at.x, at.y + 1)),
                    ui_centred(ui, FONT_BOLD, 15, colour));
    }
    for (int i = 0; i < app->locals.count && !app_shows_menu(app); i++) {
        const Player *player = &app->locals.players[i];
        if (player->hero == NO_HERO) {
            canvas_sprite(ui->canvas, (SpriteDraw){"cursor", view_to_pixel(view, player->cursor),
                                                   .height = 30 * ui->unit});
        }
    }
}
