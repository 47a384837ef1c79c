# Links the game for a browser, and gathers the folder that a web server hosts: build/web.
set(site ${PROJECT_SOURCE_DIR}/build/web CACHE PATH "The folder to leave the page in")
set(library ${CMAKE_CURRENT_SOURCE_DIR}/library.js)

set_property(TARGET kingsbreach APPEND PROPERTY LINK_DEPENDS ${library})
target_link_options(kingsbreach PRIVATE
    --js-library=${library}
    -sMODULARIZE -sEXPORT_NAME=createGame -sENVIRONMENT=web,worker -sINVOKE_RUN=0 -sWASM_BIGINT
    -sEXPORTED_FUNCTIONS=_main,_malloc,_free,_background_job_serve
    -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain -sFORCE_FILESYSTEM
    -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH) # As much stack as Linux gives.

find_program(PYTHON python3 REQUIRED)
add_custom_target(site ALL DEPENDS kingsbreach VERBATIM
    COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/gather ${CMAKE_BINARY_DIR} ${site})
