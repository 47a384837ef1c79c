kingsbreach_tests(test_scene)
set_tests_properties(sim.corner PROPERTIES LABELS release-only) # tens of thousands of approaches
