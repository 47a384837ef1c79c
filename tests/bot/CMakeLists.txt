add_library(test_squad STATIC squad.c)
target_link_libraries(test_squad PUBLIC test_scene kb_bot)
kingsbreach_tests(test_squad)
