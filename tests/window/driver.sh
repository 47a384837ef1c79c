# Drives real windows under Xvfb with xdotool. Source it, with the program as $game.
# It waits on the game's log and never on the clock, so a busy machine only makes it slower.
set -euo pipefail
scratch=$(mktemp -d)
children=()
declare -A displays servers pids lines_read

stop_children() {
    local status=$?
    ((status == 0)) || grep -hv "^log: pressed" "$scratch"/*.log | tail -n 60
    kill "${children[@]}" 2>/dev/null || true
    kill -CONT "${servers[@]}" 2>/dev/null || true
    wait 2>/dev/null || true
    rm -rf "$scratch"
}
trap stop_children EXIT

# without_story FOLDER: a new player's folder starts with the story off, to go straight to the game.
without_story() {
    mkdir -p "$1"
    [[ -e $1/settings.json ]] || echo '{"format": 1, "story": false}' >"$1/settings.json"
}

# launch NAME [ARGUMENT...]: starts a game on a display of its own, and makes it the current one.
launch() {
    open_display "$1"
    run "$@"
}

open_display() {
    local name=$1 number
    exec {pipe}<> <(:)
    # An abstract socket alone: in a network namespace, Xvfb would take the desktop's socket file.
    Xvfb -displayfd "$pipe" -screen 0 "${screen_size:-1280x720}x24" -nolisten tcp -nolisten unix \
        -noreset 2>/dev/null &
    children+=($!)
    servers[$name]=$!
    read -r -u "$pipe" number
    displays[$name]=:$number
    use "$name"
}

# run NAME [ARGUMENT...]: starts a game on the display of that name.
run() {
    local name=$1 home=${data_home:-$scratch/$1}
    use "$name"
    : >"$log"
    without_story "$home/kingsbreach"
    XDG_DATA_HOME=$home KINGSBREACH_LOG=1 SDL_AUDIODRIVER=dummy \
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

# press KEY: returns once the game has drawn its answer.
press() {
    local before
    before=$(grep -c "^log: pressed" "$log" || true)
    xdotool key "$1"
    for _ in $(seq "$((${patience_seconds:-60} * 100))"); do
        (($(grep -c "^log: pressed" "$log") > before)) && return
        sleep 0.01
    done
    echo "$current never answered $1"
    return 1
}

type_text() {
    local at
    for ((at = 0; at < ${#1}; at++)); do
        press "$(sed 's/ /space/' <<<"${1:at:1}")"
    done
}

# focus_on LABEL: walks the menu, by keys, to the widget whose label starts so. Page Down does
# nothing but have the game tell where the focus is.
focus_on() {
    press Next
    for _ in {1..200}; do
        [[ $(latest "pressed, with the focus on") == "$1"* ]] && return
        press Tab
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
