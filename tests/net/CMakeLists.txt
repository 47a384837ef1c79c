add_library(net_support STATIC proxy.c switchboard.c)
target_link_libraries(net_support PUBLIC kb_net test_settings)
kingsbreach_tests(net_support)
