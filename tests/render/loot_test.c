#include "gfx/sheet.h"

#include "content/room_file.h"
#include "content/rules_file.h"
#include "render/motion_history.h"
#include "render/view.h"
#include "sim/loot/gear.h"
#include "support/room.h"

typedef struct {
    Rulebook *book;
    Room *room;
    World *world;
    View *view;
    Canvas *canvas;
} ShopScene;

static ShopScene shop_open(bool is_mimic)
{
    Error err;
    ShopScene shop = {rulebook_load(SOURCE_DIR "/assets/data", NULL, &err), .view = view_create(),
                      .canvas = sheet_create(480, 200)};
    assert_non_null(shop.book);
    shop.room = room_load(SOURCE_DIR "/tests/render/shop.json", &shop.book->rules, NULL, &err);
    assert_non_null(shop.room);
    shop.room->shop.is_mimic = is_mimic;
    shop.world = world_create(
        &(WorldDef){.rules = &shop.book->rules, .room = shop.room, .party = ALL_HEROES});
    view_enter(shop.view, shop.world);
    return shop;
}

static void shop_close(ShopScene *shop)
{
    canvas_destroy(shop->canvas);
    view_destroy(shop->view);
    world_destroy(shop->world);
    room_destroy(shop->room);
    rulebook_destroy(shop->book);
}

static uint64_t picture_after(ShopScene *shop, const TickInput *input, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        world_step(shop->world, input);
        view_tick(shop->view, shop->world);
    }
    canvas_begin(shop->canvas);
    view_draw(shop->view, shop->canvas, shop->world,
              &(ViewDef){canvas_bounds(shop->canvas), 0.5, ALL_HEROES, .show_sight = true});
    return sheet_hash(shop->canvas);
}

static void a_mimic_is_the_shop_pixel_for_pixel_until_it_is_paid(void **state)
{
    ShopScene honest = shop_open(false);
    ShopScene mimic = shop_open(true);
    TickInput input = {.humans = ALL_HEROES};
    Command *hunter = &input.commands[HERO_HUNTER];
    Command *rogue = &input.commands[HERO_ROGUE];
    command_set_aim(hunter, honest.room->shop.keeper);
    command_set_aim(rogue, honest.room->shop.keeper);
    command_set_move(rogue, vec2(1, -0.1));
    for (int look = 0; look < 12; look++) {
        hunter->buttons = button_bit(look % 2 == 0 ? BUTTON_ATTACK : BUTTON_PING);
        rogue->buttons = look % 2 == 0 ? 0 : button_bit(BUTTON_ATTACK);
        assert_int_equal(picture_after(&mimic, &input, 11), picture_after(&honest, &input, 11));
    }
    assert_int_equal(mimic.world->enemy_count, 0);

    input = (TickInput){.commands[HERO_WARRIOR].buttons = button_bit(BUTTON_ATTACK)};
    assert_int_not_equal(picture_after(&mimic, &input, 5), picture_after(&honest, &input, 5));
    assert_int_equal(mimic.world->enemy_count, 1);
    shop_close(&honest);
    shop_close(&mimic);
}

static void a_fight_with_the_mimic_is_drawn_to_its_end(void **state)
{
    ShopScene shop = shop_open(true);
    TickInput input = {.commands[HERO_WARRIOR].buttons = button_bit(BUTTON_ATTACK)};
    uint64_t last = picture_after(&shop, &input, 2);
    while (shop.world->outcome == OUTCOME_RUNNING && shop.world->tick < 900) {
        const uint64_t next = picture_after(&shop, &(TickInput){0}, 13);
        assert_int_not_equal(next, last);
        last = next;
    }
    assert_int_not_equal(world_heroes_with(shop.world, LIFE_DEAD), 0);
    shop_close(&shop);
}

static void the_purse_counts_to_any_sum_within_three_seconds_and_never_past_it(void **state)
{
    static const int SUMS[] = {121, 0, PRICE_LIMIT, 7};
    ShopScene shop = shop_open(false);
    MotionHistory *history = test_calloc(1, sizeof *history);
    history_start(history, shop.world);
    assert_int_equal(history->gold, 120);
    for (int i = 0; i < COUNT_OF(SUMS); i++) {
        shop.world->loot.gold = SUMS[i];
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
            const int before = history->gold;
            history_follow(history, shop.world);
            assert_in_range(history->gold, int_min(before, SUMS[i]), int_max(before, SUMS[i]));
        }
        assert_int_equal(history->gold, SUMS[i]);
    }
    test_free(history);
    shop_close(&shop);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mimic_is_the_shop_pixel_for_pixel_until_it_is_paid),
        cmocka_unit_test(a_fight_with_the_mimic_is_drawn_to_its_end),
        cmocka_unit_test(the_purse_counts_to_any_sum_within_three_seconds_and_never_past_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
