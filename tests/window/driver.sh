# Drives real windows under Xvfb with xdotool. Source it, with the program as $game.
# It waits on the game's log and never on the clock, so a busy machine only makes it slower.
set -euo pipefail
scratch=$(mktemp -d)
children=()
declare -A displays pids lines_read

stop_children() {
    local status=$?
    kill "${children[@]}" 2>/dev/null || true
    wait 2>/dev/null || true
    ((status == 0)) || tail -n 30 "$scratch"/*.log
    rm -rf "$scratch"
}
trap stop_children EXIT

# launch NAME [ARGUMENT...]: starts a game on a display of its own, and makes it the current one.
launch() {
    local name=$1 number
    exec {pipe}<> <(:)
    Xvfb -displayfd "$pipe" -screen 0 "${screen_size:-1280x720}x24" -nolisten tcp 2>/dev/null &
    children+=($!)
    read -r -u "$pipe" number
    displays[$name]=:$number
    use "$name"
    : >"$log"
    XDG_DATA_HOME=${data_home:-$scratch/$name} KINGSBREACH_LOG=1 SDL_AUDIODRIVER=dummy \
        "$game" "${@:2}" 2>>"$log" &
    children+=($!)
    pids[$name]=$!
    lines_read[$name]=0
    await "screen .*"
}

use() {
    current=$1
    log=$scratch/$1.log
    export DISPLAY=${displays[$1]}
}

# await PATTERN: waits for a new line of the log, and leaves it in $line.
await() {
    local found
    for _ in $(seq "$((${patience_seconds:-60} * 20))"); do
        if found=$(tail -n "+$((lines_read[$current] + 1))" "$log" | grep -nEx -m 1 "log: $1"); then
            lines_read[$current]=$((lines_read[$current] + ${found%%:*}))
            line=${found#*log: }
            return
        fi
        sleep 0.05
    done
    echo "$current never logged: $1"
    return 1
}

latest() {
    sed -n "s/^log: $1 //p" "$log" | tail -n 1
}

press() {
    xdotool key "$@"
}

# focus_on LABEL: walks the menu by arrow keys to the widget whose label starts so.
focus_on() {
    local step keys=(Down Right Right Right Left Left Left)
    for step in {0..200}; do
        sleep 0.04
        [[ $(latest focus) == "$1"* ]] && return
        press "${keys[step < 12 ? 0 : step % 7]}"
    done
    echo "$current has no widget called $1"
    return 1
}

choose() {
    focus_on "$1"
    press Return
}

# point_at X Y: puts the mouse on a point of the room.
point_at() {
    local left top hundredths
    read -r left top hundredths <<<"$(latest view)"
    xdotool mousemove $(awk "BEGIN { printf \"%d %d\", $left + $1 * $hundredths / 100, $top + $2 * $hundredths / 100 }")
}

click_at() {
    point_at "$2" "$3"
    xdotool click "$1"
}

# screenshot FILE: needs ImageMagick.
screenshot() {
    import -window root "$1"
}
