kingsbreach_library(physics kb_base lib::chipmunk)
target_link_options(kb_physics INTERFACE LINKER:--wrap=sincos,--undefined=__wrap_sincos)
