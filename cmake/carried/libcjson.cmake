pin(libcjson DEBIAN c/cjson/cjson_1.7.19.orig.tar.gz
    MAKER ${hub}/DaveGamble/cJSON/archive/v1.7.19.tar.gz
    SHA256 7fa616e3046edfa7a28a32d5f9eacfd23f92900fe1f8ccd988c1662f30454562)
licence(cJSON LICENSE)
configure_file(${source}/cJSON.h ${generated}/cjson/cJSON.h COPYONLY)
library(libcjson FILES cJSON.c DEFINES ENABLE_LOCALES)
target_compile_definitions(libcjson PUBLIC CJSON_HIDE_SYMBOLS)
