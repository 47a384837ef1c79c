kingsbreach_tests(kb_audio)
