pin(libenet DEBIAN e/enet/enet_1.3.18+ds.orig.tar.xz
    SHA256 f1ba5f8aaf253cb19b9545031450bf74122f151435998259ca978808e9e4fec3)
licence(ENet LICENSE)
if(WIN32)
    library(libenet FILES *.c HEADERS include LINKS ws2_32 winmm)
else()
    library(libenet FILES *.c HEADERS include DEFINES HAS_FCNTL HAS_POLL HAS_GETADDRINFO
        HAS_GETNAMEINFO HAS_INET_PTON HAS_INET_NTOP HAS_MSGHDR_FLAGS HAS_SOCKLEN_T)
endif()
