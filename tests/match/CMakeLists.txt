add_library(test_trek STATIC trek.c wayfarer.c)
target_link_libraries(test_trek PUBLIC test_settings kb_match)
kingsbreach_tests(test_scene test_trek net_support)
set_tests_properties(match.whole_run PROPERTIES LABELS release-only)
