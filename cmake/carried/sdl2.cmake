pin(sdl2 DEBIAN libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
    SHA256 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277)
licence(SDL LICENSE.txt)
licence(SDL-HIDAPI src/hidapi/LICENSE-orig.txt)
licence(SDL-yuv2rgb src/video/yuv2rgb/LICENSE)

# On Linux it loads X11, Wayland, OpenGL, PulseAudio, ALSA and udev as it runs, if they are there.
set(unused SHARED TEST VULKAN OFFSCREEN POWER SENSOR RPATH LIBSAMPLERATE OSS JACK ESD ARTS NAS SNDIO)
if(WIN32)
    list(APPEND unused OPENGLES)
endif()
foreach(feature IN LISTS unused)
    set(SDL_${feature} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${source} sdl2)
add_library(carried::sdl2 ALIAS SDL2-static)
target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
