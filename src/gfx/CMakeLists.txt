kingsbreach_library(gfx kb_base lib::pictures)
# SDL.h would otherwise pull in every x86 intrinsic, which is most of the time to compile a file.
target_compile_definitions(kb_gfx PUBLIC SDL_DISABLE_IMMINTRIN_H)

find_path(VOLLKORN_FOLDER Vollkorn-Black.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts/truetype/vollkorn
    DOC "The folder that holds the Vollkorn fonts (Debian: fonts-vollkorn)")
find_program(HB_SUBSET hb-subset DOC "Halves the fonts' size (Debian: libharfbuzz-bin)")
set(fonts ${CMAKE_BINARY_DIR}/data/fonts)
file(MAKE_DIRECTORY ${fonts})
foreach(font Vollkorn-Regular.ttf Vollkorn-Bold.ttf Vollkorn-Black.ttf)
    if(HB_SUBSET)
        # Every character stays. What goes is hinting, and alternatives that are never drawn.
        execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${HB_SUBSET} ${VOLLKORN_FOLDER}/${font}
            --unicodes=* --name-IDs=* --layout-features+=lnum,tnum --no-hinting --notdef-outline
            --output-file=${fonts}/${font})
    else()
        file(COPY ${VOLLKORN_FOLDER}/${font} DESTINATION ${fonts})
    endif()
endforeach()
