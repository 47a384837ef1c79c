# The libraries as the system has them, under the names lib::* that src links to.
find_package(PkgConfig REQUIRED)

# Takes pairs of a pkg-config name and a least version. Names all that fall short in one message.
function(require_versions)
    while(ARGN)
        list(POP_FRONT ARGN name least)
        execute_process(COMMAND ${PKG_CONFIG_EXECUTABLE} --modversion ${name}
            OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        if(found STREQUAL "")
            string(APPEND lacking "  ${name} ${least} or later (this system has none)\n")
        elseif(found VERSION_LESS least)
            string(APPEND lacking "  ${name} ${least} or later (this system has ${found})\n")
        endif()
    endwhile()
    if(lacking)
        message(FATAL_ERROR "Kingsbreach cannot be built here. It needs:\n${lacking}"
            "Debian 12, Ubuntu 24.04 and later releases have them.")
    endif()
endfunction()

# Beside each is the newest thing that the game uses of it.
require_versions(
    sdl2 2.24.0 # SDL_HINT_WINDOWS_DPI_SCALING
    SDL2_image 2.6.0 # IMG_LoadSizedSVG_RW
    SDL2_ttf 2.20.0 # TTF_SetFontWrappedAlign
    freetype2 23.0.17 # FreeType 2.10: FT_LOAD_COLOR of layered glyphs
    harfbuzz 2.8.2 # hb_blob_create_from_file_or_fail
    fribidi 1.0.0 # fribidi_get_par_embedding_levels_ex
    libunibreak 1.1 # set_linebreaks_utf32
    libutf8proc 2.2.0 # emoji sequences in utf8proc_grapheme_break_stateful
    fontconfig 2.12.0 # FC_COLOR
    SDL2_mixer 2.0.2 # Mix_OpenAudioDevice
    vorbisfile 1.0.1 # ov_pcm_seek_lap
    libenet 1.3.14 # enet_address_set_host_ip
    libsodium 1.0.12 # crypto_kx_seed_keypair
    miniupnpc 2.0 # upnpDiscoverDevices with a time to live
    libcjson 1.7.13 # cJSON_ParseWithLengthOpts
    zlib 1.2.0) # inflate with no header

function(system_library name)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${ARGN})
    add_library(lib::${name} ALIAS PkgConfig::${name})
endfunction()

system_library(pictures sdl2 SDL2_image SDL2_ttf)
system_library(text freetype2 harfbuzz fribidi libunibreak libutf8proc fontconfig)
system_library(sound SDL2_mixer vorbisfile)
system_library(network libenet libsodium miniupnpc)
system_library(cjson libcjson)
system_library(zlib zlib)

# Debian ships no pkg-config file for libnatpmp.
find_path(NATPMP_INCLUDE_DIR natpmp.h REQUIRED)
find_library(NATPMP_LIBRARY natpmp REQUIRED)
target_include_directories(PkgConfig::network INTERFACE ${NATPMP_INCLUDE_DIR})
target_link_libraries(PkgConfig::network INTERFACE ${NATPMP_LIBRARY})

# Nor for Chipmunk2D. It is linked statically so that its calls to
# sincos can be sent to ours: the C library's differs between CPUs.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY libchipmunk.a REQUIRED)
add_library(lib::chipmunk INTERFACE IMPORTED)
target_include_directories(lib::chipmunk INTERFACE ${CHIPMUNK_INCLUDE_DIR})
target_link_libraries(lib::chipmunk INTERFACE ${CHIPMUNK_LIBRARY} m)
