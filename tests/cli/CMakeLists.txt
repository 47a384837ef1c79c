add_test(NAME cli.commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/commands $<TARGET_FILE:kingsbreach>)
add_test(NAME cli.outputs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/outputs $<TARGET_FILE:kingsbreach>)
