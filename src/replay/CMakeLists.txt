kingsbreach_library(replay kb_content lib::zlib)
target_compile_definitions(kb_replay PRIVATE REPLAY_RELEASE="${PROJECT_VERSION}")
