pin(chipmunk DEBIAN c/chipmunk/chipmunk_7.0.3.orig.tar.gz
    MAKER ${hub}/slembcke/Chipmunk2D/archive/Chipmunk-7.0.3.tar.gz
    SHA256 1e6f093812d6130e45bdf4cb80280cb3c93d1e1833d8cf989d554d7963b7899a)
licence(Chipmunk2D LICENSE.txt)
# Its own rules would add -ffast-math, and with it other hashes.
library(chipmunk FILES src/*.c EXCEPT cpHastySpace HEADERS include LINKS m)
