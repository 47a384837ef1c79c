kingsbreach_tests(test_scene kb_game kb_solver)
