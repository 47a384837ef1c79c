pin(libwebsockets DEBIAN libw/libwebsockets/libwebsockets_4.3.5.orig.tar.gz
    MAKER ${hub}/warmcat/libwebsockets/archive/v4.3.5.tar.gz
    SHA256 87f99ad32803ed325fceac5327aae1f5c1b417d54ee61ad36cffc8df5f5ab276)
licence(libwebsockets LICENSE)

# Its own build, which knows each system, cut down to a server of plain HTTP/1 and WebSocket.
function(add_libwebsockets)
    foreach(option SSL SHARED HTTP2 HTTP_BASIC_AUTH SYS_STATE SYS_SMD LEJP LEJP_CONF DIR LWSAC CONMON
            CUSTOM_HEADERS EVLIB_PLUGINS EXPORT_LWSTARGETS MINIMAL_EXAMPLES NETLINK UDP)
        set(LWS_WITH_${option} OFF)
    endforeach()
    foreach(option WITHOUT_CLIENT WITHOUT_TESTAPPS WITH_NO_LOGS)
        set(LWS_${option} ON)
    endforeach()
    set(LWS_UNIX_SOCK OFF)
    set(LWS_HAVE_LIBCAP OFF)
    set(DISABLE_WERROR ON)
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # It asks for an older CMake than CMake 4 will be.
    set(CMAKE_DISABLE_FIND_PACKAGE_Git ON) # It would name itself after the game's last commit.
    set(CMAKE_WARN_DEPRECATED OFF CACHE BOOL "")
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/libwebsockets/include) # Its build fills it.
    add_subdirectory(${source} libwebsockets)
endfunction()
add_libwebsockets()
add_library(carried::libwebsockets INTERFACE IMPORTED GLOBAL)
target_link_libraries(carried::libwebsockets INTERFACE websockets)
target_include_directories(carried::libwebsockets INTERFACE
    ${source}/include ${CMAKE_CURRENT_BINARY_DIR}/libwebsockets)
