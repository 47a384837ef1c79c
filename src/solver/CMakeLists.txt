find_package(Threads REQUIRED)
kingsbreach_library(solver kb_bot Threads::Threads)
