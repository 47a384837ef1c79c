add_test(NAME install.moved
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/moved ${CMAKE_COMMAND} ${CMAKE_BINARY_DIR})
add_test(NAME install.old_libraries
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/old-libraries ${CMAKE_COMMAND})
add_test(NAME install.fonts COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fonts ${CMAKE_COMMAND})
set_tests_properties(install.moved install.old_libraries install.fonts
    PROPERTIES LABELS release-only)
