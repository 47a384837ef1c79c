add_executable(print_hashes print_hashes.c)
target_link_libraries(print_hashes PRIVATE kb_content test_settings)

add_test(NAME determinism.snapshots COMMAND print_hashes --restoring ${PROJECT_SOURCE_DIR})
add_test(NAME determinism.builds
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compare-builds $<TARGET_FILE:print_hashes>)
set_tests_properties(determinism.builds PROPERTIES LABELS release-only)

# Configuring probes only the system's Chipmunk2D. This probes whichever copy it chose.
add_executable(chipmunk_probe ${PROJECT_SOURCE_DIR}/cmake/chipmunk_probe.c)
target_link_libraries(chipmunk_probe PRIVATE lib::chipmunk)
add_test(NAME determinism.chipmunk COMMAND chipmunk_probe)
