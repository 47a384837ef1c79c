# Real windows in real time, which the sanitizers would only slow down.
foreach(name breach takes friends practice expedition wipe people desktop)
    add_test(NAME window.${name}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name} $<TARGET_FILE:kingsbreach>)
    set_tests_properties(window.${name} PROPERTIES LABELS release-only SKIP_RETURN_CODE 77)
endforeach()

# Of its ways, the one with the most screens. net.homes has them all without windows.
add_test(NAME window.homes
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/homes $<TARGET_FILE:kingsbreach> punch b)
set_tests_properties(window.homes PROPERTIES LABELS release-only SKIP_RETURN_CODE 77)
