# The toolchain that builds for a browser, with Debian's Emscripten. scripts/package-web uses it.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)

# emcc takes longer to start than most files take to compile, so it only links, and lends its flags
# to the clang that it would run.
if(NOT EMSCRIPTEN_CLANG)
    execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags COMMAND_ERROR_IS_FATAL ANY
        OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(REGEX MATCH "^[0-9]+" version ${CMAKE_C_COMPILER_VERSION})
    set(EMSCRIPTEN_CLANG "clang-${version} ${flags}" CACHE INTERNAL "")
endif()
set(CMAKE_C_COMPILE_OBJECT "${EMSCRIPTEN_CLANG} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
set(CMAKE_CXX_COMPILE_OBJECT ${CMAKE_C_COMPILE_OBJECT})
