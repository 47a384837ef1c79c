kingsbreach_tests(test_rig)
target_link_libraries(traps_party_test PRIVATE net_support)
target_link_libraries(traps_sight_test PRIVATE test_scene)
target_compile_definitions(traps_sight_test PRIVATE DATA_DIR="${CMAKE_BINARY_DIR}/data")

add_executable(print_move_keys print_move_keys.c)
target_link_libraries(print_move_keys PRIVATE test_settings kb_app)
add_test(NAME traps.azerty COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/azerty $<TARGET_FILE:kingsbreach>
    $<TARGET_FILE:print_move_keys>)
add_test(NAME traps.port COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/one-port $<TARGET_FILE:kingsbreach>)
set_tests_properties(traps.azerty traps.port traps.screen PROPERTIES
    LABELS release-only SKIP_RETURN_CODE 77)
