# shellcheck shell=bash disable=SC2034
# King Florian: a slow march in D, for cornet and tuba. Its first bar is his motif: a dotted step, a
# leap of a fifth, a turn to admire the view, and the octave. Every other theme quotes it once.

make_king_calm() {
    local step=180 steps=16 beat=4
    local march='D A7 Em G,A D G D,A D' mirror='Bm G A D G Bm E7 A7' coda='D G Em A'

    play cornet 0 '
        D4 - - D4 A4 - - - B4  A4 G#4 A4 D5 - - - | C#5 - - B4  A4 - - G4  E4 - - - . . A3 -
        E4 - - E4 B4 - - - C#5 B4 A#4 B4 E5 - - - | D5  - - C#5 B4 - - C#5 A4 - - - . . .  .
        F#5 - - F#5 D5 - - D5 A4 - - A4 F#4 - A4 - | B4 - - B4 D5 - - D5 G5 - - - F#5 - E5 -
        D5 - - A4 F#5 - - - E5 F#5 E5 D5 E5 - - D5 | D5 - - - A4 - - A4 D4 - - - . . . .' 85
    accompany tuba 0 '0 - - . . . . . 1 - - . . . . .' "$march"
    accompany horns 0 '. . . . 345 - . . . . . . 345 - . .' "$march" 90
    repeat drum 0 4 '. . . . s . . s . . . . s . . . | . . . . s . . s . . . . s s s .' 130
    play timpani 0 'D2 . . . . . . . . . . . . . . .' 70
    play timpani 7 'D2 . . . A2 . . A2 D2 . . . . . . .' 70

    # He stops at a mirror, which gives the motif back upside down.
    play music_box 8 '
        F#6 - - F#6 B5 - -  - A#5 B5 C#6 B5 F#5 - - - | G5  - B5 - D6 - - - C#6 - B5 - G5 - - -
        E6  - - E6  A5 - -  - G#5 A5 B5  A5 E5  - - - | F#5 - A5 - D6 - - - C#6 - B5 - A5 - - -
        B5 - - C#6 D6 - B5  - G5 - -   - B5 - D6 - | F#6 - - E6 D6 - B5 - F#5 - - - B5 - D6 -
        E6 - - D6  B5 - G#5 - E5 - G#5 - B5 - D6 - | C#6 - - -  A5 - -  - .   . . . .  . .  .' 95
    accompany strings 8 '345 - - - - - - - - - - - - - - -' "$mirror"
    accompany pizzicato 8 '0 . . . 3 . . . 2 . . . 4 . . .' "$mirror" 80

    play bassoon 16 '
        D3 - - D3 A3 - - - B3 A3 G#3 A3  D4 - -  - | B3 - - A3 G3 - - F#3 G3 - - - D3 - - -
        E3 - - E3 B3 - - - G3 -  -   F#3 E3 - G3 - | A3 - - -  E3 - - E3  A2 - - - .  . . .' 100
    accompany pizzicato 16 '0 . . . 45 . . . 0 . . . 45 . . .' "$coda" 75
    play timpani 19 '. . . . . . . . . . . . A2 A2 A2 A2' 50
    tune 66 55 100 55 22 -5
}

# A galop in the minor, with six phrases, as he takes longer than a room does.
make_king_breach() {
    local step=100 steps=16 beat=4
    local chords='Dm A7 Gm A  Dm Bb Gm,A Dm  Gm Dm Eb A  Dm Bb C F,A  D G D A  Bb C Gm A'
    local galop='B . s s S . s s B . s s S . s .'
    local mirror='
        A5 - - A5 D5 - - - C#5 D5 E5 D5 A4 - - - | Bb4 - D5 - F5 - Bb5 - A5 - F5 - D5 - F5  -
        G5 - - G5 C5 - - - B4  C5 D5 C5 G4 - - - | A4  - C5 - F5 - A5  - A5 - G5 - E5 - C#5 -'
    play cornet 0 '
        D5 - - D5 A5 - -  - Bb5 A5 G#5 A5 D6 - -   - | C#6 - -  Bb5 A5  - -  G5 E5 - - - A4 - C#5 -
        G5 - - G5 D5 - G5 - Bb5 -  -   A5 G5 - Bb5 - | A5  - E5 -   C#5 - E5 -  A5 - - - .  . .   .

        F5 - -   F5 D5 - -   D5 A4 -   D5 -  F5 - A5  - | Bb5 - - Bb5 F5 - -  F5 D5 - F5 - Bb5 - - -
        G5 - Bb5 -  D6 - Bb5 -  A5 Bb5 A5 G5 E5 - C#5 - | D5  - - -   A4 - A4 A4 D5 - -  - .   . . .

        G4 - - G4 D5  - - -   Eb5 D5 C#5 D5 G5  - -  - | F5 - - E5 D5  - - A4 F4 - A4 - D5 - F5 -
        G5 - - F5 Eb5 - - Bb4 G4  -  Bb4 -  Eb5 - G5 - | E5 - - -  C#5 - - -  A4 - -  - .  . .  .' 115
    play music_box 12 "$mirror"
    play fiddle 12 "$mirror" 85
    play cornet 16 '
        D5 - - D5 A5  - - -   B5 A5 G#5 A5 D6 - - - | B5 - -  B5 G5 - -   G5 D5 - G5 - B5 - - -
        A5 - - A5 F#5 - - F#5 D5 -  F#5 -  A5 - - - | E5 - A5 -  E5 - C#5 -  A4 - -  - .  . . .

        G5 F5 E5  F5 Bb5 - - - F5 - D5  - F5 - - - | A5 G5 F#5 G5 C6 - - - G5 - E5 - G5 - - -
        A5 G5 F#5 G5 Bb5 - - - D6 - Bb5 - G5 - - - | Bb5 A5 G#5 A5 Bb5 A5 G#5 A5 C#6 - A5 - E5 - A4 -' 115
    accompany tuba 0 '0 - - . 1 - - . 0 - - . 1 - 2 -' "$chords" 120
    accompany horns 0 '. . 345 . . . 345 . . . 345 . . . 345 345' "$chords" 140
    accompany timpani 0 '0 . . . . . . . . . . . . . . .' "$chords" 80
    repeat drum 0 6 "$galop | $galop | $galop | B . s s S . s s S s s s S s S S" 120
    repeat jingle 0 6 "C $(printf '. %.0s' {2..64})" 130
    tune 50 55 90 50 15 -8
}
