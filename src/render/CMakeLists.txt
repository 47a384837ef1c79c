kingsbreach_library(render kb_sim lib::pictures)
# SDL.h would otherwise pull in every x86 intrinsic, which is most of the time to compile a file.
target_compile_definitions(kb_render PUBLIC SDL_DISABLE_IMMINTRIN_H)

find_path(VOLLKORN_FOLDER Vollkorn-Black.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts/truetype/vollkorn
    DOC "The folder that holds the Vollkorn fonts (Debian: fonts-vollkorn)")
foreach(weight Regular Bold Black)
    file(COPY ${VOLLKORN_FOLDER}/Vollkorn-${weight}.ttf DESTINATION ${CMAKE_BINARY_DIR}/data/fonts)
endforeach()
