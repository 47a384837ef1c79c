# shellcheck shell=bash disable=SC2034
# The inner halls: a sarabande in A minor, for oboe, harpsichord and organ.

make_halls_calm() {
    local step=340 steps=6 beat=2
    local verse='Am Dm G C F Dm' bridge='C G Dm Am F C Dm E'

    play oboe 0 '
        E5 - A5 - -  G5 | F5 -  -  E5 D5 -  | D5 - G5 - -  F5 | E5 - - D5 C5 -
        C5 - F5 - A5 -  | D5 E5 F5 -  E5 D5 | C5 - E5 - A4 C5 | B4 - - -  .  .'
    accompany harpsichord 0 '2 - 345 - - -' "$verse Am E"

    play oboe 8 '
        G5 -  E5 G5 C6 - | B5 -  -  A5 G5 - | F5 -  D5 F5 A5 -  | A5  - - G5 E5 -
        A5 G5 F5 A5 C6 - | G5 F5 E5 G5 C6 - | F5 E5 D5 F5 B5 A5 | G#5 - - -  .  .' 90
    accompany harpsichord 8 '2 3 4 5 4 3' "$bridge" 90
    accompany organ 8 '35 - - - - -' "$bridge" 70

    # The organist has been told what to play.
    play organ 16 'A4 - - A4 E5 - | F5 E5 D#5 E5 - - | A5 - - - - - | G#5 - E5 - . .' 200
    accompany organ 16 '23 - - - - -' 'Am Am F E' 80
    play chime 16 'A4 . . . . . | . . . . . . | A4 . . . . . | . . . . . .'

    play harpsichord 20 '
        E5 C5 A5 E5 A5 G5 | F5 A5 F5 E5 D5 A4 | D5 B4 G5 D5 G5  F5 | E5 G5 E5 D5 C5 G4
        C5 A4 F5 C5 A5 F5 | D5 E5 F5 A5 E5 D5 | B4 D5 E5 B4 G#4 B4 | A4 -  -  -  .  .' 170
    accompany organ 20 '34 - - - - -' "$verse E Am" 80

    accompany bassoon 0 '0 - - - 1 -' "$verse Am E $bridge" 55
    accompany bassoon 20 '0 - 2 - 1 -' "$verse E Am" 55
    tune 74 50 100 55 25 -4
}

# The sarabande's steps, run as a toccata.
make_halls_breach() {
    local step=100 steps=16 beat=4
    local chords='Am Dm G C  F Dm E Am  Dm Am F E  Am Am Dm E'
    local march='B . . . S . . s B . B . S . s s'
    local line='
        E5 - A5 - A5 G#5 A5 B5 C6 - A5 - E5 - G5 - | F5 - - - F5 E5 D5 E5 F5 - A5 - D5 - - -
        D5 - G5 - G5 F#5 G5 A5 B5 - G5 - D5 - F5 - | E5 - - - E5 D5 C5 D5 E5 - G5 - C5 - - -

        C5 - F5 - A5 - F5  - C6 -  A5  -   F5 - A5 - | D5 E5 F5 E5 D5 E5 F5 G5 A5 - F5 - D5 - F5 -
        E5 - B4 - E5 - G#5 - B5 A5 G#5 F#5 E5 - D5 - | C5 -  E5 -  A5 -  -  -  A4 - -  - .  . .  .

        F5 -  D5 F5 A5 - -  - D6 -  C6 -  B5 - A5 - | C6 - A5 E5 A5  - -  - E5 - A5 - C6 - - -
        A5 G5 F5 G5 A5 - C6 - A5 G5 F5 G5 A5 - C6 - | B5 - -  -  G#5 - E5 - B4 - -  - .  . . .

        A4 -  -  A4 E5 - -  - F5 - E5 - D#5 - E5 - | A5 -  -  -   E5 - C5  - A4 B4 C5  D5 E5 - A5 -
        F5 E5 D5 E5 F5 - A5 - D6 - A5 - F5  - D5 - | E5 F5 E5 D#5 E5 - G#5 - B5 -  G#5 -  E5 - .  .'
    play oboe 0 "$line" 130
    accompany harpsichord 0 '2 3 4 3 5 3 4 3 2 3 4 3 5 4 3 4' "$chords" 100
    accompany organ 0 '345 - - - - - 345 - - - - - 345 - - -' "$chords" 90
    accompany bass 0 '0 - 2 - 0 - 2 - 0 - 2 - 1 - 2 -' "$chords"
    repeat drum 0 4 "$march | $march | $march | B . . . S . . s B . s s S s S S" 115
    repeat chime 0 4 "A4 $(printf '. %.0s' {2..64})" 150
    tune 55 55 90 50 15 -8
}
