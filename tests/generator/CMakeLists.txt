kingsbreach_tests(kb_generator)
set_tests_properties(generator.generator PROPERTIES LABELS release-only)

add_test(NAME generator.command
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-command $<TARGET_FILE:kingsbreach>)
set_tests_properties(generator.command PROPERTIES LABELS release-only)
