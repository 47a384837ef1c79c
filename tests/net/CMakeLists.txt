add_library(net_support STATIC gathering.c proxy.c switchboard.c)
target_link_libraries(net_support PUBLIC kb_match test_settings)
kingsbreach_tests(net_support)
