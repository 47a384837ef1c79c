add_library(replay_support STATIC rehearsal.c)
target_link_libraries(replay_support PUBLIC kb_match test_settings)
kingsbreach_tests(replay_support net_support)

add_test(NAME replay.commands
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-commands $<TARGET_FILE:kingsbreach>)
add_test(NAME replay.fuzz COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fuzz -seed=1 -runs=2000)
set_tests_properties(replay.fuzz replay.damage PROPERTIES LABELS release-only)
set_tests_properties(replay.fuzz PROPERTIES TIMEOUT 600) # most of it is a build with clang

# Only clang can link it, so other builds just keep it compiling.
add_library(replay_fuzz_target OBJECT fuzz_target.c)
target_link_libraries(replay_fuzz_target PUBLIC kb_match test_settings)
if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
    add_executable(replay_fuzzer)
    target_link_libraries(replay_fuzzer PRIVATE replay_fuzz_target -fsanitize=fuzzer)
endif()
