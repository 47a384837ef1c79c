kingsbreach_tests(test_scene kb_solver)
set_tests_properties(solver.solver PROPERTIES LABELS release-only)

add_test(NAME solver.command
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-command $<TARGET_FILE:kingsbreach>)
add_test(NAME solver.audit_command
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-audit $<TARGET_FILE:kingsbreach>)
set_tests_properties(solver.audit PROPERTIES LABELS release-only)
