set(KINGSBREACH_WARNINGS
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
    $<$<BOOL:${KINGSBREACH_WERROR}>:-Werror>)
if(MINGW)
    list(APPEND KINGSBREACH_WARNINGS -Wno-float-conversion) # Its own isinf() sets this off.
endif()

# Where tests spend their time. Under the sanitizers, the rest take longer to optimise than to run.
set(busy_libraries base physics sim content bot replay audio)

# A Vec2 is passed in two registers. Packing them into one goes through memory, and stalls.
set(geometry_libraries base physics sim bot)

# What a browser has no use for, and cannot build.
set(desktop_only "/cli/bench/|/net/web/server/|/system_fonts_fontconfig")

# Makes the sources in and below this folder the library kb_<name>, linked to the other arguments.
function(kingsbreach_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    set(for_web ${sources})
    list(FILTER for_web INCLUDE REGEX "_web\\.c$")
    if(EMSCRIPTEN) # NAME_web.c takes the place of any NAME.c.
        list(TRANSFORM for_web REPLACE "_web\\.c$" .c OUTPUT_VARIABLE replaced)
        list(REMOVE_ITEM sources ${replaced})
        list(FILTER sources EXCLUDE REGEX ${desktop_only})
    else()
        list(REMOVE_ITEM sources ${for_web})
    endif()
    if(for_web AND KINGSBREACH_TESTS) # Never linked, but so they are compiled and linted.
        add_library(kb_${name}_web OBJECT ${for_web})
        target_compile_options(kb_${name}_web PRIVATE ${KINGSBREACH_WARNINGS})
        target_include_directories(kb_${name}_web PRIVATE
            $<TARGET_PROPERTY:kb_${name},INCLUDE_DIRECTORIES>)
        target_link_libraries(kb_${name}_web PRIVATE kb_${name})
    endif()
    add_library(kb_${name} STATIC ${sources})
    target_include_directories(kb_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(kb_${name} PRIVATE ${KINGSBREACH_WARNINGS})
    target_link_libraries(kb_${name} PUBLIC ${ARGN})
    if(name IN_LIST geometry_libraries)
        target_compile_options(kb_${name} PRIVATE -fno-tree-slp-vectorize)
    endif()
    if(KINGSBREACH_SANITIZE AND NOT name IN_LIST busy_libraries)
        target_compile_options(kb_${name} PRIVATE -O0)
    endif()
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
