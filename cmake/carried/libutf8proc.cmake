pin(libutf8proc DEBIAN u/utf8proc/utf8proc_2.9.0.orig.tar.gz
    MAKER ${hub}/JuliaStrings/utf8proc/archive/v2.9.0.tar.gz
    SHA256 18c1626e9fc5a2e192311e36b3010bfc698078f692888940f1fa150547abb0c1)
licence(utf8proc LICENSE.md)
library(libutf8proc FILES utf8proc.c HEADERS .)
target_compile_definitions(libutf8proc PUBLIC UTF8PROC_STATIC)
