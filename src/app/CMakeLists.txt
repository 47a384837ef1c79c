kingsbreach_library(app kb_game kb_ui)
