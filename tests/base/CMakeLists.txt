kingsbreach_tests(kb_base)
