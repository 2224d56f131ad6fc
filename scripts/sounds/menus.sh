# shellcheck shell=bash
# The menus.

sound_pause() {
    chime 0 0.16 0 A5
    chime 0.08 0.3 0 D5
    layer 0 0.2 -9 ring triangle 440-147
    finish -26 0.42 35
}

sound_resume() {
    chime 0 0.16 0 D5
    chime 0.08 0.3 0 A5
    layer 0 0.2 -9 ring triangle 147-440
    finish -26 0.42 35
}

sound_menu_move() {
    tick 0 -13 3500
    chime 0 0.08 0 B5
    finish -31 0.12 20
}

sound_menu_confirm() {
    tick 0 -13 3500
    chime 0 0.12 -2 E5
    chime 0.055 0.28 0 B5
    chime 0.055 0.28 -8 E6
    finish -25 0.42 45
}

sound_menu_back() {
    tick 0 -15 2200
    chime 0 0.1 -1 E5
    chime 0.055 0.2 0 B4
    finish -28 0.3 35
}

sound_menu_change() {
    tick 0 -11 2800
    layer 0 0.05 -2 ring triangle 784-1175
    chime 0.025 0.09 0 D6
    finish -30 0.15 20
}

sound_menu_denied() {
    local start
    for start in 0 0.11; do
        layer "$start" 0.09 0 hold square 165 vol 0.5 lowpass 1000
        layer "$start" 0.09 -4 hold sawtooth 233 vol 0.5 lowpass 1300
    done
    finish -27 0.27 20
}

sound_type() {
    tick 0 -2 2600
    layer 0 0.04 -2 hit sine 420-220
    layer 0 0.04 -7 hit triangle 1320
    finish -33 0.07 10
}

# A camera: the shutter opens, the motor turns, the shutter closes.
sound_screenshot() {
    tick 0 0 3400
    layer 0 0.04 -5 hit sine 520-240
    layer 0.01 0.07 -16 hold pinknoise vol 0.5 bandpass 2000 2q tremolo 90 80
    layer 0.085 0.06 -1 hit whitenoise vol 0.5 bandpass 2200 1q
    layer 0.085 0.06 -4 hit sine 360-150
    finish -28 0.22 20
}
