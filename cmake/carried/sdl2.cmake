pin(sdl2 DEBIAN libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
    SHA256 d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277)
licence(SDL LICENSE.txt)
licence(SDL-HIDAPI src/hidapi/LICENSE-orig.txt)
licence(SDL-yuv2rgb src/video/yuv2rgb/LICENSE)

if(EMSCRIPTEN) # It comes with its answers for a browser, which its own rules take minutes to find.
    set(folders . atomic audio cpuinfo events file haptic hidapi joystick libm locale misc power
        render render/opengles2 render/software sensor stdlib thread thread/generic timer timer/unix
        video video/yuv2rgb audio/disk audio/dummy loadso/dlopen sensor/dummy */emscripten)
    list(TRANSFORM folders REPLACE "(.+)" "src/\\1/*.c")
    library(sdl2 FILES ${folders} HEADERS include)
    # Debian's Emscripten is older than this macro. packaging/web names what it would.
    target_compile_options(sdl2 PRIVATE "-DEM_JS_DEPS(tag,names)=")
    return()
endif()

# On Linux it loads X11, Wayland, OpenGL, PulseAudio, ALSA and udev as it runs, if they are there.
set(unused SHARED TEST VULKAN OFFSCREEN POWER SENSOR RPATH LIBSAMPLERATE
    OSS JACK ESD ARTS NAS SNDIO)
if(WIN32)
    list(APPEND unused OPENGLES)
endif()
foreach(feature IN LISTS unused)
    set(SDL_${feature} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${source} sdl2)
add_library(carried::sdl2 ALIAS SDL2-static)
target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
