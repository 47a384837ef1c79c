add_test(NAME layout.includes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-includes)
add_test(NAME layout.includes_bite COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/includes-bite)
