pin(miniupnpc DEBIAN m/miniupnpc/miniupnpc_2.3.3.orig.tar.gz
    MAKER ${hub}/miniupnp/miniupnp/releases/download/miniupnpc_2_3_3/miniupnpc-2.3.3.tar.gz
    SHA256 d52a0afa614ad6c088cc9ddff1ae7d29c8c595ac5fdd321170a05f41e634bd1a)
licence(MiniUPnPc LICENSE)
function(write_strings)
    file(STRINGS ${source}/VERSION PROJECT_VERSION)
    configure_file(${source}/miniupnpcstrings.h.cmake ${generated}/miniupnpcstrings.h)
endfunction()
write_strings()
file(COPY ${source}/include/ DESTINATION ${generated}/miniupnpc)
library(miniupnpc FILES src/*.c HEADERS include
    EXCEPT "test|listdevices|minihttptest|miniupnpcmodule|minixmlvalid|upnpc\\.")
if(WIN32)
    target_compile_definitions(miniupnpc PUBLIC MINIUPNP_STATICLIB)
    target_link_libraries(miniupnpc PUBLIC ws2_32 iphlpapi)
else()
    target_compile_definitions(miniupnpc PRIVATE
        MINIUPNPC_SET_SOCKET_TIMEOUT MINIUPNPC_GET_SRC_ADDR)
endif()
