add_library(test_playthrough STATIC autopilot.c playthrough.c)
target_link_libraries(test_playthrough PUBLIC test_settings kb_game)
kingsbreach_tests(test_scene test_playthrough net_support)
set_tests_properties(game.whole_run PROPERTIES LABELS release-only)
