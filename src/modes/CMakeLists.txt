kingsbreach_library(modes kb_content $<TARGET_NAME_IF_EXISTS:kb_solver>)
