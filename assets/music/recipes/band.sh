# shellcheck shell=bash disable=SC2034,SC2154
# The instruments. Each is given a note and its length, and piles up layers as a sound does.

# How much of each goes to the left and to the right.
declare -rA SEAT=(
    [recorder]='0.7 0.85' [shawm]='0.7 0.85' [oboe]='0.7 0.85' [bassoon]='0.8 0.7'
    [far_horn]='0.6 0.9' [cornet]='0.72 0.82' [horns]='0.88 0.62' [tuba]='0.75 0.75'
    [fiddle]='0.7 0.85' [viol]='0.82 0.7' [strings]='0.8 0.7' [bass]='0.75 0.75'
    [choir]='0.75 0.75' [organ]='0.75 0.75'
    [lute]='0.9 0.6' [harp]='0.9 0.6' [cittern]='0.92 0.55' [dulcimer]='0.65 0.88'
    [harpsichord]='0.9 0.6' [pizzicato]='0.78 0.72'
    [icicle]='0.6 0.9' [music_box]='0.65 0.88' [bones]='0.62 0.9' [chime]='0.85 0.65'
    [timpani]='0.75 0.75' [drum]='0.75 0.75' [jingle]='0.55 0.9'
)

# The milliseconds from one string of a chord to the next.
declare -rA STRUM=([lute]=22 [harp]=35 [cittern]=7 [harpsichord]=14)

# hertz NOTE [RATIO]
hertz() {
    awk -v note="$1" -v ratio="${2:-1}" 'BEGIN {
        key = index("C D EF G A B", substr(note, 1, 1)) + (note ~ /#/) - (note ~ /b/)
        print ratio * 440 * 2 ^ (substr(note, length(note)) - 4 + (key - 10) / 12)
    }'
}

# sustained LEVEL NOTE LENGTH 'NAME=VALUE...' EFFECT...: see sustained.awk for the names.
sustained() {
    local setting settings=()
    for setting in "hertz=$(hertz "$2")" "duration=$3" $4; do
        settings+=(-v "$setting")
    done
    fresh
    LC_ALL=C awk "${settings[@]}" -f assets/music/recipes/sustained.awk |
        sox -t dat - "$file" rate $RATE "${@:5}" gain -n "$1"
    layers+=("$file")
}

# partial LEVEL LENGTH NOTE RATIO: one overtone of something struck.
partial() { struck 0 "$1" "$2" $RATE sine "$(hertz "$3" "$4")" vol 0.5; }

# --- Wind ---

recorder() {
    sustained -13 "$1" $(($2 - 25)) \
        'rise=40 release=80 slope=1.9 hollow=0.6 cutoff=3200 vibrato=11 scoop=18'
    noise 0 -34 60 1500-4000
}

shawm() {
    sustained -9 "$1" $(($2 - 25)) \
        'rise=12 release=45 slope=0.8 hollow=0.2 cutoff=2600 vibrato=12 scoop=35' \
        equalizer 1300 2q 5
}

oboe() {
    sustained -12 "$1" $(($2 - 25)) \
        'rise=28 release=70 slope=1 cutoff=2100 vibrato=13 scoop=12' equalizer 1150 2q 7
}

bassoon() {
    sustained -11 "$1" $(($2 * 4 / 5)) \
        'rise=22 release=60 slope=0.8 cutoff=1100 vibrato=7 scoop=20' equalizer 480 2q 8
}

# --- Brass ---

far_horn() {
    sustained -16 "$1" $(($2 - 30)) 'rise=55 release=140 slope=1.1 cutoff=750 scoop=35 vibrato=4'
}

horns() {
    sustained -16 "$1" $(($2 * 9 / 10)) 'rise=25 release=60 slope=0.9 cutoff=1100 scoop=30 section=6'
}

cornet() {
    sustained -9 "$1" $(($2 * 9 / 10 - 15)) \
        'rise=22 release=50 slope=0.75 cutoff=2000 scoop=55 vibrato=14' equalizer 1250 1q 4
}

tuba() {
    sustained -11 "$1" $(($2 * 4 / 5)) 'rise=28 release=70 slope=0.9 cutoff=430 scoop=60'
}

# --- Bowed, sung and piped ---

