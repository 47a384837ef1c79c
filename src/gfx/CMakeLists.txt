kingsbreach_library(gfx kb_base lib::pictures)
target_link_libraries(kb_gfx PRIVATE lib::text "$<$<BOOL:${WIN32}>:dwrite;uuid>")
# SDL.h would otherwise pull in every x86 intrinsic, which is most of the time to compile a file.
target_compile_definitions(kb_gfx PUBLIC SDL_DISABLE_IMMINTRIN_H)

include(${PROJECT_SOURCE_DIR}/cmake/vollkorn.cmake)
set(weights Vollkorn-Regular.ttf Vollkorn-Bold.ttf Vollkorn-Black.ttf)
find_vollkorn(vollkorn ${weights})
find_program(HB_SUBSET hb-subset DOC "Halves the fonts' size (Debian: libharfbuzz-bin)")
set(fonts ${CMAKE_BINARY_DIR}/data/fonts)
file(MAKE_DIRECTORY ${fonts})
foreach(font IN LISTS weights)
    if(HB_SUBSET)
        # Every character stays. What goes is hinting, and alternatives that are never drawn.
        execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${HB_SUBSET} ${vollkorn}/${font}
            --unicodes=* --name-IDs=* --layout-features+=lnum,tnum --no-hinting --notdef-outline
            --output-file=${fonts}/${font})
    else()
        file(COPY ${vollkorn}/${font} DESTINATION ${fonts})
    endif()
endforeach()
