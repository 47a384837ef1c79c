# Each file here pins one library, compiles what the game uses of it as carried::<file's name>, and
# names its licence. Few are built by their own rules, which bring programs, tests and other flags.
include(../pin.cmake)
add_compile_definitions(NDEBUG $<$<BOOL:${MINGW}>:__USE_MINGW_ANSI_STDIO=1>)
add_compile_options(-w)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # A variable set here decides a library's option.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${generated})
set(hub https://github.com)

# A static library of FILES (patterns, without the EXCEPT expression) of the source pinned last.
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCEPT "FILES;HEADERS;DEFINES;LINKS")
    list(TRANSFORM arg_FILES PREPEND ${source}/)
    list(TRANSFORM arg_HEADERS PREPEND ${source}/)
    file(GLOB sources ${arg_FILES})
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/(${arg_EXCEPT})[^/]*$")
    endif()
    add_library(${name} STATIC ${sources})
    add_library(carried::${name} ALIAS ${name})
    target_include_directories(${name} SYSTEM PUBLIC ${arg_HEADERS} ${generated})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
endfunction()

# Leaves a licence of the source pinned last where the packages collect them.
set(licences ${CMAKE_BINARY_DIR}/licences)
file(REMOVE_RECURSE ${licences})
file(MAKE_DIRECTORY ${licences})
function(licence title file)
    file(COPY_FILE ${source}/${file} ${licences}/${title}.txt)
endfunction()

foreach(name IN LISTS carried)
    include(${name}.cmake)
endforeach()
