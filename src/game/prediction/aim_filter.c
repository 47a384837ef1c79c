#include "game/prediction/aim_filter.h"

enum { STRIDE_TICKS = 12 };

/* So far off that the hero can walk for a while and still face the same way. */
#define FAR_AWAY (AIM_LIMIT / 2.0)

Command aim_filter_mend(const AimFilter *filter, Command command, const Hero *hero)
{
    if (filter->is_holding_back && !command_has_aim(&command)) {
        command_set_aim(&command, vec2_along(hero->at, hero->facing, FAR_AWAY));
    }
    return command;
}

Command aim_filter_thin(AimFilter *filter, Command command, const Hero *hero, int tick)
{
    const Command *sent = &filter->sent;
    const bool acts = command.buttons != sent->buttons || hero->attack_tick == tick ||
                      (hero->cannon != NO_PROP && button_in(command.buttons, BUTTON_ATTACK));
    const bool is_new = command.aim_x != sent->aim_x || command.aim_y != sent->aim_y;
    filter->is_holding_back =
        is_new && !acts && command_has_aim(&command) && tick < filter->aimed_tick + STRIDE_TICKS;
    if (filter->is_holding_back) {
        command.aim_x = sent->aim_x;
        command.aim_y = sent->aim_y;
    } else if (is_new) {
        filter->aimed_tick = tick;
    }
    filter->sent = command;
    return command;
}
