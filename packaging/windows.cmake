# A zip of one folder, which runs from wherever it is unpacked.
set(data_folder data)
set(manual_folder .)
set(CPACK_GENERATOR ZIP)

foreach(size 16 32 48 256)
    add_custom_command(OUTPUT ${size}.png DEPENDS ${out}/kingsbreach.svg
        COMMAND rsvg-convert -w ${size} -h ${size} -o ${size}.png kingsbreach.svg)
endforeach()
add_custom_command(OUTPUT kingsbreach.ico DEPENDS 16.png 32.png 48.png 256.png
    COMMAND icotool --create -o kingsbreach.ico 16.png 32.png 48.png --raw=256.png)
configure_file(kingsbreach.rc.in kingsbreach.rc @ONLY)
set_source_files_properties(${out}/kingsbreach.rc PROPERTIES
    OBJECT_DEPENDS "${out}/kingsbreach.ico;${CMAKE_CURRENT_SOURCE_DIR}/kingsbreach.manifest")
add_library(resources OBJECT ${out}/kingsbreach.rc)

# A Windows program either opens a console or is not waited for by one, so there are two. A double
# click starts the .exe, and a prompt, given the bare name, prefers the .com.
add_executable(kingsbreach_console ${root}/src/cli/main.c)
set_target_properties(kingsbreach_console PROPERTIES
    OUTPUT_NAME kingsbreach SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}
    ARCHIVE_OUTPUT_NAME kingsbreach_console)
set_target_properties(kingsbreach PROPERTIES WIN32_EXECUTABLE ON)
foreach(program kingsbreach kingsbreach_console)
    target_link_libraries(${program} PRIVATE kb_cli resources)
    target_link_options(${program} PRIVATE LINKER:--stack,0x800000) # As much as Linux gives.
    install(TARGETS ${program} RUNTIME DESTINATION .)
endforeach()

# The licences of what is compiled in.
install(DIRECTORY ${CMAKE_BINARY_DIR}/licences DESTINATION .)
find_file(MINGW_LICENCE copyright PATHS /usr/share/doc/mingw-w64-common REQUIRED
    NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH DOC "The notices of mingw-w64's runtime and threads")
install(FILES ${MINGW_LICENCE} DESTINATION licences RENAME mingw-w64.txt)
install(FILES Vollkorn-OFL.txt DESTINATION licences RENAME Vollkorn.txt)
install(FILES windows-licences.txt DESTINATION licences RENAME README.txt)
