# shellcheck shell=bash
# How each sound is made: make_x gives x.ogg. scripts/make-sounds defines the words and runs this.
# A layer's first three numbers are its start, level and length. Whatever has a pitch is in
# D Dorian, which suits the music, but for the King and the fanfares.

# --- Heroes' weapons ---

make_fireball() {
    thump 0 -5 160 170/70
    whoosh 0 0 420 35 350/1100 380 tremolo 31 45
    whoosh 0 -13 300 20 2500/5000 1800
    scatter 30 -9 330 7 grit 18 2200
    sound -7 5 -12
}

make_blast() {
    noise 0 -3 70 600-7000
    thump 0 0 650 115/32
    noise 0 0 1100 50-1100 tremolo 23 35
    whoosh 10 -7 620 50 1500/250 700
    scatter 120 -14 650 12 grit 22 1800
    sound -3 9 -8
}

make_bow() {
    noise 0 -3 25 1500-7000
    tone 0 0 190 sawtooth 250/170 lowpass 1500
    thump 0 -7 80 210/110
    whoosh 10 -8 190 25 5200/2300 700
    sound -7 5 -14
}

make_sword() {
    whoosh 0 0 200 45 2300/550 500
    whoosh 0 -5 170 50 420/190 140
    ring 15 -17 300 3100 134 181
    sound -7 3 -14
}

make_dagger() {
    whoosh 0 0 85 22 3200/6800 1100
    tone 0 -10 50 triangle 800/350
    ring 30 -13 130 5300 141
    sound -9 3 -18
}

make_heavy_windup() {
    whoosh 0 0 340 270 160/720 170
    held 0 -14 340 200 sawtooth 70/140 lowpass 600
    sound -12 2 -16
}

make_heavy_sword() {
    whoosh 0 0 320 55 1100/170 330 tremolo 38 35
    thump 35 -3 340 125/42
    metal 40 -16 450 620
    sound -5 7 -10
}

make_heavy_dagger() {
    whoosh 0 -2 130 35 1300/4600 800
    thump 45 -2 170 190/65
    whoosh 70 -5 150 20 3300/1100 600 tremolo 75 70
    sound -6 6 -14
}

make_guard() {
    whoosh 0 -3 90 40 600/1400 400
    metal 45 -7 110 840
    sound -14 2 -16
}

# --- The garrison's weapons ---

# Lower and harder than the Hunter's, with a shriek: it is often the last thing a hero hears.
make_longbow() {
    noise 0 0 35 900-8000
    tone 0 0 260 sawtooth 140/92 lowpass 1300
    thump 0 -4 110 170/70
    tone 5 -6 260 sine 3300/1500 tremolo 90 50
    sound -5 8 -10
}

# A blade drawn back. It rises, so that it is heard as a warning.
make_windup() {
    whoosh 0 0 300 220 2100/4700 260 tremolo 58 45
    held 0 -9 310 190 sine 1650/2350
    ring 225 -7 220 2349 149 212
    sound -9 2 -12
}

make_falchion() {
    whoosh 0 0 220 50 1350/330 330 tremolo 52 35
    thump 20 -12 130 150/80
    ring 10 -19 220 1850 143 197
    sound -8 4 -13
}

make_claw() {
    whoosh 0 -3 130 30 2600/1100 700
    scatter 0 -2 110 5 wood 35 850
    sound -8 3 -15
}

make_bolt_windup() {
    held 0 0 420 270 triangle 220/880 tremolo 22 80
    held 0 -6 420 270 sine 330/1320 tremolo 17 80
    sound -13 2 -7
}

make_bolt() {
    tone 0 0 480 triangle 1250/260 tremolo 34 85
    tone 0 -4 480 sine 1870/370 tremolo 27 85
    whoosh 0 -10 300 30 5500/1800 500
    sound -9 4 -6
}

make_bolt_burst() {
    noise 0 -3 120 1500-7000 tremolo 70 80
    tone 0 0 220 square 620/110 lowpass 2200
    sound -11 3 -8
}

make_crossbow_windup() {
    local at
    for at in 0 75 140 195 240; do
        wood $at $((at / 50 - 5)) 35 $((900 + at * 2))
    done
    sound -11 4 -15
}

