kingsbreach_tests(kb_physics)
set_tests_properties(physics.rigid PROPERTIES LABELS release-only)
