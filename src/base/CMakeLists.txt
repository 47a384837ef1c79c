kingsbreach_library(base m Threads::Threads) # which has the clocks on Windows
