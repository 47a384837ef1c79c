include_guard()
include(FetchContent)
if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW) # Files are dated when unpacked, so a new version rebuilds.
endif()

# pin(NAME SHA256 hash DEBIAN path [MAKER url]) unpacks an archive, and sets `source` to its folder.
# It is sought in Debian's pool, then where Debian keeps its past releases, and then at its maker's,
# if Debian's is the same bytes. FETCHCONTENT_SOURCE_DIR_<NAME> names a folder to use instead.
function(pin name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "SHA256;DEBIAN;MAKER" "")
    FetchContent_Declare(${name} URL_HASH SHA256=${arg_SHA256} INACTIVITY_TIMEOUT 60
        URL http://deb.debian.org/debian/pool/main/${arg_DEBIAN}
            http://archive.debian.org/debian/pool/main/${arg_DEBIAN} ${arg_MAKER}
        SOURCE_SUBDIR no-build) # Its own build is not run.
    FetchContent_MakeAvailable(${name})
    FetchContent_GetProperties(${name} SOURCE_DIR source)
    set(source ${source} PARENT_SCOPE)
endfunction()
