# Windows has no packages, so the libraries are compiled here, with only what the game uses, under
# the same names lib::* as in system-libraries.cmake.
include(sources.cmake)
add_compile_definitions(NDEBUG __USE_MINGW_ANSI_STDIO=1)
add_compile_options(-w)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # A variable set here decides a library's option.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/include)

# A static library of some FILES (patterns, without the EXCEPT expression) of a pinned source.
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCEPT "FILES;HEADERS;DEFINES;LINKS")
    list(TRANSFORM arg_FILES PREPEND ${${name}_SOURCE_DIR}/)
    list(TRANSFORM arg_HEADERS PREPEND ${${name}_SOURCE_DIR}/)
    file(GLOB sources ${arg_FILES})
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/(${arg_EXCEPT})[^/]*$")
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} SYSTEM PUBLIC ${arg_HEADERS} ${generated})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
endfunction()

function(offer name)
    add_library(lib::${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(lib::${name} INTERFACE ${ARGN})
endfunction()

# SDL and FreeType are built by their own rules.
set(SDL_SHARED OFF CACHE BOOL "")
foreach(feature TEST OPENGLES VULKAN OFFSCREEN POWER SENSOR)
    set(SDL_${feature} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${sdl_SOURCE_DIR} sdl EXCLUDE_FROM_ALL)
target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
foreach(feature ZLIB BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${feature} ON)
endforeach()
add_subdirectory(${freetype_SOURCE_DIR} freetype EXCLUDE_FROM_ALL)
target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB) # Its copy would clash.
target_link_libraries(freetype PRIVATE $<BUILD_INTERFACE:zlib>)

# HarfBuzz kerns the text, which is otherwise wider than on Linux.
library(harfbuzz FILES src/harfbuzz.cc HEADERS src LINKS freetype
    DEFINES HAVE_FREETYPE HB_LEAN HB_MINI)
target_compile_options(harfbuzz PRIVATE -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics)
library(sdl_ttf FILES SDL_ttf.c HEADERS . DEFINES TTF_USE_HARFBUZZ=1 LINKS SDL2-static harfbuzz)
library(sdl_image FILES IMG*.c HEADERS . LINKS SDL2-static
    DEFINES LOAD_SVG LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
offer(pictures sdl_image sdl_ttf)

library(ogg FILES src/*.c HEADERS include)
library(vorbis FILES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisenc" HEADERS include lib LINKS ogg)
library(sdl_mixer FILES src/*.c src/codecs/load_*.c src/codecs/music_ogg.c
    HEADERS include src src/codecs DEFINES MUSIC_OGG LINKS SDL2-static vorbis)
offer(sound sdl_mixer)

library(enet FILES *.c HEADERS include LINKS ws2_32 winmm)
configure_file(${sodium_SOURCE_DIR}/builds/msvc/version.h ${generated}/sodium/version.h COPYONLY)
file(GLOB_RECURSE files RELATIVE ${sodium_SOURCE_DIR} ${sodium_SOURCE_DIR}/src/*.c)
library(sodium FILES ${files} HEADERS src/libsodium/include src/libsodium/include/sodium
    DEFINES CONFIGURED NATIVE_LITTLE_ENDIAN HAVE_TI_MODE)
target_include_directories(sodium PRIVATE ${generated}/sodium)
target_compile_options(sodium PRIVATE -fno-strict-aliasing -fno-strict-overflow)
target_compile_definitions(sodium PUBLIC SODIUM_STATIC)
file(STRINGS ${miniupnpc_SOURCE_DIR}/VERSION MINIUPNPC_VERSION)
configure_file(${miniupnpc_SOURCE_DIR}/miniupnpcstrings.h.cmake ${generated}/miniupnpcstrings.h)
file(COPY ${miniupnpc_SOURCE_DIR}/include/ DESTINATION ${generated}/miniupnpc)
library(miniupnpc FILES src/*.c HEADERS include LINKS ws2_32 iphlpapi
    EXCEPT "test|listdevices|minihttptest|miniupnpcmodule|minixmlvalid|upnpc\\.")
target_compile_definitions(miniupnpc PUBLIC MINIUPNP_STATICLIB)
library(natpmp FILES natpmp.c getgateway.c wingettimeofday.c HEADERS . LINKS ws2_32 iphlpapi)
target_compile_definitions(natpmp PUBLIC NATPMP_STATICLIB)
offer(network enet sodium miniupnpc natpmp)

configure_file(${cjson_SOURCE_DIR}/cJSON.h ${generated}/cjson/cJSON.h COPYONLY)
library(cjson FILES cJSON.c DEFINES ENABLE_LOCALES)
target_compile_definitions(cjson PUBLIC CJSON_HIDE_SYMBOLS)
offer(cjson cjson)

library(zlib FILES *.c EXCEPT gz HEADERS .)
offer(zlib zlib)

# Chipmunk's own rules would add -ffast-math, and with it other hashes than on Linux.
library(chipmunk FILES src/*.c EXCEPT cpHastySpace HEADERS include)
target_compile_options(chipmunk PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/chipmunk_sincos.h)
offer(chipmunk chipmunk)
