add_test(NAME layout.includes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-includes)
