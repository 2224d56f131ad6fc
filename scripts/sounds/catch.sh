# shellcheck shell=bash
# Catch. Its music is in F major.

# A soft plop with a note on top.
sound_catch() {
    layer 0 0.06 -1 ring sine 330-880
    thump 0 0.06 -9 220-120
    chime 0.03 0.17 0 C6
    finish -25 0.25 25
}

sound_catch_gold() {
    local note start=0.03
    layer 0 0.06 -2 ring sine 330-880
    for note in C6 F6 G6 C7; do
        chime "$start" 0.35 -1 "$note"
        start=$(calc "$start + 0.055")
    done
    brass 0.03 0.3 -13 F4 C5
    layer 0.1 0.45 -18 ring whitenoise vol 0.4 bandpass 8000 2q tremolo 18 80
    finish -21 0.75 60
}

# A thud and two drooping notes.
sound_catch_miss() {
    thump 0 0.15 -2 170-60
    layer 0 0.13 -1 hold square 262-247 vol 0.5 lowpass 1200
    layer 0.13 0.28 0 hold square 208-147 vol 0.5 lowpass 950 tremolo 18 45
    finish -23 0.48 20
}
