# A prefix, which may be moved; a tarball of it; and a .deb each of the game and the relay.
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

configure_file(relay/kingsbreach-relay.6.in kingsbreach-relay.6 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${out}/kingsbreach-relay.6.gz PATHS ${out}/kingsbreach-relay.6
    FORMAT raw COMPRESSION GZip)
set(relay COMPONENT relay EXCLUDE_FROM_ALL)
install(TARGETS kingsbreach-relay DESTINATION bin ${relay})
install(FILES relay/kingsbreach-relay.service DESTINATION lib/systemd/system ${relay})
install(FILES ${out}/kingsbreach-relay.6.gz DESTINATION share/man/man6 ${relay})
install(FILES ${root}/LICENSE DESTINATION share/doc/kingsbreach-relay RENAME copyright ${relay})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Kingsbreach contributors" CACHE STRING "The .deb's maintainer")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "co-op action-puzzle game of breaching castle rooms")

set(CPACK_DEBIAN_GAME_PACKAGE_NAME kingsbreach)
set(CPACK_DEBIAN_GAME_DESCRIPTION
"Four friends study a castle room, ping who takes whom, count 3-2-1-GO, and
clear it in seconds. Play on one couch, on a LAN or over the internet; bots
fill the empty seats.")
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS desktop-file-utils) # It registers the invites' scheme.
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS "ffmpeg, tiled")

set(CPACK_DEBIAN_RELAY_PACKAGE_NAME kingsbreach-relay)
set(CPACK_DEBIAN_RELAY_DESCRIPTION
"This is only the relay: a meeting point, for a server, through which friends
play when none of them can open a port. It starts as a service.")
set(CPACK_DEBIAN_RELAY_PACKAGE_DEPENDS init-system-helpers)
set(CPACK_DEBIAN_RELAY_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_RELAY_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/relay/)
set(CPACK_DEBIAN_RELAY_PACKAGE_CONTROL_STRICT_PERMISSION ON)
