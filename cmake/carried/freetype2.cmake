pin(freetype2 DEBIAN f/freetype/freetype_2.13.3+dfsg.orig.tar.xz
    SHA256 686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de)
licence(FreeType docs/FTL.TXT)
foreach(feature ZLIB BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${feature} ON)
endforeach()
set(SKIP_INSTALL_ALL ON)
add_subdirectory(${source} freetype2)
add_library(carried::freetype2 ALIAS freetype)
target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB) # Its copy would clash.
target_link_libraries(freetype PRIVATE carried::zlib)
