pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# What every test gets: cmocka, the helpers in support/, and SOURCE_DIR to find files by.
add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_settings INTERFACE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(test_settings INTERFACE -Wall -Wextra -Wno-unused-parameter)
target_link_libraries(test_settings INTERFACE PkgConfig::CMOCKA)

# Makes each *_test.c in and below this folder a test <folder>.<file>, linked to the arguments.
function(kingsbreach_tests)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.c)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "_test$" "" name ${stem})
        add_executable(${folder}_${stem} ${source})
        target_link_libraries(${folder}_${stem} PRIVATE test_settings ${ARGN})
        # Optimising a test's own code takes longer than running it.
        target_compile_options(${folder}_${stem} PRIVATE -O0)
        add_test(NAME ${folder}.${name} COMMAND ${folder}_${stem})
    endforeach()
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
