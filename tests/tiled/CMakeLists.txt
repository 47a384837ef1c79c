# The real Tiled, which the sanitizers have no part in.
add_test(NAME tiled.round_trip COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/round-trip)
add_test(NAME tiled.extension COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/extension)
set_tests_properties(tiled.round_trip tiled.extension PROPERTIES LABELS release-only)
kingsbreach_tests(kb_render kb_content)
