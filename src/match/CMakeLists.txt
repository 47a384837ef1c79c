kingsbreach_library(match kb_modes kb_replay $<TARGET_NAME_IF_EXISTS:kb_net>)
