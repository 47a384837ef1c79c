pin(libsodium DEBIAN libs/libsodium/libsodium_1.0.22.orig.tar.gz
    MAKER ${hub}/jedisct1/libsodium/archive/1.0.22-RELEASE.tar.gz
    SHA256 5838bb0c3da6148c24ebe531d1ed1297de9a87aea77d426bcd99f289e681631c)
licence(libsodium LICENSE)
configure_file(${source}/builds/msvc/version.h ${generated}/sodium/version.h COPYONLY)
file(GLOB_RECURSE files RELATIVE ${source} ${source}/src/*.c)
library(libsodium FILES ${files} HEADERS src/libsodium/include src/libsodium/include/sodium
    DEFINES CONFIGURED NATIVE_LITTLE_ENDIAN)
target_include_directories(libsodium PRIVATE ${generated}/sodium)
target_compile_options(libsodium PRIVATE -fno-strict-aliasing -fno-strict-overflow)
target_compile_definitions(libsodium PUBLIC SODIUM_STATIC)
if(NOT EMSCRIPTEN)
    target_compile_definitions(libsodium PRIVATE HAVE_TI_MODE HAVE_INLINE_ASM)
endif()
if(NOT WIN32 AND NOT EMSCRIPTEN)
    target_compile_definitions(libsodium PRIVATE
        HAVE_PTHREAD HAVE_SYS_RANDOM_H HAVE_GETRANDOM HAVE_GETPID HAVE_EXPLICIT_BZERO)
endif()
