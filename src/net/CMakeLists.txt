kingsbreach_library(net kb_sim lib::network lib::cjson Threads::Threads)
target_compile_definitions(kb_net PRIVATE NET_RELEASE="${PROJECT_VERSION}")
