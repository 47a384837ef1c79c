# Source it, with the program as $1, for two windows that have met through the menus: Host and
# Guest, who is the current one. They share a network namespace of their own, since a hosted party
# announces itself by broadcast, and asks for a router.
if [[ ${2:-} != inside ]]; then
    unshare --map-root-user --net true || { echo "cannot make a network namespace"; exit 77; }
    exec unshare --map-root-user --net "$0" "$1" inside
fi
game=$1
. "$(dirname "$0")/driver.sh"
ip link set lo up
ip link add castle type veth peer name moat
ip address add 10.77.0.1/24 broadcast + dev castle
ip link set moat up
ip link set castle up
ip route add default dev castle

# with_first_room FILE: from here on, the game is a copy whose castle begins with that room of
# tests/rooms.
with_first_room() {
    local data=$scratch/game/data
    mkdir -p "$data"
    cp -rL "$(dirname "$game")"/data/{assets,fonts,rooms} "$data"
    cp "$(dirname "$0")/../rooms/$1" "$data"/rooms/campaign/01-*/1-*.json
    rm "$data"/rooms/campaign/01-*/1-*.plans
    cp "$game" "$scratch/game"
    game=$scratch/game/$(basename "$game")
}

go_online_as() {
    launch "$1"
    choose Online
    focus_on "Your name"
    type_text "$1"
}

[[ $(type -t before_meeting) != function ]] || before_meeting
go_online_as Host
choose "Host a party"
await "screen lobby"

go_online_as Guest
choose "Join Host"
await "screen lobby"
choose Hunter
