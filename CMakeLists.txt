cmake_minimum_required(VERSION 3.22)
project(Kingsbreach VERSION 0.3.0 LANGUAGES C)

option(KINGSBREACH_TESTS "Build the tests (needs cmocka)" OFF)
option(KINGSBREACH_WERROR "Treat warnings in src as errors" OFF)
option(KINGSBREACH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
set(KINGSBREACH_PACKAGE "" CACHE STRING "Build for other machines, as a 'deb' or a 'download'")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2") # Assertions stay on: a broken rule must not play on.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A fused multiply-add rounds differently, and would change the simulation's hashes.
add_compile_options(-ffp-contract=off -fno-math-errno)

if(EMSCRIPTEN) # Threads would need headers that few web servers send.
    add_library(Threads::Threads INTERFACE IMPORTED)
else()
    find_package(Threads REQUIRED)
endif()
if(WIN32 OR EMSCRIPTEN)
    enable_language(CXX) # For HarfBuzz alone.
endif()
if(WIN32)
    enable_language(RC)
endif()
include(cmake/libraries.cmake)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_POSIX_C_SOURCE=200809L)
if(KINGSBREACH_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

# The folders that the program reads, beside fonts/.
set(KINGSBREACH_DATA assets rooms tiled)
add_subdirectory(src)
if(EMSCRIPTEN)
    add_subdirectory(packaging/web)
else()
    add_subdirectory(packaging)
endif()

if(KINGSBREACH_TESTS)
    enable_testing()
    add_subdirectory(tests)
else()
    add_subdirectory(tests/web) # Nothing in it is built unless it is asked for.
endif()
