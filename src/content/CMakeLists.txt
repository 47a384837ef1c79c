pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
kingsbreach_library(content kb_sim PkgConfig::CJSON)
