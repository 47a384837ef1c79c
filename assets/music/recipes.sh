# shellcheck shell=bash disable=SC2034
# The two tunes, both in D Dorian, and the band that plays them. scripts/make-sounds defines the
# words and runs this.

# How much of each instrument goes to the left and to the right.
declare -rA SEAT=(
    [psaltery]='1v0.6 1v0.9' [harp]='1v0.9 1v0.55' [drone]='1v0.75 1v0.75'
    [drum]='1v0.75 1v0.75' [jingle]='1v0.5 1v0.9' [bass]='1v0.75 1v0.75'
    [cittern]='1v0.95 1v0.5' [shawm]='1v0.65 1v0.85'
)

# --- Instruments. Each is given a note and its length. ---

psaltery() {
    pluck 0 -6 2200 "$1" lowpass 2600
    pluck 9 -15 2000 "$1" speed -4c lowpass 1900
    tone 0 -14 1800 sine "$1"
}

harp() {
    pluck 0 -12 2200 "$1" lowpass 1100
    tone 0 -15 2000 sine "$1"
}

# Each stroke of the bow overlaps the next.
drone() {
    held 0 -23 $(($2 * 3 / 2)) $(($2 / 2)) sawtooth "$1" lowpass 420
    held 0 -30 $(($2 * 3 / 2)) $(($2 / 2)) sawtooth "$1" speed -4c lowpass 650
}

# B is the great drum, t a tabor, and S a slap on its snare.
drum() {
    case $1 in
    B) thump 0 -4 330 130/44 && noise 0 -14 30 500-4000 ;;
    t) thump 0 -10 180 200/115 && noise 0 -17 50 300-2500 ;;
    S) noise 0 -5 210 700-7000 && tone 0 -9 110 triangle 240/170 ;;
    esac
}

# X and x are a tambourine, hard and soft; C is a cymbal.
jingle() {
    case $1 in
    X) noise 0 -16 140 5500-11000 equalizer 7200 6q 9 ;;
    x) noise 0 -22 70 5500-11000 equalizer 7200 6q 9 ;;
    C) noise 0 -11 2000 2800-11000 ;;
    esac
}

bass() {
    held 0 -12 $(($2 + 10)) 4 sawtooth "$1" lowpass 650 1.4q
    pluck 0 -12 $(($2 + 60)) "$1" gain -n -3 overdrive 14 0 gain -6 lowpass 1800
}

# Strums a chord, written as D3+A3+D4.
cittern() {
    local string at=0
    for string in ${1//+/ }; do
        pluck $at -14 $(($2 + 180)) "$string" gain -n -3 overdrive 8 0 gain -6 lowpass 3400
        at=$((at + 7))
    done
}

shawm() {
    held 0 -11 $(($2 + 30)) 14 sawtooth "$1" equalizer 1300 2q 7 lowpass 3200 tremolo 6 15
    held 6 -19 $(($2 + 30)) 20 square "$1" speed 0.5 lowpass 1500
}

# --- Tunes ---

# Sixteen slow bars of six-eight.
make_calm() {
    local step=400 steps=6 bar
    local dm='D3 A3 D4 F4 . A3' c='C3 G3 C4 E4 . G3' g='G2 D3 G3 B3 . D3'
    local f='F3 A3 C4 F4 . C4' am='A2 E3 A3 C4 . E3'
    play psaltery 0 '
        A4 . .  D5 . E5 | F5 . E5 D5 . A4 | C5 . .  G4 . A4 | B4 . . . . .
        A4 . .  D5 . E5 | F5 . G5 A5 . F5 | E5 . D5 C5 . D5 | E5 . . . . .
        A5 . .  G5 . F5 | G5 . E5 C5 . .  | D5 . B4 G4 . B4 | A4 . . . . .
        F4 . A4 C5 . A4 | B4 . D5 G5 . .  | E5 . D5 C5 . E5 | D5 . . . . .'
    play harp 0 "$dm $dm $c $g  $dm $f $c $am  $f $c $g $dm  $f $g $c $dm"
    for bar in 0 2 4 6 8 10 12 14; do
        # D2, bent to a whole number of cycles in two bars, or one stroke would cancel the next.
        play drone $bar '73.3333 - - - - - - - - - - -'
        play drone $bar '. . . . . A2 - - - - - - - - - - -'
    done
    tune -11 0 78 55 100 100 25 -3
}

# riff BAR ROOT OCTAVE CHORD: a bar of the gallop.
riff() {
    play bass "$1" "$2 - $2 $2 $2 - $3 - $2 - $2 $2 $3 - $2 $2"
    play cittern "$1" "$4 - . $4 - . $4 - . . $4 . $4 - $4 ."
}

# Four phrases of four bars, at 150 beats a minute. A breach lasts seconds, so there is no
# build-up, and the game comes in at any phrase.
make_breach() {
    local step=100 steps=16 bar=0 chord
    local beat='B . . B S . B . B . t B S . t t' fill='B . . B S . B . S t t S t t S S'
    local shake='X . x x X . x x X . x x X . x x'
    for chord in d d c d  d d f g  f c g d  f g a a; do
        case $chord in
        d) riff $bar D2 D3 D3+A3+D4 ;;
        c) riff $bar C2 C3 C3+G3+C4 ;;
        f) riff $bar F2 F3 F3+C4+F4 ;;
        g) riff $bar G2 G3 G3+D4+G4 ;;
        a) riff $bar A1 A2 A2+E3+A3 ;;
        esac
        bar=$((bar + 1))
    done
    for bar in 0 4 8 12; do
        play drum $bar "$beat $beat $beat $fill"
        play jingle $bar "C ${shake#X} $shake $shake $shake"
    done
    play shawm 0 '
        D5 - - A4 - - D5 - E5 - F5 - E5 - D5 - | A5 - - - - - G5 F5 E5 - F5 - D5 - - -
        E5 - - C5 - - G4 - C5 - D5 - E5 - C5 - | D5 - - - - - -  -  .  . .  . A4 - C5 -
        D5 - - A4 - - D5 - E5 - F5 - G5 - F5 - | A5 - - - - - G5 F5 E5 - F5 - A5 - - -
        C6 - - A5 - - F5 - A5 - G5 - F5 - A5 - | B5 - - - - - G5 -  D5 - -  - .  . . .
        A5 - - A5 - - A5 - G5 F5 G5 - A5 - - - | G5 - - G5 - - G5 - F5 E5 F5 - G5 - - -
        B4 - D5 - G5 - - - F5 - E5 - D5 - E5 - | F5 - - E5 - - D5 - A4 -  -  - .  . . .
        F5 - C5 F5 A5 - F5 - C5 - F5 - A5 - - - | G5 - D5 G5 B5 - G5 - D5 - G5 - B5 - - -
        A5 - -  -  -  - G5 - A5 - G5 - E5 - - - | E5 F5 E5 D5 C5 - D5 - E5 - - - A4 - C5 -'
    tune -10 0 45 60 80 100 12 -8
}
