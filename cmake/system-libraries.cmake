# The libraries as the system has them, under the names lib::* that src links to.
find_package(PkgConfig REQUIRED)

function(system_library name)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${ARGN})
    add_library(lib::${name} ALIAS PkgConfig::${name})
endfunction()

system_library(pictures sdl2 SDL2_image SDL2_ttf)
system_library(sound SDL2_mixer vorbisfile)
system_library(network libenet libsodium miniupnpc)
system_library(cjson libcjson)
system_library(zlib zlib)

# Debian ships no pkg-config file for Chipmunk2D. It is linked statically so that its calls to
# sincos can be sent to ours: the C library's differs between CPUs.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY libchipmunk.a REQUIRED)
add_library(lib::chipmunk INTERFACE IMPORTED)
target_include_directories(lib::chipmunk INTERFACE ${CHIPMUNK_INCLUDE_DIR})
target_link_libraries(lib::chipmunk INTERFACE ${CHIPMUNK_LIBRARY} m)
