# Where each library's source comes from. The versions are Debian 12's, which the tests run with.
# A hash is that of the untouched archive in Debian's source package. Debian repacks the others,
# so they are pinned by version alone. FETCHCONTENT_SOURCE_DIR_<NAME> names a copy to use instead.
include(FetchContent)
set(CMAKE_TLS_VERIFY ON)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW) # Files are dated when unpacked, so a new version rebuilds.
endif()

# Fetches a source without running its build, and sets <name>_SOURCE_DIR.
macro(pin name)
    FetchContent_Declare(${name} ${ARGN} SOURCE_SUBDIR no-build)
    FetchContent_MakeAvailable(${name})
endmacro()

set(hub https://github.com)
pin(sdl URL ${hub}/libsdl-org/SDL/releases/download/release-2.26.5/SDL2-2.26.5.tar.gz)
pin(sdl_image
    URL ${hub}/libsdl-org/SDL_image/releases/download/release-2.6.3/SDL2_image-2.6.3.tar.gz)
pin(sdl_mixer
    URL ${hub}/libsdl-org/SDL_mixer/releases/download/release-2.6.2/SDL2_mixer-2.6.2.tar.gz)
pin(sdl_ttf URL ${hub}/libsdl-org/SDL_ttf/releases/download/release-2.20.1/SDL2_ttf-2.20.1.tar.gz)
pin(freetype URL https://download.savannah.gnu.org/releases/freetype/freetype-2.12.1.tar.xz)
pin(harfbuzz URL ${hub}/harfbuzz/harfbuzz/releases/download/6.0.0/harfbuzz-6.0.0.tar.xz)
pin(zlib URL ${hub}/madler/zlib/releases/download/v1.2.13/zlib-1.2.13.tar.gz)
pin(ogg URL https://downloads.xiph.org/releases/ogg/libogg-1.3.5.tar.xz
    URL_HASH SHA256=c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705)
pin(vorbis URL https://downloads.xiph.org/releases/vorbis/libvorbis-1.3.7.tar.gz
    URL_HASH SHA256=0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab)
pin(chipmunk URL ${hub}/slembcke/Chipmunk2D/archive/Chipmunk-7.0.3.tar.gz
    URL_HASH SHA256=1e6f093812d6130e45bdf4cb80280cb3c93d1e1833d8cf989d554d7963b7899a)
pin(cjson URL ${hub}/DaveGamble/cJSON/archive/v1.7.15.tar.gz
    URL_HASH SHA256=5308fd4bd90cef7aa060558514de6a1a4a0819974a26e6ed13973c5f624c24b2)
pin(sodium URL ${hub}/jedisct1/libsodium/archive/1.0.18.tar.gz
    URL_HASH SHA256=d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4)
pin(miniupnpc URL https://miniupnp.tuxfamily.org/files/miniupnpc-2.2.4.tar.gz
    URL_HASH SHA256=481a5e4aede64e9ef29895b218836c3608d973e77a35b4f228ab1f3629412c4b)
pin(natpmp GIT_REPOSITORY ${hub}/miniupnp/libnatpmp.git
    GIT_TAG cf7f452d667658592e354c6ae6a0d539e367285c) # the last before Debian's 20150609
pin(enet GIT_REPOSITORY ${hub}/lsalzman/enet.git
    GIT_TAG e0e7045b7e056b454b5093cb34df49dc4cee0bee) # 1.3.17
