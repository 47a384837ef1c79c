kingsbreach_library(sim kb_physics)
