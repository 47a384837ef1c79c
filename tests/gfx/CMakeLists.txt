kingsbreach_tests(kb_gfx lib::text)
target_compile_definitions(gfx_canvas_test PRIVATE DATA_DIR="${CMAKE_BINARY_DIR}/data")
target_compile_definitions(gfx_text_test PRIVATE DATA_DIR="${CMAKE_BINARY_DIR}/data")
