add_library(test_rig STATIC rig.c)
target_link_libraries(test_rig PUBLIC test_settings kb_app)
target_compile_definitions(test_rig PRIVATE DATA_DIR="${CMAKE_BINARY_DIR}/data")
kingsbreach_tests(test_rig)
