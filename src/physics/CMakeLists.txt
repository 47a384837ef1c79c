# Debian ships no pkg-config file for Chipmunk2D. It is linked statically so that its calls to
# sincos can be sent to ours: the C library's differs between CPUs.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY libchipmunk.a REQUIRED)

kingsbreach_library(physics kb_base ${CHIPMUNK_LIBRARY} m)
target_include_directories(kb_physics SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
target_link_options(kb_physics INTERFACE LINKER:--wrap=sincos,--undefined=__wrap_sincos)