make_crossbow() {
    metal 0 -8 30 1900
    wood 22 0 90 330
    tone 22 -4 90 square 430/290 lowpass 2400
    whoosh 30 -11 110 15 3900/2600 600
    sound -8 6 -14
}

make_keg_blast_windup() {
    noise 0 -2 70 1200-6000
    whoosh 10 -3 1000 60 5200/6800 1700 tremolo 19 55
    scatter 40 0 850 14 grit 14 2600
    sound -9 2 -20
}

make_volley_windup() {
    metal 0 -3 220 230
    whoosh 40 0 420 300 110/420 90 tremolo 24 60
    sound -11 4 -12
}

make_volley() {
    local at
    for at in 0 95 190; do
        thump $at 0 170 $((230 + at / 3))/75
        noise $at -5 90 250-2400
        held $((at + 20)) -19 380 60 sine $((800 + at))/$((1700 + at * 2))
    done
    sound -6 6 -10
}

make_cannon() {
    noise 0 0 60 400-9000
    thump 0 0 220 260/55
    thump 0 -1 900 72/30
    noise 0 -1 1000 40-520
    metal 0 -19 600 190
    noise 210 -15 700 60-600
    sound -2 13 -6
}

# --- Hits and deaths ---

make_hit_flesh() {
    thump 0 0 130 190/60
    noise 0 -2 70 500-3200
    whoosh 12 -9 110 12 1300/420 300 tremolo 85 70
    sound -7 8 -17
}

make_hit_armour() {
    noise 0 0 30 1500-9000
    metal 0 -3 340 540
    thump 0 -6 90 200/100
    sound -7 6 -11
}

make_hit_wall() {
    noise 0 0 45 900-6000
    wood 0 -5 60 470
    scatter 35 -14 130 4 grit 16 2000
    sound -8 4 -10
}

make_hit_wood() {
    noise 0 -4 25 800-4500
    wood 0 0 140 215
    sound -10 5 -13
}

make_shield_break() {
    noise 0 0 90 1000-9000
    thump 0 -2 240 170/55
    metal 0 -3 800 370
    tone 20 -8 520 triangle A5/D4
    scatter 70 -10 380 6 glass 130 1700
    sound -4 7 -8
}

make_shield_restore() {
    whoosh 0 -11 260 200 700/2600 260
    held 0 -8 260 120 triangle D4/A4
    bell 190 0 600 587
    bell 190 -3 600 880
    sound -12 0 -7
}

make_parry() {
    noise 0 0 22 2500-12000
    metal 0 -3 620 1760
    tone 0 -6 800 sine 1771
    whoosh 10 -12 200 15 4200/7500 500
    sound -5 4 -8
}

make_hero_death() {
    thump 0 0 420 135/36
    noise 0 -3 110 400-3500
    cry 15 -3 430 290/135 720 1150
    ring 30 -9 1300 294 119 200 267
    thump 330 -9 170 105/50
    sound -4 5 -7
}

make_enemy_death() {
    noise 0 -3 60 700-4500
    cry 5 -1 210 165/80 520 900
    thump 0 -2 170 150/50
    thump 190 -6 140 110/52
    scatter 190 -18 130 3 metal 70 1200
    sound -7 6 -13
}

# Under every kill.
make_kill_thump() {
    noise 0 -8 18 900-5000
    thump 0 0 210 105/41
    tone 0 -4 260 sine 62/44
    sound -8 3 -24
}

# The game plays it higher for each kill in quick succession.
make_kill_note() {
    tone 0 0 380 triangle D5
    bell 0 -3 420 587
    tone 0 -10 110 square D5 lowpass 3500
    sound -11 1 -14
}

# --- The room ---

# A gasp, a stool pushed back, and a rattle of mail.
make_startle() {
    whoosh 0 -7 90 50 900/1700 500
    cry 50 0 130 150/265 640 1200
    wood 90 -9 70 190
    scatter 100 -15 130 4 metal 45 1900
    sound -12 2 -17
}

# A snore that is cut short.
make_startle_awake() {
    held 0 -3 150 60 sawtooth 38/62 highpass 250 equalizer 620 5q 15 lowpass 2000
    cry 160 0 150 125/240 520 950
    wood 190 -9 90 150
    sound -12 3 -17
}

