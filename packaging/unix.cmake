# A prefix, which may be moved, and of which the tarball and the .debs are made.
set(data_folder share/games/kingsbreach) # Under ~/.local, share/kingsbreach is the player's.
set(manual_folder share/doc/kingsbreach)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(relay COMPONENT relay EXCLUDE_FROM_ALL)

# Writes NAME.gz of a template, with no date in it, as Debian wants.
function(configure_gzipped template name)
    configure_file(${template} ${name} @ONLY)
    execute_process(COMMAND gzip -9nf ${out}/${name} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

if(KINGSBREACH_PACKAGE STREQUAL "deb")
    set(program_folder games)
    include(debian.cmake)
else()
    set(program_folder bin)
    set(CPACK_GENERATOR TGZ)
endif()
if(KINGSBREACH_PACKAGE)
    foreach(program kingsbreach kingsbreach-relay)
        target_link_options(${program} PRIVATE LINKER:--as-needed,-z,relro,-z,now)
    endforeach()
endif()

add_custom_command(OUTPUT kingsbreach.6.gz
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-manual $<TARGET_FILE:kingsbreach> kingsbreach.6.gz
    DEPENDS kingsbreach make-manual kingsbreach.6.in VERBATIM)
add_custom_target(manual ALL DEPENDS kingsbreach.6.gz)

# One file holds the licences of the game, its typeface and all that is compiled into it.
file(READ ${root}/LICENSE copyright)
file(READ Vollkorn-OFL.txt text)
string(APPEND copyright "\n==== The Vollkorn fonts ====\n\n${text}")
if(NOT chipmunk IN_LIST carried)
    string(APPEND copyright "\n==== Chipmunk2D ====\n\n"
        "Copyright (c) 2007-2015 Scott Lembcke and Howling Moon Software\n"
        "It is under the same MIT licence as the game.\n")
endif()
file(GLOB licences ${CMAKE_BINARY_DIR}/licences/*.txt)
foreach(licence IN LISTS licences)
    cmake_path(GET licence STEM title)
    file(READ ${licence} text)
    string(APPEND copyright "\n==== ${title} ====\n\n${text}")
endforeach()
if(copyright MATCHES "Apache License") # Which libwebsockets names, for parts that we leave out.
    string(APPEND copyright
        "\nOn Debian, the Apache License is in /usr/share/common-licenses/Apache-2.0.\n")
endif()
file(WRITE ${out}/copyright "${copyright}")

install(TARGETS kingsbreach DESTINATION ${program_folder})
install(FILES kingsbreach.desktop DESTINATION share/applications)
install(FILES ${out}/kingsbreach.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${out}/kingsbreach.6.gz DESTINATION share/man/man6)
install(FILES ${out}/copyright DESTINATION ${manual_folder})

configure_gzipped(relay/kingsbreach-relay.6.in kingsbreach-relay.6)
install(TARGETS kingsbreach-relay DESTINATION bin ${relay})
install(DIRECTORY ${root}/build/web DESTINATION share/kingsbreach-relay OPTIONAL ${relay})
install(FILES relay/kingsbreach-relay.service DESTINATION lib/systemd/system ${relay})
install(FILES ${out}/kingsbreach-relay.6.gz DESTINATION share/man/man6 ${relay})
install(FILES ${out}/copyright DESTINATION share/doc/kingsbreach-relay ${relay})
