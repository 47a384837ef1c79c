kingsbreach_library(bot kb_content)
