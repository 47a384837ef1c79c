add_library(replay_support STATIC rehearsal.c)
target_link_libraries(replay_support PUBLIC kb_game test_settings)
kingsbreach_tests(replay_support net_support)

add_test(NAME replay.commands
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-commands $<TARGET_FILE:kingsbreach>)
set_tests_properties(replay.damage replay.long PROPERTIES LABELS release-only)
