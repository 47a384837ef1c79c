# The toolchain that builds for 64-bit ARM against Debian's libraries, unpacked in build/arm64-root,
# and runs the result under QEMU. scripts/check-processors uses it.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
cmake_path(SET CMAKE_SYSROOT NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/arm64-root)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${CMAKE_SYSROOT})

set(ENV{PKG_CONFIG_SYSROOT_DIR} ${CMAKE_SYSROOT})
set(folders lib/aarch64-linux-gnu/pkgconfig lib/pkgconfig share/pkgconfig)
list(TRANSFORM folders PREPEND ${CMAKE_SYSROOT}/usr/)
list(JOIN folders : folders)
set(ENV{PKG_CONFIG_LIBDIR} ${folders})

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
