# Each NAME_fuzz.c is a libFuzzer target. Every build compiles them, but only the one that the
# script `run` makes can link them. That build is with clang, so it leaves out what it can.
add_library(fuzz_support STATIC fuzz.c)
target_link_libraries(fuzz_support PUBLIC kb_game test_settings)

add_library(fuzz_mutator OBJECT mutator.c)
target_link_libraries(fuzz_mutator PUBLIC fuzz_support)

add_library(fuzz_settings STATIC ../../src/app/saves/save_archive.c
    ../../src/app/settings.c ../../src/app/input/bindings.c ../../src/app/input/keys.c
    ../../src/ui/phrases.c)
target_include_directories(fuzz_settings PUBLIC
    $<TARGET_PROPERTY:kb_app,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(fuzz_settings PUBLIC SDL_DISABLE_IMMINTRIN_H)
target_link_libraries(fuzz_settings PUBLIC kb_content SDL2 lib::network)

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.c)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM target)
    string(REGEX REPLACE "_fuzz$" "" name ${target})
    if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
        add_executable(${target} ${source})
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${target} OBJECT ${source})
    endif()
    target_link_libraries(${target} PRIVATE fuzz_support)
    if(NOT name MATCHES "^(net|replay)$") # the rest read JSON
        target_link_libraries(${target} PRIVATE fuzz_mutator)
    endif()
    add_test(NAME fuzz.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${name} -seed=1 -runs=2000)
    set_tests_properties(fuzz.${name} PROPERTIES
        LABELS release-only RESOURCE_LOCK fuzz_build TIMEOUT 600) # the first one builds
    set_property(TEST fuzz.${name} PROPERTY COST 10) # one at a time, so they start first
endforeach()
target_link_libraries(settings_fuzz PRIVATE fuzz_settings)
target_link_libraries(save_fuzz PRIVATE fuzz_settings)
