kingsbreach_library(net kb_sim lib::network Threads::Threads)
target_compile_definitions(kb_net PRIVATE NET_RELEASE="${PROJECT_VERSION}")
