pin(fribidi DEBIAN f/fribidi/fribidi_1.0.16.orig.tar.xz
    MAKER ${hub}/fribidi/fribidi/releases/download/v1.0.16/fribidi-1.0.16.tar.xz
    SHA256 1b1cde5b235d40479e91be2f0e88a309e3214c8ab470ec8a2744d82a5a9ea05c)
licence(FriBidi COPYING)
# The LGPL asks that its source go with it.
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${source}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${licences}/FriBidi-source.zip --format=zip
        AUTHORS COPYING lib)
library(fribidi FILES lib/*.c HEADERS lib
    DEFINES HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_compile_definitions(fribidi PUBLIC FRIBIDI_LIB_STATIC DONT_HAVE_FRIBIDI_CONFIG_H)
