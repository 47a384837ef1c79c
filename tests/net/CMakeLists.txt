add_library(net_support STATIC test_party.c test_socket.c proxy.c rig.c)
target_link_libraries(net_support PUBLIC kb_game test_settings)
kingsbreach_tests(net_support)

add_executable(bot_peer bot_peer.c)
target_link_libraries(bot_peer PRIVATE kb_game test_settings)
foreach(name processes soak)
    add_dependencies(net_${name}_test kingsbreach bot_peer)
    target_compile_definitions(net_${name}_test PRIVATE
        KINGSBREACH="$<TARGET_FILE:kingsbreach>" BOT_PEER="$<TARGET_FILE:bot_peer>")
    set_tests_properties(net.${name} PROPERTIES LABELS release-only)
endforeach()

add_executable(lag_survey EXCLUDE_FROM_ALL lag_survey.c)
target_link_libraries(lag_survey PRIVATE net_support)
add_dependencies(lag_survey kingsbreach)
target_compile_definitions(lag_survey PRIVATE KINGSBREACH="$<TARGET_FILE:kingsbreach>")

add_executable(list_lan list_lan.c)
target_link_libraries(list_lan PRIVATE kb_net test_settings)
add_test(NAME net.homes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/in-namespaces
    $<TARGET_FILE:kingsbreach> $<TARGET_FILE:kingsbreach-relay> $<TARGET_FILE:list_lan>)
set_tests_properties(net.homes PROPERTIES LABELS release-only SKIP_RETURN_CODE 77)
