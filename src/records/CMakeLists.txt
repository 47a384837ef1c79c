kingsbreach_library(records kb_bot)
