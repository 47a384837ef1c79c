kingsbreach_library(app kb_match kb_ui)
