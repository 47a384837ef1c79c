kingsbreach_library(audio kb_sim lib::sound)