make_door_burst() {
    noise 0 0 50 700-9000
    thump 0 0 380 140/38
    wood 0 -2 220 118
    noise 35 -4 90 500-5000
    tone 10 -8 190 sawtooth 90/42 highpass 650 equalizer 1400 4q 12 lowpass 5000
    metal 20 -14 260 930
    scatter 110 -9 430 8 wood 70 260
    sound -4 8 -9
}

make_alert() {
    tone 0 -3 130 sawtooth A4 lowpass 3200
    tone 65 0 340 sawtooth Eb5 lowpass 3600 # the one note outside the mode
    tone 65 -6 340 square A5 lowpass 3600
    sound -9 3 -11
}

make_door() {
    metal 0 -11 50 1150
    wood 8 0 190 125
    thump 8 -3 170 120/55
    held 55 -9 300 50 sawtooth 38/95 highpass 500 equalizer 780 9q 18 equalizer 1350 9q 15 \
        lowpass 2600
    sound -5 5 -9
}

make_exit_open() {
    wood 0 -3 200 105
    whoosh 30 -3 850 180 130/230 160 tremolo 17 60
    scatter 60 -15 650 9 grit 35 700
    thump 780 -3 260 100/45
    sound -10 4 -7
}

make_hide() {
    whoosh 0 0 430 90 2600/380 320
    tone 40 -10 480 sine A4/D4
    sound -14 0 -8
}

make_reveal() {
    whoosh 0 0 170 110 520/3400 420
    tone 100 -5 230 triangle A5
    sound -13 0 -10
}

make_ghost_stun() {
    held 0 0 520 30 sine 1175/587 tremolo 13 75
    held 0 -3 520 60 sine 1245/622 tremolo 11 75
    whoosh 0 -8 400 40 3800/1500 300
    sound -13 0 -2
}

make_wood_split() {
    noise 0 0 45 900-8000
    noise 28 -2 60 600-5000
    wood 0 -2 170 150
    tone 10 -6 170 sawtooth 95/45 highpass 700 equalizer 1500 4q 12 lowpass 5000
    scatter 90 -8 380 7 wood 65 310
    sound -5 7 -11
}

make_ice_shatter() {
    noise 0 0 260 2600-12000
    thump 0 -8 90 320/130
    scatter 0 -4 560 20 glass 150 2300
    sound -6 4 -7
}

make_keg_blast() {
    noise 0 0 130 500-9000
    wood 0 -5 120 140
    thump 10 0 1000 92/26
    noise 10 0 1600 35-750 tremolo 13 40
    scatter 260 -19 750 8 wood 65 280
    scatter 180 -17 900 10 grit 35 1100
    sound -2 12 -6
}

make_pillar_topple() {
    noise 0 -2 70 500-4000
    whoosh 0 0 600 250 260/120 200 tremolo 21 75
    scatter 20 -8 480 8 grit 40 600
    sound -9 5 -9
}

make_pillar_fall() {
    thump 0 0 560 85/30
    noise 0 -1 260 150-2400
    thump 140 -5 380 75/34
    noise 0 -4 1100 35-300
    scatter 60 -8 780 16 grit 55 480
    sound -3 9 -7
}

make_lever() {
    scatter 0 -8 100 3 metal 28 1250
    metal 150 -3 190 310
    thump 150 -2 120 160/75
    sound -9 5 -11
}

make_footsteps() {
    local at
    for at in 0 270 540; do
        thump $at $((-at / 90)) 80 150/70
        noise $at $((-8 - at / 90)) 35 700-3000
        metal $((at + 40)) $((-15 - at / 90)) 90 2350
    done
    sound -14 3 -12
}

make_bell_rope() {
    held 0 -3 420 120 sawtooth 130/220 lowpass 1100 tremolo 34 90
    wood 0 -4 70 294
    bell 300 -9 420 587
    sound -9 3 -12
}

make_alarm_bell() {
    local at
    for at in 0 380 760; do
        noise $at -9 25 1500-7000
        ring $at 0 1300 587 50 119 150 200 267
    done
    sound -4 4 -8
}

