# A little internet in private namespaces, with no way out. Source it, and call `isolate "$@"`.
#
#   this namespace  the internet's one router
#   server          11.0.9.2 and 11.0.9.3, public
#   router-a ... d  homes' routers, 11.0.1.2 to 11.0.4.2 outside and 192.168.1.1 inside
#   a ... d         a computer in each, all 192.168.1.11
#
# miniupnpd takes no documentation address as public, hence 11.0.
# nft, miniupnpd and turnserver come from build/daemons, where scripts/unpack-daemons puts them.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
PATH=$root/build/daemons/usr/sbin:$root/build/daemons/usr/bin:$PATH:/usr/sbin:/sbin
declare -A public=([a]=11.0.1.2 [b]=11.0.2.2 [c]=11.0.3.2 [d]=11.0.4.2)
server=11.0.9.2
unshare=(unshare --map-root-user --net --mount --pid --fork --kill-child)

require_namespaces() {
    if ! "${unshare[@]}" ip link add near type veth peer name far 2>/dev/null; then
        echo "Skipped: this machine does not let a test make network namespaces" && exit 77
    elif ! hash nft miniupnpd turnserver; then
        echo "Skipped: run scripts/unpack-daemons" && exit 77
    fi
}

# isolate ARGUMENT...: starts the script again as the first process of its own namespaces, where it
# takes all that it starts with it, and has /run to itself.
isolate() {
    if (($$ != 1)); then
        require_namespaces
        exec "${unshare[@]}" "$0" "$@"
    fi
    mount -t tmpfs tmpfs /run
    cd /run
    echo 1 >/proc/sys/net/ipv4/ip_forward
}

at() { nsenter "--net=/run/netns/$1" "${@:2}"; }
# Likewise in the background, with its process id in $!.
start_at() { nsenter "--net=/run/netns/$1" "${@:2}" <&0 & }

# machine NAME ADDRESS GATEWAY: its cable's other end, to-NAME, is left here.
machine() {
    ip netns add "$1"
    ip link add "to-$1" up type veth peer name eth0 netns "$1"
    ip -n "$1" -batch - <<END
link set lo up
address add $2/24 dev eth0
link set eth0 up
route add default via $3
END
}

on_the_internet() {
    machine "$1" "$2" "${2%.*}.1"
    ip address add "${2%.*}.1/24" dev "to-$1"
}

# computer NAME HOME NUMBER
computer() {
    machine "$1" "192.168.1.$3" 192.168.1.1
    ip link set "to-$1" netns "router-$2"
    ip -n "router-$2" link set "to-$1" master lan up
}

# home NAME KIND: what its router does with a packet that nobody asked for, "drops" or "tracks"; or
# "random", which also gives each destination another port.
home() {
    local router=router-$1 stranger=drop ports=
    [[ $2 != tracks ]] || stranger=accept
    [[ $2 != random ]] || ports=fully-random
    on_the_internet "$router" "${public[$1]}"
    ip -n "$router" -batch - <<END
link add lan up type bridge
address add 192.168.1.1/24 dev lan
END
    at "$router" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward && nft -f -' <<END
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain input { type filter hook input priority 0; iifname eth0 ct state new $stranger; }
    chain forward {
        type filter hook forward priority 0
        jump miniupnpd; ct status dnat accept; iifname eth0 ct state new drop
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd; oifname eth0 masquerade $ports
    }
}
END
    computer "$1" "$1" 11
}

four_homes() {
    for name in a b c d; do home $name "${1:-drops}"; done
}

# await_in FILE PATTERN [SECONDS]
await_in() {
    local until=$((SECONDS + ${3:-60}))
    until grep -qsE -- "$2" "$1"; do
        ((SECONDS < until)) || { echo "$1 never said: $2" && return 1; }
        sleep 0.2
    done
}

# start_router_daemon LINE...: miniupnpd in home a, with that configuration besides the usual.
start_router_daemon() {
    printf '%s\n' ext_ifname=eth0 listening_ip=lan uuid=6b696e67-7362-7265-6163-680000000001 \
        secure_mode=yes "$@" >upnp.conf
    : >router.out
    start_at router-a miniupnpd -d -f upnp.conf -P "/run/$RANDOM.pid" >router.out 2>&1
    router_daemon=$!
    await_in router.out "HTTP listening|Listening for NAT-PMP"
}

mappings() { at router-a nft list chain inet filter prerouting_miniupnpd | grep -c dnat || true; }

forward_port() {
    at router-a nft add rule inet filter prerouting iifname eth0 udp dport 24817 dnat ip to 192.168.1.11
}

# A VPN like Tailscale: 100.64.0.1 to .4, and no broadcast.
join_vpn() {
    local number=0
    for name in a b c d; do
        number=$((number + 1))
        ip link add "vpn-$name" up type veth peer name vpn0 netns $name
        ip address add 100.64.0.100/32 dev "vpn-$name"
        ip route add 100.64.0.$number dev "vpn-$name"
        ip -n $name -batch - <<END
address add 100.64.0.$number/32 dev vpn0
link set vpn0 up
route add 100.64.0.0/10 via 100.64.0.100 dev vpn0 onlink
END
    done
}

# start_stun [OPTION...]: coturn. Given -L 11.0.9.3 too, it offers a second port.
start_stun() {
    on_the_internet server $server
    ip -n server address add 11.0.9.3/24 dev eth0
    start_at server turnserver -n --stun-only --no-cli --no-tcp --no-tls --no-dtls -m 0 -L $server \
        --log-file stdout --pidfile /run/stun.pid --userdb /run/stun.db "$@" >stun.out 2>&1
    until at server ss -Hlun | grep -q $server:3478; do
        kill -0 $!
        sleep 0.2
    done
}

start_relay() {
    on_the_internet server $server
    start_at server "$1" 2>relay.out
    await_in relay.out Relaying
}
