pin(SDL2_image DEBIAN libs/libsdl2-image/libsdl2-image_2.8.8+dfsg.orig.tar.gz
    SHA256 3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759)
licence(SDL_image LICENSE.txt)
library(SDL2_image FILES src/*.c HEADERS include LINKS carried::sdl2
    DEFINES LOAD_SVG LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
