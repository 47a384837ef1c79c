pin(freetype2 DEBIAN f/freetype/freetype_2.13.3+dfsg.orig.tar.xz
    SHA256 686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de)
licence(FreeType docs/FTL.TXT)
if(EMSCRIPTEN) # A page can read no fonts but the game's own, in unhinted TrueType.
    file(CONFIGURE OUTPUT ${generated}/ft_modules.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
    set(base ftbase ftbitmap ftdebug ftinit ftmm ftsystem)
    list(TRANSFORM base REPLACE "(.+)" "src/base/\\1.c")
    library(freetype2 HEADERS include LINKS carried::zlib FILES ${base}
        src/truetype/truetype.c src/sfnt/sfnt.c src/smooth/smooth.c src/gzip/ftgzip.c
        DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<ft_modules.h>")
    return()
endif()

foreach(feature ZLIB BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${feature} ON)
endforeach()
set(SKIP_INSTALL_ALL ON)
add_subdirectory(${source} freetype2)
add_library(carried::freetype2 ALIAS freetype)
target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB) # Its copy would clash.
target_link_libraries(freetype PRIVATE carried::zlib)
