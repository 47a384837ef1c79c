cmake_minimum_required(VERSION 3.22)
project(Kingsbreach VERSION 0.1.0 LANGUAGES C)

option(KINGSBREACH_TESTS "Build the tests (needs cmocka)" OFF)
option(KINGSBREACH_WERROR "Treat warnings in src as errors" OFF)
option(KINGSBREACH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2") # Assertions stay on: a broken rule must not play on.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_POSIX_C_SOURCE=200809L)
# A fused multiply-add rounds differently, and would change the simulation's hashes.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(KINGSBREACH_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

find_package(PkgConfig REQUIRED)
add_subdirectory(src)

if(KINGSBREACH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