make_portcullis() {
    local at
    for at in 0 70 135 195 250 305 360 415 470 525; do
        metal $at -11 70 $((690 + at % 90 + at / 3))
    done
    whoosh 0 -9 640 150 170/260 140 tremolo 18 70
    metal 600 -4 520 165
    thump 600 -2 260 110/45
    sound -8 5 -7
}

# --- The plan ---

make_ping() {
    tone 0 0 380 sine A5
    tone 0 -11 160 sine A6
    tone 130 -13 320 sine A5
    sound -13 0 -10
}

make_claim() {
    bell 0 -3 150 587
    bell 70 0 330 1175
    sound -10 0 -12
}

make_unclaim() {
    tone 0 0 120 triangle D5
    tone 70 -2 210 triangle A4
    sound -14 0 -14
}

# count NOTE: a war drum under a horn. The three climb to the D of GO.
count() {
    thump 0 0 260 150/62
    noise 0 -7 40 600-4000
    horn 0 -4 230 "$1"
    sound -7 3 -9
}

make_count_3() { count G3; }
make_count_2() { count A3; }
make_count_1() { count C4; }

# High and sudden, to be told from the horns of GO and heard over a fight.
make_your_cue() {
    wood 0 -4 50 1175
    bell 0 0 420 1175
    bell 45 0 520 1760
    sound -6 3 -14
}

make_go() {
    thump 0 0 520 150/42
    noise 0 -6 900 2500-11000
    horn 0 -7 620 D3
    horn 0 -4 620 D4
    horn 0 -6 620 A4
    horn 0 -8 620 D5
    sound -4 4 -7
}

# --- Outcomes. The horns wait a moment for the last blow to land. ---

make_rescue() {
    bell 0 -4 500 587
    bell 80 -3 500 880
    bell 160 -2 500 988
    bell 240 0 900 1175
    held 0 -9 800 250 triangle D4
    sound -9 0 -5
}

make_cleared() {
    horn 120 -4 130 A3
    horn 240 -4 130 D4
    horn 360 -2 750 A4
    horn 360 -6 750 D4
    thump 360 -4 350 130/55
    bell 360 -10 1000 1175
    sound -6 2 -6
}

make_wiped() {
    horn 100 -4 240 F3
    horn 310 -4 240 E3
    horn 520 -3 800 D3
    horn 520 -7 800 D2
    thump 520 -3 600 90/34
    ring 520 -10 1200 147 238 300 412
    sound -5 2 -5
}

make_set_complete() {
    local at
    horn 100 -4 150 D4
    horn 250 -4 150 A4
    horn 400 -3 300 C5
    horn 400 -7 300 E4
    horn 700 -3 300 B4
    horn 700 -7 300 G4
    horn 1000 -2 1100 D5
    horn 1000 -6 1100 A4
    horn 1000 -7 1100 F#4 # a major chord, for once
    horn 1000 -7 1100 D3
    for at in 400 700 850 1000; do
        thump $at -3 300 135/55
    done
    noise 1000 -10 1200 3000-11000
    bell 1000 -9 1300 1175
    sound -5 2 -5
}

# It comes in on the last chord of "cleared".
make_perfect() {
    local at
    trumpet 0 -5 110 A4
    trumpet 120 -5 110 D5
    trumpet 240 -4 110 F#5
    trumpet 360 -2 330 A5
    trumpet 360 -7 330 F#5
    trumpet 720 -5 110 G5
    trumpet 840 -4 110 B5
    trumpet 960 -2 750 D6
    trumpet 960 -5 750 A5
    trumpet 960 -6 750 F#5
    horn 960 -6 750 D4
    for at in 720 840 960; do
        thump $at -6 240 135/55
    done
    noise 960 -13 900 3500-11000
    sound -6 1 -7
}

# --- Voices: a few syllables, and no words ---

# say AT LEVEL LENGTH PITCH VOWEL
say() {
    local -A formants=([a]='800 1250' [e]='520 1900' [i]='330 2400' [o]='480 850' [u]='340 720')
    local vowel=${formants[$5]}
    held "$1" "$2" "$3" 12 sawtooth "$4" highpass 120 equalizer "${vowel% *}" 4q 14 \
        equalizer "${vowel#* }" 5q 12 "${@:6}" lowpass 3000 lowpass 4200
}

