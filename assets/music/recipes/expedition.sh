# shellcheck shell=bash disable=SC2034
# The four neighbours' walking song in G, for dulcimer, fiddle and harness bells. It is also the
# title's, and comes home in the ending.

readonly SONG='
    G4 - B4 D5 G5 - - F#5 | E5 - G5 E5 C5 - D5 E5 | D5 - - B4 G4 - A4 B4 | A4 - - - - - . D5
    E5 - G5 E5 B5 - - A5  | G5 - E5 G5 C5 - D5 E5'
readonly SONG_CHORDS='G C G D Em C'

make_expedition_calm() {
    local step=290 steps=8 beat=2
    local bridge='Em Bm C G Am Em C D'

    play dulcimer 0 "$SONG | F5 - - E5 C5 - A4 C5 | D5 - - - - - . ."
    accompany harp 0 '2 . 3 4 . 5 4 .' "$SONG_CHORDS F D" 85

    play fiddle 8 '
        B4 - -  -  E5 - F#5 G5 | F#5 - -  D5 B4 - - -  | C5 - -  - E5 - G5 A5 | B5  - - G5 D5 - - -
        C6 - B5 A5 E5 - -   A5 | B5  - A5 G5 E5 - - G5 | G5 - E5 - C5 - E5 G5 | F#5 - - -  -  - . .' 100
    accompany harp 8 '2 3 4 5 . 4 3 .' "$bridge" 85
    accompany strings 8 '35 - - - - - - -' "$bridge"

    # The castle comes in sight.
    play far_horn 16 'G3 - - G3 D4 - - - | E4 D4 C#4 D4 G4 - - -' 120
    accompany harp 16 '012 . . . . . . .' 'G G' 70

    play dulcimer 18 "$SONG | C5 - E5 C5 A4 - B4 A4 | G4 - - - - - . ."
    play viol 18 '
        B3 - - - D4 - - - | C4 - - - E4 - G4 - | G4 - - - D4 - - - | F#4 - E4 - D4 - - .
        G4 - - - - - F#4 - | E4 - - - G4 - - - | E4 - - - F#4 - - - | D4 - B3 - - - . .' 55
    accompany harp 18 '2 . 3 4 . 5 4 .' "$SONG_CHORDS Am,D G" 75
    repeat jingle 4 4 '. . h . . . h .'
    repeat jingle 18 8 '. . h . . . h .'

    accompany pizzicato 0 '0 . . . 1 . . .' "$SONG_CHORDS F D $bridge" 85
    accompany pizzicato 18 '0 . . . 1 . . .' "$SONG_CHORDS Am,D G" 85
    tune 55 60 85 55 18 -5
}

# The song as a reel.
make_expedition_breach() {
    local step=105 steps=16 beat=4
    local chords='G C G D  Em C F,D G  Bm Em C G  G G C D'
    local reel='B . t t S . t . B . t t S . t t' shake='. . X . . . X x . . X . . . X x'
    play fiddle 0 '
        G4 - B4 D5 G5 - G5 F#5 G5 -  D5 -  B4 - D5 - | E5 - G5 E5 C5  - E5 G5 C6  -  G5 - E5 - G5 -
        D5 - G5 D5 B4 - D5 B4  G4 A4 B4 C5 D5 - B4 - | A4 - D5 -  F#5 - A5 -  F#5 E5 D5 - .  . D5 -

        E5 - G5 E5 B5 - -  A5 G5 - E5  - G5 - B5  - | G5 - E5 G5 C5 - D5 E5 G5 A5 G5 E5 C5 - E5 -
        F5 - -  E5 C5 - A4 -  D5 - F#5 - A5 - F#5 - | G5 - D5 -  B4 - D5 -  G4 -  -  -  .  . .  .

        F#5 - -  D5 B4 - D5 - F#5 - B5 - A5 - F#5 - | G5 - - E5 B4 - E5 - G5 - B5 - A5 - G5 -
        C6  - B5 A5 G5 - E5 - C5  - E5 - G5 - A5  - | B5 - - G5 D5 - G5 - B5 - -  - .  . .  .

        G4 -  -  G4 D5 - -  - E5 - D5 - C#5 - D5 - | G5 - - - D5 - G5 A5 B5 - A5 - G5 - D5 -
        E5 G5 E5 D5 C5 - E5 - G5 - C6 - B5  - G5 - | A5 - F#5 - D5 - F#5 - A5 G5 F#5 E5 D5 C5 B4 A4' 120
    accompany cittern 0 '. . 345 - . . 345 345 . . 345 - . 345 345 -' "$chords" 120
    accompany bass 0 '0 - - . 1 - - . 0 - - 0 1 - 2 -' "$chords"
    repeat drum 0 4 "$reel | $reel | $reel | B . t t S . t . S t t S t t S S" 115
    repeat jingle 0 4 "C ${shake#.} | $shake | $shake | $shake"
    tune 38 60 70 50 12 -9
}

# The song once through with bells, and then the King's motif, very small, which joins in.
make_ending_calm() {
    local step=330 steps=8 beat=2
    local chords="$SONG_CHORDS Am,D G G G Am,D G"
    local song="$SONG | C5 - E5 C5 A4 - B4 A4 | G4 - - - - - . ."

    play fiddle 0 "$song" 85
    play dulcimer 0 "$song" 75
    play far_horn 0 '
        D4 - - - B3 - D4 - | E4 - - - G4 - - - | G4 - - - D4 - - - | F#4 - E4 - D4 - - .
        G4 - - - - - E4  - | E4 - - - G4 - - - | E4 - - - F#4 - - - | G4 - D4 - B3 - - .' 85
    play music_box 8 'G5 - - G5 D6 - - - | E6 D6 C#6 D6 G6 - - -' 100
    play recorder 10 'E5 - G5 E5 D5 - E5 F#5 | G5 - - - - - . .' 85

    repeat chime 0 3 "G4 $(printf '. %.0s' {2..32})"
    accompany harp 0 '2 3 4 5 4 5 4 3' "$chords" 80
    accompany strings 0 '35 - - - - - - -' "$chords"
    accompany pizzicato 0 '0 . . . 1 . . .' "$chords" 85
    tune 66 55 100 55 20 -4
}
