kingsbreach_library(modes kb_bot $<TARGET_NAME_IF_EXISTS:kb_solver>)