# Brisk, and sure of herself.
make_voice_mage() {
    say 0 -2 75 392/440 e
    say 90 -3 65 494/466 i
    say 170 0 130 440/330 a
    sound -15 0 -20
}

# He says little, and it ends in a question.
make_voice_hunter() {
    say 0 -1 95 196/185 u
    say 125 0 150 185/262 e
    sound -14 1 -20
}

make_voice_warrior() {
    say 0 -1 105 147/165 o tremolo 47 35
    say 130 0 170 175/117 a tremolo 47 35
    sound -13 3 -20
}

# Quick, and half whispered.
make_voice_rogue() {
    noise 0 -11 60 3500-8000
    say 35 -1 55 294/311 i
    say 100 -3 55 277/262 e
    say 165 0 85 311/247 i
    whoosh 35 -14 220 60 2400/1900 700
    sound -16 0 -20
}

# Ho ho hoo, through the nose.
make_voice_king() {
    say 0 -3 95 220/208 o equalizer 1150 5q 9
    say 125 -3 95 220/208 o equalizer 1150 5q 9
    say 250 0 290 330/196 u equalizer 1150 5q 12 tremolo 9 35
    sound -13 1 -13
}

# --- The King. His motif is D D A, a turn about the A, and the D above. ---

# In step with the picture: his door lands, the drums roll, and it opens on the first note.
make_king_entrance() {
    local at
    wood 265 -5 190 125
    for at in 430 480 530 575 620 665 705; do
        thump $at $((at / 40 - 26)) 130 120/73
    done
    trumpet 750 -4 270 D4
    trumpet 1050 -5 90 D4
    trumpet 1150 -2 380 A4
    trumpet 1150 -7 380 F#4
    trumpet 1550 -4 100 B4
    trumpet 1650 -4 100 A4
    trumpet 1750 -4 100 G#4
    trumpet 1850 -4 100 A4
    trumpet 1950 -1 750 D5
    trumpet 1950 -6 750 F#4
    horn 1950 -6 750 A3
    horn 1950 -6 750 D3
    for at in 265 750 1150 1950; do
        thump $at -4 380 125/55
    done
    noise 1950 -11 850 3000-11000
    sound -6 2 -6
}

# A mirror cracks, and he takes it in the minor.
make_king_phase() {
    noise 0 -1 120 1800-11000
    thump 0 0 420 150/42
    scatter 10 -8 380 10 glass 150 2100
    trumpet 200 -4 100 Bb4
    trumpet 300 -4 100 A4
    trumpet 400 -4 100 G#4
    trumpet 500 -2 480 A4
    horn 500 -6 480 D3
    horn 500 -8 480 F4
    sound -4 4 -7
}

# The crown spins to rest as he swoons. The turn never gets to its top note, and he lands.
make_king_fall() {
    local spin at=330
    thump 0 0 700 110/30
    noise 0 -4 900 2000-10000
    for spin in 190 150 120 95 75 60 48 38 30 24; do
        metal $at $((spin / 25 - 21)) 170 1480
        at=$((at + spin))
    done
    trumpet 430 -5 210 Bb4
    trumpet 660 -5 250 A4
    trumpet 930 -4 400 G#4
    held 1300 -4 450 30 sawtooth 415/139 lowpass 1700 tremolo 9 55
    thump 1730 0 450 100/36
    sound -4 4 -7
}

# --- Menus ---

make_menu_move() {
    wood 0 0 90 880
    sound -16 0 -20
}

make_menu_accept() {
    pluck 0 -2 220 D5 lowpass 4500
    pluck 60 0 340 A5 lowpass 4500
    wood 0 -8 50 587
    sound -12 2 -13
}

make_menu_back() {
    pluck 0 0 160 A4 lowpass 2200
    pluck 60 -1 260 D4 lowpass 1800
    sound -14 2 -15
}

# --- Gold and gear ---

# chink AT LEVEL LENGTH HERTZ: one coin, for scatter too.
chink() { ring "$@" 137 191; }

