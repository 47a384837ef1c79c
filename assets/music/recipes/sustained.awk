# One blown, bowed or sung note, as SoX's text samples. SoX's own waves have no vibrato, and do
# not brighten as they swell. Times are in milliseconds, and a variable left out is 0.
#
#   hertz, duration   the note
#   rise, release     its attack, and how long it takes to stop after `duration`
#   slope, hollow     overtone n has 1/n^slope of the first's level; even ones lose `hollow` of that
#   cutoff            in hertz: the overtones fall away above it, and sooner while the note is soft
#   vibrato, scoop    in cents: the depth of one that sets in late, and how flat the note begins
#   section           in cents: three players, this far apart, in place of one
BEGIN {
    RATE = 24000
    SIZE = 2048
    TURN = 8 * atan2(1, 1)
    CENT = log(2) / 1200
    make_wave(bright, cutoff)
    make_wave(dull, cutoff / 3)
    players = section ? 3 : 1
    for (p = 0; p < players; p++) {
        phase[p] = p * SIZE * 0.37
    }
    print "; Sample Rate", RATE
    print "; Channels 1"
    for (i = 0; i < (duration + release) * RATE / 1000; i++) {
        if (i % 12 == 0) {
            follow_player(i * 1000 / RATE)
        }
        sum = 0
        for (p = 0; p < players; p++) {
            phase[p] = (phase[p] + stride[p]) % SIZE
            at = int(phase[p])
            sum += (p ? 0.45 : 1) * (dull[at] + (bright[at] - dull[at]) * level * level)
        }
        printf "0 %.5f\n", sum * level / 20
    }
}

function make_wave(wave, corner,    n, size, at) {
    for (n = 1; n * hertz < 9000 && n <= 48; n++) {
        size = (n % 2 ? 1 : 1 - hollow) / n ^ slope / sqrt(1 + ((n - 1) * hertz / corner) ^ 4)
        for (at = 0; at < SIZE; at++) {
            wave[at] += size * sin(TURN * n * at / SIZE + n * n / 7)
        }
    }
}

function ease(share) {
    return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share)
}

# Sets `level` and each player's `stride`. A long note sinks a little, as breath does.
function follow_player(ms,    p, cents) {
    level = ease(ms / rise) * ease((duration + release - ms) / release)
    level *= 1 - 0.2 * ease(ms / (duration + 400))
    for (p = 0; p < players; p++) {
        cents = vibrato * ease((ms - 120) / 350) * sin(TURN * ms * (5.3 + p * 0.4) / 1000 + p * 2)
        cents += (p == 1) * section - (p == 2) * section * 0.8 - scoop * exp(-ms / 25)
        stride[p] = hertz * exp(cents * CENT) * SIZE / RATE
    }
}
