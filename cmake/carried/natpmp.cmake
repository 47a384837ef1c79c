pin(natpmp DEBIAN libn/libnatpmp/libnatpmp_20230423.orig.tar.gz
    MAKER https://miniupnp.tuxfamily.org/files/libnatpmp-20230423.tar.gz
    SHA256 0684ed2c8406437e7519a1bd20ea83780db871b3a3a5d752311ba3e889dbfc70)
licence(libnatpmp LICENSE)
library(natpmp FILES natpmp.c getgateway.c wingettimeofday.c HEADERS .)
if(WIN32)
    target_compile_definitions(natpmp PUBLIC NATPMP_STATICLIB)
    target_link_libraries(natpmp PUBLIC ws2_32 iphlpapi)
endif()
