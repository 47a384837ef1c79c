find_package(Threads REQUIRED)
pkg_check_modules(NETWORKING REQUIRED IMPORTED_TARGET libenet libsodium miniupnpc)
kingsbreach_library(net kb_sim PkgConfig::NETWORKING Threads::Threads)
target_compile_definitions(kb_net PRIVATE NET_RELEASE="${PROJECT_VERSION}")
