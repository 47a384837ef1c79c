pin(harfbuzz DEBIAN h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz
    MAKER ${hub}/harfbuzz/harfbuzz/releases/download/10.2.0/harfbuzz-10.2.0.tar.xz
    SHA256 620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227)
licence(HarfBuzz COPYING)
licence(HarfBuzz-USE src/ms-use/COPYING)
library(harfbuzz FILES src/harfbuzz.cc HEADERS src DEFINES HB_MINI)
target_compile_options(harfbuzz PRIVATE
    -Os -fno-exceptions -fno-rtti -fno-threadsafe-statics $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
