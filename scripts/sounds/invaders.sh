# shellcheck shell=bash
# Invaders. Square waves and little reverb, to match its music in E minor.

# footstep NOTE
# The square wave's overtones carry the pitch on speakers that have no bass.
footstep() {
    tick 0 -15 900
    layer 0 0.13 0 hold square "$1" vol 0.5 lowpass 750
    layer 0 0.09 -6 hit sawtooth "$1" vol 0.5 lowpass 1800
    thump 0 0.07 -6 150-60
    finish -22 0.14 0
}

# The four steps rock from foot to foot: E, G, D, then B below.
sound_march_0() { footstep E2; }
sound_march_1() { footstep G2; }
sound_march_2() { footstep D2; }
sound_march_3() { footstep B1; }

sound_invaders_shot() {
    tick 0 -12 3000
    layer 0 0.17 0 hit square 1980-330 vol 0.5 lowpass 3800
    layer 0 0.12 -8 hit triangle 990-165
    finish -26 0.18 10
}

sound_alien_pop() {
    layer 0 0.04 -2 ring square 494-1320 vol 0.5 lowpass 3500
    layer 0.035 0.16 0 hit square 880-147 vol 0.5 lowpass 3000 tremolo 60 90
    layer 0 0.18 -2 hit whitenoise vol 0.4 bandpass 1800 0.7q tremolo 45 80
    thump 0 0.1 -5 240-90
    finish -22 0.24 15
}

# Four even turns of a siren in half a second, so that copies join up.
sound_saucer() {
    local start
    for start in 0 0.125 0.25 0.375; do
        layer "$start" 0.085 0 hold triangle 659-1047
        layer "$start" 0.085 -11 hold square 330-523 vol 0.5 lowpass 2000
        layer "$(calc "$start + 0.055")" 0.07 -1 hold triangle 1047-659
    done
    finish -28 0.5 0 0.01
}

# The siren tumbles down, and the prize rings up.
sound_saucer_hit() {
    local note start=0.2
    burst 0 0.5 -1 8000
    thump 0 0.3 -2 180-48
    layer 0 0.4 -4 ring square 1320-165 vol 0.5 lowpass 3000 tremolo 16 90
    for note in E5 B5 E6 B6; do
        layer "$start" 0.22 -6 hit square "$note" vol 0.5 lowpass 5000
        start=$(calc "$start + 0.07")
    done
    finish -19 0.8 35
}

sound_block_crumble() {
    tick 0 -3 1400
    layer 0 0.16 0 hit pinknoise vol 0.5 bandpass 1000 0.8q tremolo 48 95
    layer 0 0.07 -7 hit square 220-110 vol 0.5 lowpass 1000
    finish -29 0.17 0
}