make_coin_drop() {
    scatter 0 -2 190 4 chink 70 2300
    sound -16 0 -22
}

make_coin() {
    chink 0 -6 70 1760
    chink 55 0 210 2349
    sound -13 0 -20
}

make_purchase() {
    wood 0 -4 70 260
    scatter 20 -8 170 5 chink 60 2100
    bell 130 -3 300 1175
    bell 210 0 460 1760
    sound -9 1 -16
}

make_refused() {
    tone 0 0 90 square D3 lowpass 900
    tone 110 0 150 square C3 lowpass 800
    sound -16 0 -24
}

make_item() {
    whoosh 0 -9 110 50 700/2200 400
    bell 50 -3 220 880
    bell 130 0 380 1319
    sound -11 0 -16
}

make_swap_weapon() {
    whoosh 0 0 130 70 1900/4300 420 tremolo 70 40
    metal 95 -5 130 1320
    sound -14 2 -22
}

make_critical() {
    noise 0 0 30 2000-11000
    thump 0 -2 160 230/70
    glass 10 -3 280 2349
    sound -6 6 -16
}

make_charm() {
    glass 0 -5 160 1319
    glass 55 -3 160 1760
    glass 110 0 300 2637
    sound -15 0 -14
}

make_smoke() {
    thump 0 -3 120 190/80
    whoosh 10 0 560 40 3800/700 1400
    sound -9 3 -16
}

make_stolen() {
    whoosh 0 -3 110 40 1500/4200 600
    chink 60 -2 90 2349
    chink 130 -2 90 1760
    chink 200 0 200 1175
    sound -9 1 -20
}

make_gulp() {
    chink 0 -10 60 2100
    tone 30 0 130 sine 330/110
    tone 150 -3 120 sine 120/300
    sound -10 4 -22
}

make_coin_gun() {
    noise 0 0 45 700-8000
    thump 0 -2 130 260/80
    chink 15 -5 220 2349
    sound -7 6 -18
}

make_zap() {
    noise 0 -2 140 2000-9000 tremolo 85 90
    tone 0 0 190 sawtooth 1900/240 tremolo 60 70
    sound -9 5 -18
}

make_gate_vote() {
    wood 0 -2 70 294
    tone 10 0 170 triangle A4
    sound -14 0 -20
}

make_gate_chosen() {
    wood 0 -3 160 110
    horn 40 -4 170 A3
    horn 190 -2 420 D4
    sound -10 2 -12
}

# --- The Mimic ---

make_mimic_wake() {
    held 0 -6 330 80 sawtooth 34/110 highpass 400 equalizer 780 9q 18 lowpass 2600
    wood 300 -2 160 130
    thump 300 -2 420 120/38
    cry 330 0 720 110/62 600 950
    cry 340 -5 680 165/87 750 1200
    sound -4 8 -10
}

make_bite() {
    whoosh 0 -7 70 45 500/1500 500
    wood 60 0 130 190
    noise 60 -1 50 900-6000
    thump 60 -2 190 150/52
    sound -6 7 -16
}

make_bite_windup() {
    held 0 -3 320 160 sawtooth 36/105 highpass 450 equalizer 820 9q 18 lowpass 2600
    cry 40 0 300 70/120 520 900
    sound -11 3 -18
}

make_tongue() {
    tone 0 0 170 sine 220/900 tremolo 48 80
    noise 140 -2 70 500-3200
    tone 150 -4 130 sine 700/190
    sound -9 4 -20
}

make_whip() {
    whoosh 0 -4 150 110 600/3800 600
    scatter 0 -11 120 5 metal 40 1300
    noise 135 0 45 1800-11000
    sound -7 6 -16
}

make_hook() {
    whoosh 0 -3 280 40 1900/900 400 tremolo 26 70
    scatter 0 -4 300 8 metal 45 950
    sound -9 3 -18
}

make_feed_windup() {
    local at
    for at in 0 210 420 630; do
        noise $at -4 60 400-2600
        tone $((at + 30)) 0 130 sine 260/110
    done
    sound -11 4 -22
}

make_feed() {
    tone 0 0 140 sine 300/100
    cry 130 -2 330 95/60 480 850
    sound -9 5 -18
}
