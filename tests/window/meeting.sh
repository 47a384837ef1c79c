# Source it, with the program as $1, for two windows that have met through the menus: Host and
# Guest, who is the current one. They share a network namespace of their own, since a hosted party
# announces itself by broadcast.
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

go_online_as() {
    launch "$1"
    choose Online
    focus_on "Your name"
    type_text "$1"
}

[[ $(type -t before_meeting) != function ]] || before_meeting
go_online_as Host
choose "Host a party"
choose "Open the lobby"
await "screen lobby"

go_online_as Guest
choose "Join Host"
await "screen lobby"
choose Hunter
