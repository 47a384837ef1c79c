kingsbreach_library(game kb_records kb_expedition kb_replay kb_net)
