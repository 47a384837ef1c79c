kingsbreach_library(match kb_modes $<TARGET_NAME_IF_EXISTS:kb_net>)
