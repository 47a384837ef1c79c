# The libraries, under the names lib::* that src links to. Each is the system's, unless it is
# carried: compiled into the program from its pinned source, by the file of its name in carried/.
set(carried "")
if(KINGSBREACH_PACKAGE OR WIN32 OR EMSCRIPTEN) # These have another name in each release of Debian.
    list(APPEND carried miniupnpc libutf8proc libunibreak)
endif()
if(KINGSBREACH_PACKAGE STREQUAL "download" OR WIN32 OR EMSCRIPTEN) # A desktop may well lack these.
    list(APPEND carried
        sdl2 SDL2_image vorbisfile libenet libsodium natpmp libcjson)
endif()
if(WIN32 OR EMSCRIPTEN)
    list(APPEND carried freetype2 harfbuzz fribidi zlib)
endif()

if(NOT EMSCRIPTEN) # A page serves nobody.
    set(web_server libwebsockets)
endif()
if(KINGSBREACH_PACKAGE OR WIN32) # Debian's has changed its name too, and brings OpenSSL.
    list(APPEND carried ${web_server})
endif()

# Takes pairs of a pkg-config name and a least version. Names all that fall short in one message.
function(require_versions)
    while(ARGN)
        list(POP_FRONT ARGN name least)
        if(name IN_LIST carried)
            continue()
        endif()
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

# Makes lib::NAME of the libraries that follow, by their pkg-config names.
function(offer name)
    add_library(lib::${name} INTERFACE IMPORTED)
    foreach(library IN LISTS ARGN)
        if(library IN_LIST carried)
            target_link_libraries(lib::${name} INTERFACE carried::${library})
        elseif(TARGET system::${library})
            target_link_libraries(lib::${name} INTERFACE system::${library})
        else()
            list(APPEND modules ${library})
        endif()
    endforeach()
    if(modules)
        pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${modules})
        target_link_libraries(lib::${name} INTERFACE PkgConfig::${name})
    endif()
endfunction()

# For a library that has no pkg-config file in Debian.
function(import name headers library)
    add_library(system::${name} INTERFACE IMPORTED)
    target_include_directories(system::${name} INTERFACE ${headers})
    target_link_libraries(system::${name} INTERFACE ${library} ${ARGN})
endfunction()

if(NOT WIN32 AND NOT EMSCRIPTEN)
    find_package(PkgConfig REQUIRED)
    # Beside each is the newest thing that the game uses of it.
    require_versions(
        sdl2 2.24.0 # SDL_HINT_WINDOWS_DPI_SCALING
        SDL2_image 2.6.0 # IMG_LoadSizedSVG_RW
        freetype2 23.0.17 # FreeType 2.10: FT_LOAD_COLOR of layered glyphs
        harfbuzz 2.6.0 # hb_font_set_var_named_instance
        fribidi 1.0.0 # fribidi_get_par_embedding_levels_ex
        libunibreak 1.1 # set_linebreaks_utf32
        libutf8proc 2.2.0 # emoji sequences in utf8proc_grapheme_break_stateful
        fontconfig 2.12.0 # FC_COLOR
        vorbisfile 1.0.1 # ov_pcm_seek_lap
        libenet 1.3.14 # enet_address_set_host_ip
        libsodium 1.0.14 # sodium_bin2base64
        libwebsockets 4.1.0 # lws_service that does not wait
        miniupnpc 2.0 # upnpDiscoverDevices with a time to live
        libcjson 1.7.13 # cJSON_ParseWithLengthOpts
        zlib 1.2.0) # inflate with no header
    set(font_finder fontconfig)
endif()

if(NOT natpmp IN_LIST carried)
    find_path(NATPMP_INCLUDE_DIR natpmp.h REQUIRED)
    find_library(NATPMP_LIBRARY natpmp REQUIRED)
    import(natpmp ${NATPMP_INCLUDE_DIR} ${NATPMP_LIBRARY})
endif()

include(${CMAKE_CURRENT_LIST_DIR}/exact-chipmunk.cmake)
find_exact_chipmunk(exact)
if(exact)
    import(chipmunk ${CHIPMUNK_INCLUDE_DIR} ${CHIPMUNK_LIBRARY} m)
else()
    list(APPEND carried chipmunk)
endif()

offer(pictures sdl2 SDL2_image)
offer(text freetype2 harfbuzz fribidi libunibreak libutf8proc ${font_finder})
offer(sound sdl2 vorbisfile)
offer(network libenet libsodium miniupnpc natpmp ${web_server})
offer(cjson libcjson)
offer(zlib zlib)
offer(chipmunk chipmunk)
add_subdirectory(${CMAKE_CURRENT_LIST_DIR}/carried carried EXCLUDE_FROM_ALL)
