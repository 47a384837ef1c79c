kingsbreach_library(base m)
