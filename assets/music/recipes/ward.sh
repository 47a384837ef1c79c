# shellcheck shell=bash disable=SC2034
# The outer ward: a sentry's air in D Dorian and six-eight, for recorder and lute.

make_ward_calm() {
    local step=350 steps=6 beat=3
    local air='
        D5 - E5 F5 - A5 | G5 - E5 C5 - -  | D5 - E5 F5 E5 D5 | A4 - - - . A4
        C5 - D5 F5 - A5 | G5 - A5 G5 - E5'
    local verse='Dm C Dm Am F C' bridge='Bb F C Dm Bb F Gm A'

    play recorder 0 "$air | D5 - B4 D5 E5 G5 | E5 - - - . ."
    accompany lute 0 '2 3 4 5 . 3' "$verse G Am"

    play recorder 8 '
        F5  - G5 Bb5 - -  | A5 - G5 F5 - C5 | E5 - F5 G5 - C6 | A5 - - -   . A5
        Bb5 - A5 F5  - D5 | C5 - F5 A5 - -  | G5 - F5 D5 - G5 | E5 - - C#5 - .'
    accompany lute 8 '2 3 5 4 5 3' "$bridge"
    accompany strings 8 '34 - - - - -' "$bridge"
    repeat drum 8 8 'T . . . . t' 80

    # Somebody is practising his entrance, a long way off.
    play far_horn 16 'D4 - D4 A4 - - | Bb4 A4 G#4 A4 - - | D5 - - - - - | . . . . . .'
    accompany lute 16 '234 . . . . .' 'Dm Dm Bb C' 80

    play dulcimer 20 "$air | B4 - D5 E5 - C5 | D5 - - - . ." 90
    play recorder 20 '
        . . . . . . | . . . G4 - - | A4 - - - - - | C5 - - E5 - .
        A4 - - - - - | C5 - - - - - | G4 - - - - - | A4 - - - - .' 60
    accompany lute 20 '2 . 3 4 . 3' "$verse G,C Dm"

    accompany pizzicato 0 '0 . . . . .' "$verse G Am $bridge Dm Dm Bb C $verse G Dm" 75
    tune 62 60 90 55 20 -4
}

# The same air as a jig.
make_ward_breach() {
    local step=130 steps=12 beat=3
    local chords='Dm C Dm Am  F C G Dm  Bb F C Dm  Dm Dm Gm A'
    local jig='B . t S . t B . B S . t' shake='X . x X . x X . x X x x'
    play shawm 0 '
        D5 - E5 F5 -  A5 D5 E5 F5 A5 -  F5 | G5 - E5 C5 -  E5 G5 A5 G5 E5 - C5
        D5 - E5 F5 E5 D5 F5 G5 A5 G5 F5 E5 | A4 - -  A4 C5 E5 A5 -  -  .  . A4

        C5 - D5 F5 -  A5 C6 - A5 F5 - A5 | G5 - A5 G5 - E5 C5 D5 E5 G5 - -
        D5 - B4 D5 E5 G5 B5 - G5 D5 - B4 | D5 - -  A4 - D5 D5 -  -  .  . .

        F5 - G5 Bb5 - -  Bb5 A5 G5 F5 - D5 | A5 - G5 F5 -  C5 F5 G5 A5 C6 - A5
        E5 - F5 G5  - C6 G5  F5 E5 G5 - E5 | A5 - -  A5 G5 F5 D5 -  -  .  . .

        D5 - D5 A5 - -  Bb5 A5 G#5 A5 - -  | D6 - - A5  -  F5 D5 E5 F5 A5  - -
        G5 - F5 D5 - G5 Bb5 A5 G5  D5 - G5 | E5 - - C#5 D5 E5 A5 -  E5 C#5 - A4'
    accompany cittern 0 '2345 - 345 345 - 345 2345 - 345 345 - 345' "$chords"
    accompany bass 0 '0 - 0 1 - 1 2 - 0 1 - 2' "$chords"
    repeat drum 0 4 "$jig | $jig | $jig | B . t S . t S t t S S S" 120
    repeat jingle 0 4 "C ${shake#X} | $shake | $shake | $shake"
    tune 40 60 70 50 12 -9
}
