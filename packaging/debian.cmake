# A .deb each of the game, its page for browsers and the relay, which install on Debian 12 and later.

# Unless they are given, the maintainer and the date are those of the newest commit.
function(default_from_git variable format)
    if(NOT ${variable})
        execute_process(COMMAND git log -1 --format=${format} WORKING_DIRECTORY ${root}
            OUTPUT_VARIABLE value OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
        if(NOT value)
            message(FATAL_ERROR "Outside a git clone, the .deb needs -D${variable}=...")
        endif()
        set(${variable} "${value}" PARENT_SCOPE)
    endif()
endfunction()
default_from_git(CPACK_PACKAGE_CONTACT "%an <%ae>")
default_from_git(KINGSBREACH_RELEASE_DATE "%aD")

configure_gzipped(changelog.in changelog)
install(FILES ${out}/changelog.gz DESTINATION ${manual_folder})
install(FILES ${out}/changelog.gz DESTINATION share/doc/kingsbreach-relay ${relay})

set(page_component web)
install(FILES ${out}/changelog.gz ${out}/copyright DESTINATION share/doc/kingsbreach-web
    COMPONENT web)

# Debian has the typeface as a package, so this one holds only links to it.
file(GLOB fonts RELATIVE ${font_folder} ${font_folder}/*)
file(MAKE_DIRECTORY ${out}/fonts)
foreach(font IN LISTS fonts)
    file(CREATE_LINK ../../../fonts/truetype/vollkorn/${font} ${out}/fonts/${font} SYMBOLIC)
endforeach()
set(font_folder ${out}/fonts)

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL game web relay) # A carried library may have its own.
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME kingsbreach)
set(CPACK_DEBIAN_GAME_DESCRIPTION
"co-op action-puzzle game of breaching castle rooms
Four friends study a castle room, ping who takes whom, count 3-2-1-GO, and
clear it in seconds. Play on one couch, on a LAN or over the internet; bots
fill the empty seats.")
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS fonts-vollkorn)
# The first registers the invites' scheme. The fonts draw friends' names in other scripts.
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS
    "desktop-file-utils, kingsbreach-web, fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS "ffmpeg, tiled")

set(CPACK_DEBIAN_WEB_PACKAGE_NAME kingsbreach-web)
set(CPACK_DEBIAN_WEB_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_WEB_DESCRIPTION
"page through which friends join Kingsbreach from a browser
With this, a host's game serves itself to friends who have installed nothing:
they open the party's link in a browser.")
set(CPACK_DEBIAN_WEB_PACKAGE_DEPENDS "kingsbreach (= ${PROJECT_VERSION})")

set(CPACK_DEBIAN_RELAY_PACKAGE_NAME kingsbreach-relay)
set(CPACK_DEBIAN_RELAY_PACKAGE_SECTION net)
set(CPACK_DEBIAN_RELAY_DESCRIPTION
"relay server for the game Kingsbreach
A meeting point, for a server, through which friends play when none of them
can open a port. It starts as a service, and needs no graphics libraries.")
set(CPACK_DEBIAN_RELAY_PACKAGE_DEPENDS "init-system-helpers (>= 1.54~)")
set(CPACK_DEBIAN_RELAY_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_RELAY_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/relay/)
set(CPACK_DEBIAN_RELAY_PACKAGE_CONTROL_STRICT_PERMISSION ON)
