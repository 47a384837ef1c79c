pin(libunibreak DEBIAN libu/libunibreak/libunibreak_6.1.orig.tar.gz
    MAKER ${hub}/adah1972/libunibreak/archive/libunibreak_6_1.tar.gz
    SHA256 890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41)
licence(libunibreak LICENCE)
library(libunibreak FILES src/unibreak*.c src/linebreak*.c src/eastasianwidthdef.c HEADERS src)
