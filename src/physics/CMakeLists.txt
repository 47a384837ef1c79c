kingsbreach_library(physics kb_base lib::chipmunk)
