pkg_check_modules(MIXER REQUIRED IMPORTED_TARGET SDL2_mixer vorbisfile)
kingsbreach_library(audio kb_sim PkgConfig::MIXER)
