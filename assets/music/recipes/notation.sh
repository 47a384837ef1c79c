# shellcheck shell=bash disable=SC2154
# How a score becomes a tune. Each sets `step` in milliseconds, `steps` to the bar and `beat` in
# steps. Bars are counted from 0, and written between bar lines or on lines of their own.

# By the end of a tune's name. What little lies above the top would cost a tenth more bytes.
declare -rA LUFS=([calm]=-25 [breach]=-22) TOP_HERTZ=([calm]=6000 [breach]=7200)

# A bass note, its fifth and its octave; then three notes that lie close to those of the others.
declare -rA CHORDS=(
    [A]='A2 E3 A3 C#4 E4 A4' [Am]='A2 E3 A3 C4 E4 A4' [A7]='A2 E3 A3 C#4 E4 G4'
    [Bb]='Bb1 F2 Bb2 Bb3 D4 F4' [Bm]='B1 F#2 B2 B3 D4 F#4'
    [C]='C2 G2 C3 G3 C4 E4' [Cm]='C2 G2 C3 G3 C4 Eb4'
    [D]='D2 A2 D3 A3 D4 F#4' [Dm]='D2 A2 D3 A3 D4 F4' [Eb]='Eb2 Bb2 Eb3 G3 Bb3 Eb4'
    [E]='E2 B2 E3 B3 E4 G#4' [Em]='E2 B2 E3 B3 E4 G4' [E7]='E2 B2 E3 B3 D4 G#4'
    [F]='F2 C3 F3 A3 C4 F4' [G]='G2 D3 G3 B3 D4 G4' [Gm]='G2 D3 G3 Bb3 D4 G4'
)

declare -A takes=() bars=()

# strike INSTRUMENT NOTE STEP STEPS DELAY PERCENT: adds one note to its bar. A note is made only
# once, and moved only once to each place in a bar.
strike() {
    local take="$1 $2 $4" offset=$(($3 % steps * step + $5))
    local placed="$take $offset"
    if [[ ! -v takes[$take] ]]; then
        "$1" "$2" $(($4 * step))
        mix gain 12 remix "1v${SEAT[$1]% *}" "1v${SEAT[$1]#* }"
        takes[$take]=$file
    fi
    if [[ ! -v takes[$placed] ]]; then
        fresh
        sox "${takes[$take]}" "$file" pad "$(seconds $offset)"
        takes[$placed]=$file
    fi
    bars[$(($3 / steps))]+=" -v ${6}e-2 ${takes[$placed]##*/}"
}

# play INSTRUMENT BAR SCORE [PERCENT]: one word a step, from that bar on. A word is a note, notes
# joined by +, or a dot for a rest; each dash after it holds it for a step. The player leans on
# the beats, and is never quite even.
play() {
    local at=$(($2 * steps)) words=() bar i held_for weight note delay
    while read -ra bar; do
        if ((${#bar[@]} % steps != 0)); then
            echo "make-sounds: $name has ${#bar[@]} steps, not $steps, in: ${bar[*]}" >&2
            exit 2
        fi
        words+=("${bar[@]}")
    done <<<"${3//|/$'\n'}"
    for ((i = 0; i < ${#words[@]}; i++, at++)); do
        [[ ${words[i]} != [.-] ]] || continue
        for ((held_for = 1; ; held_for++)); do
            [[ ${words[i + held_for]:-} == - ]] || break
        done
        weight=$((at % steps == 0 ? 100 : at % beat == 0 ? 92 : 82))
        weight=$(((weight - at * at % 7) * ${4:-100} / 100)) delay=0
        for note in ${words[i]//+/ }; do
            strike "$1" "$note" $at $held_for $delay $weight
            delay=$((delay + ${STRUM[$1]:-0}))
        done
    done
}

# accompany INSTRUMENT BAR PATTERN CHORDS [PERCENT]: the pattern in each bar, where a digit is that
# note of the bar's chord. Two chords joined by a comma share a bar.
accompany() {
    local score='' pattern chords i voicing word digit
    read -ra pattern <<<"$3"
    for chords in $4; do
        for ((i = 0; i < ${#pattern[@]}; i++)); do
            ((i < steps / 2)) && word=${chords%,*} || word=${chords#*,}
            read -ra voicing <<<"${CHORDS[$word]}"
            word=${pattern[i]}
            # A note that is held into the second chord moves to it.
            if [[ $chords == *,* && $word == - ]] && ((i == steps / 2)); then
                word=${pattern[0]}
            fi
            [[ $word != [.-] ]] || { score+=" $word" && continue; }
            score+=' '
            for ((digit = 0; digit < ${#word}; digit++)); do
                score+=${voicing[${word:digit:1}]}+
            done
            score=${score%+}
        done
        score+='|'
    done
    play "$1" "$2" "$score" "${5:-100}"
}

# repeat INSTRUMENT BAR TIMES SCORE [PERCENT]
repeat() {
    local score='' i
    for ((i = 0; i < $3; i++)); do
        score+="$4|"
    done
    play "$1" "$2" "$score" "${5:-100}"
}

# tune REVERB...: joins the bars into a loop, as loud as its like. What rings on past the end is
# laid over the start, so the join is like any other bar line.
tune() {
    local bar parts whole=() length lufs pace=${name##*_}
    length=$(seconds $((${#bars[@]} * steps * step)))
    for ((bar = 0; bar < ${#bars[@]}; bar++)); do
        read -ra parts <<<"${bars[$bar]}"
        fresh
        (cd "$work" && sox -m "${parts[@]}" "$file" pad "$(seconds $((bar * steps * step)))")
        whole+=("$file")
    done
    layers=("${whole[@]}")
    mix pad 0 5 highpass 40 reverb "$@" sinc "-${TOP_HERTZ[$pace]}"
    sox "$file" "$work/loop.sox" trim 0 "$length"
    sox "$file" "$work/tail.sox" trim "$length"
    layers=("$work/loop.sox" "$work/tail.sox")
    mix gain -n -6
    lufs=$(ffmpeg -nostdin -i "$file" -af ebur128 -f null - 2>&1 | awk '$1 == "I:" { print $2 }')
    encode "assets/music/$name.ogg" -1 gain "${LUFS[$pace]}" gain "${lufs#-}"
    takes=() bars=()
}
