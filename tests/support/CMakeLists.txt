add_library(test_scene STATIC scene.c loot.c)
target_link_libraries(test_scene PUBLIC test_settings kb_game)
