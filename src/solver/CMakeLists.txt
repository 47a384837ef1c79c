kingsbreach_library(solver kb_bot Threads::Threads)
