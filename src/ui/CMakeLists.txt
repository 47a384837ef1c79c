kingsbreach_library(ui kb_render kb_audio)
