# What the checks share. scripts/check-windows runs each in an empty folder, and sets $root, $linux,
# $unpacked and $screenshots.
set -euo pipefail
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND"' ERR

windows() {
    wine "$unpacked/kingsbreach.com" "$@"
}

# Saves starting Wine's own programs again for each command.
keep_wine_running() {
    wineserver --persistent
    wineboot >/dev/null 2>&1
}

# same ARGUMENT...: both builds succeed, and print and write (to a file named out) the same bytes.
same() {
    : >out
    "$linux" "$@" >linux.txt 2>log
    mv out linux.out
    : >out
    windows "$@" >windows.txt 2>log
    [[ -s linux.txt || -s out ]] && cmp linux.txt windows.txt && cmp linux.out out ||
        { echo "The builds differ on: $*" && false; }
}
