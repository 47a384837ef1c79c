# Runs the real Tiled with no display, with the extension as the only one. Source it.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d -t "with a space XXXXXX")
trap 'rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
export XDG_RUNTIME_DIR=$scratch QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8
mkdir -p "$XDG_CONFIG_HOME/tiled/extensions"
cp -r "$root/tiled/extensions/kingsbreach" "$XDG_CONFIG_HOME/tiled/extensions"
cd "$scratch"

fail() {
    echo "FAILED: $*"
    cat tiled.log
    exit 1
}

# convert FORMAT FROM TO
convert() {
    tiled --export-map "$@" >tiled.log 2>&1
}

# through_tmx FROM TO: in two runs of Tiled, so that only the map carries the room across.
through_tmx() {
    convert tmx "$1" map.tmx && convert kingsbreach map.tmx "$2"
}
