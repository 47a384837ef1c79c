pin(ogg DEBIAN libo/libogg/libogg_1.3.5.orig.tar.xz
    MAKER https://downloads.xiph.org/releases/ogg/libogg-1.3.5.tar.xz
    SHA256 c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705)
licence(Ogg COPYING)
foreach(header INTTYPES STDINT SYS_TYPES)
    set(INCLUDE_${header}_H 1)
endforeach()
foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file(${source}/include/ogg/config_types.h.in ${generated}/ogg/config_types.h)
library(ogg FILES src/*.c HEADERS include)

pin(vorbis DEBIAN libv/libvorbis/libvorbis_1.3.7.orig.tar.gz
    MAKER https://downloads.xiph.org/releases/vorbis/libvorbis-1.3.7.tar.gz
    SHA256 0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab)
licence(Vorbis COPYING)
library(vorbisfile FILES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisenc" HEADERS include lib
    LINKS ogg)
