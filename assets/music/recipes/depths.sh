# shellcheck shell=bash disable=SC2034
# The depths: a lament in D minor with a flat second, for viol, icicles and far voices.

make_depths_calm() {
    local step=450 steps=8 beat=2
    local verse='Dm Eb Dm Cm Bb Gm Eb Dm' bridge='Gm Dm Bb F Gm Dm Gm,A Dm,A'

    play viol 0 '
        D4 - -  - F4  - E4 D4 | G4 - - - Eb4 - -  . | F4  - -  - A4 - G4  F4 | Eb4 - - - C4 - - .
        D4 - F4 - Bb4 - -  A4 | G4 - - - D4  - G4 - | Bb4 - G4 - F4 - Eb4 -  | D4  - - - -  - . .'
    play icicle 0 '
        . . . . . . . . | . . . . . Bb5 . G5 | . . . . . . . . | . . . . . G5 C6 .
        . . . . . . . . | . . . D6 . . . .   | . . . . . . . . | . . A5 . F5 . . A5' 50

    play icicle 8 '
        D6 - - Bb5 G5 - A5 Bb5 | A5 - - F5 D5 - - . | F5 - - Bb5 D6 - C6 Bb5 | C6 - - A5 F5 - - .
        G5 - Bb5 - D6 - - .'
    accompany harp 8 '2 . 3 . 4 . . .' 'Gm Dm Bb F Gm' 70

    # His motif comes down through the floor, at half its pace.
    play viol 13 'D3 - - D3 A3 - - - | Bb3 - A3 - G#3 - A3 - | D4 - - - C#4 - - .'

    accompany choir 0 '13 - - - - - - -' "$verse" 85
    accompany choir 8 '45 - - - - - - -' 'Gm Dm Bb F Gm Dm'
    accompany choir 14 '4 - - - - - - -' 'Gm,A Dm,A' 130
    accompany harp 0 '02 . . . . . . .' "$verse $bridge"
    repeat drum 0 8 'B T . . . . . . | . . . . . . . .' 50
    tune 85 65 100 60 35 -2
}

# In seven, so that it limps: two, two and three.
make_depths_breach() {
    local step=110 steps=14 beat=4
    local chords='Dm Eb Dm Cm  Bb Gm Eb Dm  Gm Dm Bb F  Dm Dm Eb A'
    local limp='B . T . A . T T B . A . T t' shake='. . x . . . x . . . x . x .'
    play bones 0 '
        D5 - D5 . F5 - E5 D5 A5 - F5 - D5 - | G5  - G5 . Eb5 - G5 - Bb5 - G5 - Eb5 -
        F5 - F5 . A5 - G5 F5 D6 - A5 - F5 - | Eb5 - G5 - Eb5 - D5 - C5  - -  - .   .

        D5  - F5 - Bb5 - -  A5 Bb5 -  F5 - D5  - | G5 - - - D5 - G5 A5 Bb5 - A5 - G5 -
        Bb5 - G5 - Eb5 - G5 -  Bb5 G5 F5 - Eb5 - | D5 - - - A4 - D5 -  D5  - -  - .  .

        D6 - - Bb5 G5 - A5 - Bb5 - A5 - G5 - | A5 - - F5 D5 - E5 - F5 - E5 - D5 -
        F5 - - Bb5 D6 - C6 - Bb5 - C6 - D6 - | C6 - - A5 F5 - A5 - C6 - -  - .  .

        D5  - -  D5 A5  - -  - Bb5 A5 G#5 - A5  - | D6 - -   - A5 - F5  - D5 - F5 - A5 -
        Bb5 - G5 -  Eb5 - G5 - Bb5 -  G5  - Eb5 - | E5 - C#5 - A4 - C#5 - E5 - A5 - .  .'
    accompany viol 0 '2 . 2 . 3 . 2 . 4 . 3 . 2 .' "$chords" 75
    accompany bass 0 '0 - 0 0 2 - 0 0 0 - 2 - 1 -' "$chords"
    accompany horns 0 '345 - - . . . . . 345 - - - - .' "$chords" 70
    repeat drum 0 4 "$limp | $limp | $limp | B . T T A . T T B t T t T T"
    repeat jingle 0 4 "C ${shake#.} | $shake | $shake | $shake"
    tune 60 65 100 50 20 -8
}
