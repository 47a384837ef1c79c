# What `cmake --install` and CPack put where. cli_data_folder() knows both layouts.
set(root ${PROJECT_SOURCE_DIR})
set(out ${CMAKE_CURRENT_BINARY_DIR})
set(font_folder ${CMAKE_BINARY_DIR}/data/fonts)
set(page_component game)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

# The icon is the logo, in a square.
file(READ ${root}/assets/sprites/logo.svg logo)
string(REGEX REPLACE "viewBox=\"[^\"]*\"" "viewBox=\"-130 -130 260 260\"" icon "${logo}")
file(CONFIGURE OUTPUT kingsbreach.svg CONTENT "${icon}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/assets/sprites/logo.svg)

if(WIN32)
    include(windows.cmake)
else()
    include(unix.cmake)
endif()

list(TRANSFORM KINGSBREACH_DATA PREPEND ${root}/ OUTPUT_VARIABLE folders)
install(DIRECTORY ${folders} ${font_folder} DESTINATION ${data_folder} PATTERN recipes* EXCLUDE)
# The page for browsers, if scripts/package-web has made it. Its sounds are served from the game's.
install(DIRECTORY ${root}/build/web DESTINATION ${data_folder} OPTIONAL
    COMPONENT ${page_component} PATTERN sound.gz EXCLUDE)
if(KINGSBREACH_PACKAGE STREQUAL "deb")
    set(left_out PATTERN pictures EXCLUDE)
else()
    install(FILES Vollkorn-OFL.txt DESTINATION ${data_folder}/fonts)
endif()
install(FILES ${root}/README.md ${root}/CHANGELOG.md ${root}/LICENSE
    DESTINATION ${manual_folder})
# The README's animation is larger than the game itself.
install(DIRECTORY ${root}/docs DESTINATION ${manual_folder} PATTERN "*.gif" EXCLUDE ${left_out})

set(CPACK_PACKAGE_NAME kingsbreach)
string(TOLOWER kingsbreach-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
    CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
