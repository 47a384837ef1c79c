add_test(NAME install.moved
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/moved ${CMAKE_COMMAND} ${CMAKE_BINARY_DIR})
set_tests_properties(install.moved PROPERTIES LABELS release-only)
