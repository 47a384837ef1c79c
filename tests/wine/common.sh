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
