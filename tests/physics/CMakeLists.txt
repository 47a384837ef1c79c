kingsbreach_tests(kb_physics)
set_tests_properties(physics.tumble PROPERTIES LABELS release-only)
