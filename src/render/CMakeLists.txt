kingsbreach_library(render kb_sim kb_gfx)
