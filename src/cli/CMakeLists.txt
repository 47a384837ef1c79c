kingsbreach_library(cli kb_game kb_generator kb_render $<TARGET_NAME_IF_EXISTS:kb_app>)
target_compile_definitions(kb_cli PUBLIC KINGSBREACH_VERSION="${PROJECT_VERSION}")

add_executable(kingsbreach main.c)
target_compile_options(kingsbreach PRIVATE ${KINGSBREACH_WARNINGS})
target_link_libraries(kingsbreach PRIVATE kb_cli)
set_target_properties(kingsbreach PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

if(NOT WIN32 AND NOT EMSCRIPTEN)
    add_executable(kingsbreach-relay relay/main.c commands/relay_command.c arguments.c interrupt.c)
    target_compile_options(kingsbreach-relay PRIVATE ${KINGSBREACH_WARNINGS})
    target_link_libraries(kingsbreach-relay PRIVATE kb_net)
    # It calls little but ENet.
    target_link_options(kingsbreach-relay PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
    set_target_properties(kingsbreach-relay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
endif()

# The program looks for its files in data/ beside itself. Links let an edit show with no rebuild.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/data)
foreach(folder IN LISTS KINGSBREACH_DATA)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${CMAKE_BINARY_DIR}/data/${folder} SYMBOLIC)
endforeach()
# Where scripts/package-web leaves the browser build, if it is ever run.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/web ${CMAKE_BINARY_DIR}/data/web SYMBOLIC)
