kingsbreach_library(content kb_sim lib::cjson)
