pin(SDL2_mixer DEBIAN libs/libsdl2-mixer/libsdl2-mixer_2.8.1+dfsg.orig.tar.gz
    SHA256 8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4)
licence(SDL_mixer LICENSE.txt)
library(SDL2_mixer FILES src/*.c src/codecs/load_*.c src/codecs/music_ogg.c
    HEADERS include src src/codecs DEFINES MUSIC_OGG LINKS carried::sdl2 carried::vorbisfile)
