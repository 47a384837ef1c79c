pin(SDL2_ttf DEBIAN libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz
    SHA256 13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8)
licence(SDL_ttf LICENSE.txt)
library(SDL2_ttf FILES SDL_ttf.c HEADERS . LINKS carried::sdl2 lib::text)
