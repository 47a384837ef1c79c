kingsbreach_tests(kb_render kb_content kb_generator kb_records)
foreach(test figures places sprites view loot)
    target_compile_definitions(render_${test}_test PRIVATE DATA_DIR="${CMAKE_BINARY_DIR}/data")
endforeach()
