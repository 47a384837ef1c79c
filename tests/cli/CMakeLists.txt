add_test(NAME cli.commands COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/commands $<TARGET_FILE:kingsbreach>)
