# A prefix, which may be moved; a tarball of it; and a .deb.
set(data_folder share/games/kingsbreach) # Under ~/.local, share/kingsbreach is the player's.
set(manual_folder share/doc/kingsbreach)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

add_custom_command(OUTPUT kingsbreach.6.gz
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-manual $<TARGET_FILE:kingsbreach> kingsbreach.6.gz
    DEPENDS kingsbreach make-manual kingsbreach.6.in VERBATIM)
add_custom_target(manual ALL DEPENDS kingsbreach.6.gz)

file(READ ${root}/LICENSE ours)
file(READ Vollkorn-OFL.txt fonts)
file(CONFIGURE OUTPUT copyright CONTENT "${ours}
The Vollkorn fonts:

${fonts}
Chipmunk2D, which is compiled into the program, is under the MIT licence above, and is
Copyright (c) 2007-2015 Scott Lembcke and Howling Moon Software
" @ONLY)

install(TARGETS kingsbreach DESTINATION bin)
install(FILES kingsbreach.desktop DESTINATION share/applications)
install(FILES ${out}/kingsbreach.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${out}/kingsbreach.6.gz DESTINATION share/man/man6)
install(FILES ${out}/copyright DESTINATION ${manual_folder})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Kingsbreach contributors" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "co-op action-puzzle game of breaching castle rooms")
set(CPACK_PACKAGE_DESCRIPTION
"Four friends study a castle room, ping who takes whom, count 3-2-1-GO, and
clear it in seconds. Play on one couch, on a LAN or over the internet; bots
fill the empty seats.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, tiled")
