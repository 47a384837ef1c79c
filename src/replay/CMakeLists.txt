pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
kingsbreach_library(replay kb_content PkgConfig::ZLIB)
target_compile_definitions(kb_replay PRIVATE REPLAY_RELEASE="${PROJECT_VERSION}")
