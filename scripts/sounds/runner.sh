# shellcheck shell=bash
# Runner. Its music is in G major.

sound_jump() {
    layer 0 0.17 0 ring triangle 262-880
    layer 0 0.14 -10 ring square 262-880 vol 0.5 lowpass 2400
    layer 0 0.12 -11 hit pinknoise vol 0.5 bandpass 1800 1q
    finish -25 0.2 15
}

sound_land() {
    tick 0 -11 1100
    thump 0 0.1 0 200-70
    layer 0 0.09 -7 hit pinknoise vol 0.5 bandpass 700 0.8q
    finish -28 0.12 0
}

sound_runner_point() {
    chime 0 0.08 -3 D6
    chime 0.04 0.08 -3 A5
    chime 0.08 0.24 0 G6
    finish -26 0.35 30
}

# The blow, then loose metal bouncing to a stop.
sound_crash() {
    local bounce
    tick 0 -2 2400
    burst 0 0.7 0 9000
    thump 0 0.4 0 170-38
    layer 0 0.5 -8 ring sawtooth 523-55 vol 0.5 lowpass 2200 tremolo 23 70
    for bounce in 0:-5 0.24:-9 0.42:-13 0.54:-17; do
        layer "${bounce%:*}" 0.25 "${bounce#*:}" hit sine 930 synth 0.25 sine amod 361
    done
    finish -17 1.0 45
}
