pkg_check_modules(SDL_PICTURES REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf)
kingsbreach_library(render kb_sim PkgConfig::SDL_PICTURES)

find_path(VOLLKORN_FOLDER Vollkorn-Black.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts/truetype/vollkorn
    DOC "The folder that holds the Vollkorn fonts (Debian: fonts-vollkorn)")
foreach(weight Regular Bold Black)
    file(COPY ${VOLLKORN_FOLDER}/Vollkorn-${weight}.ttf DESTINATION ${CMAKE_BINARY_DIR}/data/fonts)
endforeach()
