kingsbreach_tests(kb_gfx)
target_compile_definitions(gfx_canvas_test PRIVATE DATA_DIR="${CMAKE_BINARY_DIR}/data")