fiddle() {
    sustained -10 "$1" $(($2 - 15)) \
        "rise=$(($2 < 250 ? 18 : 60)) release=70 slope=1 cutoff=3300 vibrato=17 scoop=22" \
        equalizer 480 3q 4 equalizer 1500 2q -5 equalizer 2600 2q 4
}

viol() {
    sustained -12 "$1" "$2" \
        "rise=$(($2 < 400 ? 25 : 130)) release=150 slope=1 cutoff=1500 vibrato=13 scoop=14" \
        equalizer 300 2q 4 equalizer 950 3q 3
}

strings() {
    sustained -22 "$1" "$2" 'rise=350 release=450 slope=1.1 cutoff=1200 vibrato=6 section=7'
}

bass() {
    sustained -13 "$1" $(($2 - 20)) 'rise=7 release=45 slope=0.9 cutoff=700'
    pluck 0 -15 $(($2 + 60)) "$1" lowpass 1500
}

choir() {
    sustained -23 "$1" "$2" 'rise=700 release=800 slope=1.2 cutoff=900 vibrato=9 section=8' \
        equalizer 340 3q 7 equalizer 720 4q 6
}

organ() {
    sustained -21 "$1" $(($2 - 20)) 'rise=35 release=90 slope=1.3 hollow=0.4 cutoff=2400'
}

# --- Plucked ---

lute() {
    pluck 0 -14 1500 "$1" lowpass 1700 equalizer 220 2q 4
    partial -20 1100 "$1" 1
}

harp() {
    pluck 0 -16 2200 "$1" lowpass 1100
    partial -17 2000 "$1" 1
}

cittern() { pluck 0 -17 $(($2 + 160)) "$1" gain -n -3 overdrive 6 0 gain -6 lowpass 3200; }

dulcimer() {
    pluck 0 -10 1900 "$1" lowpass 3000
    pluck 8 -18 1700 "$1" speed -4c lowpass 2100
    partial -15 1700 "$1" 1
}

# Two ranks an octave apart, damped as the key rises.
harpsichord() {
    pluck 0 -13 $(($2 + 380)) "$1" highpass 200 lowpass 5000
    pluck 3 -21 $(($2 + 300)) "$(hertz "$1" 2)" highpass 400 lowpass 5000
}

pizzicato() {
    pluck 0 -14 480 "$1" lowpass 800
    partial -14 520 "$1" 1
}

# --- Struck ---

icicle() {
    partial -13 2600 "$1" 1
    partial -27 900 "$1" 2.32
    partial -33 300 "$1" 4.25
}

music_box() {
    partial -15 1500 "$1" 1
    partial -28 700 "$1" 2
    partial -31 130 "$1" 5.4
}

bones() {
    partial -7 330 "$1" 1
    partial -13 130 "$1" 3
    noise 0 -22 18 1200-5000
}

chime() {
    partial -18 3000 "$1" 1
    partial -22 2200 "$1" 2
    partial -27 1400 "$1" 3.01
    partial -31 800 "$1" 4.2
}

timpani() {
    partial -9 950 "$1" 1
    partial -15 650 "$1" 1.5
    partial -19 450 "$1" 1.99
    noise 0 -18 70 90-900
}

# B is the great drum, T a tom, t a tabor, S and s a snare, and A an anvil.
drum() {
    case $1 in
    B) thump 0 -8 300 130/46 && noise 0 -19 30 500-4000 ;;
    T) thump 0 -11 260 135/82 && noise 0 -21 45 200-1500 ;;
    t) thump 0 -14 170 200/115 && noise 0 -20 50 300-2500 ;;
    S) noise 0 -9 170 700-6000 && tone 0 -13 100 triangle 240/170 ;;
    s) noise 0 -17 90 900-6000 && tone 0 -22 60 triangle 240/180 ;;
    A) metal 0 -19 300 1175 && noise 0 -18 20 1500-7000 ;;
    esac
}

# X and x are a tambourine, hard and soft; h is harness bells, and C a cymbal.
jingle() {
    case $1 in
    X) noise 0 -16 130 4200-8000 equalizer 5800 6q 9 ;;
    x) noise 0 -22 65 4200-8000 equalizer 5800 6q 9 ;;
    h) scatter 0 -23 70 3 glass 160 2900 ;;
    C) noise 0 -13 1500 2800-9000 ;;
    esac
}
