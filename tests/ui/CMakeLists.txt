kingsbreach_tests(test_scene kb_ui)
