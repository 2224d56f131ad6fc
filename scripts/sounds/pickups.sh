# shellcheck shell=bash
# Power-ups and upgrades.

sound_pickup_appears() {
    chime 0 0.25 -3 A5
    chime 0.06 0.25 -2 D6
    chime 0.12 0.4 0 A6
    layer 0 0.2 -22 swell whitenoise vol 0.5 bandpass 7000 2q
    finish -25 0.65 65
}

# A quick run upward.
sound_pickup_rapid() {
    local note start=0
    for note in D5 F5 A5 D6 F6; do
        chime "$start" 0.14 -2 "$note"
        start=$(calc "$start + 0.042")
    done
    chime "$start" 0.42 0 A6
    layer 0 0.25 -11 hold sawtooth 147-587 vol 0.5 lowpass 2200 tremolo 24 80
    finish -19 0.7 50
}

# A warm chord that closes around the ship.
sound_pickup_shield() {
    layer 0 0.24 -3 hold triangle 147-587
    layer 0.1 0.65 -5 ring sawtooth D4 vol 0.3 lowpass 2000 phaser 0.7 0.8 3 0.6 2
    layer 0.1 0.65 -7 ring sawtooth A4 vol 0.3 lowpass 2400 phaser 0.7 0.8 3 0.6 1.5
    chime 0.12 0.6 -3 D5
    chime 0.2 0.65 -3 A5
    finish -19 0.95 65
}

# Three steps up, in fifths, on a rising engine.
sound_pickup_power() {
    layer 0 0.22 -7 hold square 147-587 vol 0.5 lowpass 1800
    brass 0 0.08 -8 D4 A4
    brass 0.075 0.08 -8 E4 B4
    brass 0.15 0.3 -7 A4 E5
    chime 0.15 0.4 0 A5
    chime 0.21 0.4 -3 E6
    finish -19 0.7 50
}

# A heavy shell locks into the rack.
sound_pickup_bomb() {
    tick 0 -5 1500
    thump 0 0.14 -2 220-90
    tick 0.09 -3 2600
    thump 0.09 0.3 0 170-60
    layer 0.09 0.45 -7 ring sawtooth D3 vol 0.3 lowpass 1500 phaser 0.7 0.8 3 0.6 2
    chime 0.09 0.4 -3 D4
    chime 0.17 0.5 -1 D5
    finish -19 0.75 50
}

# An extra life: a bugle call with bells on top.
sound_pickup_ship() {
    local note start=0
    for note in A4 D5 E5 A5; do
        brass "$start" 0.1 -5 "$note"
        chime "$start" 0.18 -4 "$note"
        start=$(calc "$start + 0.09")
    done
    brass 0.43 0.1 -5 A4 E5
    brass 0.54 0.6 -5 D4 F#5 A5 D6
    thump 0.54 0.3 -3 140-60
    chime 0.54 0.5 -3 D6
    chime 0.63 0.5 -5 F#6
    chime 0.72 0.65 -5 A6
    layer 0.54 0.7 -20 ring whitenoise vol 0.4 bandpass 8000 2q tremolo 15 80
    finish -18 1.45 70
}

# Two tones are drawn together and snap into one note.
sound_pickup_magnet() {
    layer 0 0.34 -2 swell triangle 220-880 tremolo 19 70
    layer 0 0.34 -7 swell sine 2640-880 tremolo 19 70
    layer 0 0.4 -6 hold sawtooth A2 vol 0.3 lowpass 1100 flanger 1 4 60 80 6
    tick 0 -9 1800
    tick 0.31 -8 3200
    chime 0.31 0.42 0 A5
    finish -20 0.8 50
}

sound_power_down() {
    chime 0 0.18 -3 A5
    chime 0.09 0.18 -4 F5
    chime 0.18 0.25 -5 D5
    layer 0.05 0.5 -4 ring sawtooth 587-98 vol 0.5 lowpass 1200 tremolo 16 60
    finish -23 0.65 40
}

# An open chord unfolds and is left hanging, like a question.
sound_upgrade_offer() {
    local note start=0
    for note in D5 A5 E6 B5; do
        chime "$start" 0.6 -2 "$note"
        start=$(calc "$start + 0.1")
    done
    layer 0 0.9 -10 hold sawtooth D4 vol 0.3 lowpass 1500 phaser 0.7 0.8 3 0.6 1.2
    layer 0 0.9 -11 hold triangle A4 tremolo 7 40
    finish -23 1.2 70
}

# A ratchet bolts the part on, and the chord of the offer resolves.
sound_upgrade() {
    local start
    for start in 0 0.04 0.08; do
        tick "$start" -4 2400
    done
    layer 0 0.16 -8 swell sawtooth 147-587 vol 0.5 lowpass 2400
    thump 0.14 0.3 0 170-55
    brass 0.14 0.5 -8 D4 A4 F#5
    chime 0.14 0.45 -2 A5
    chime 0.22 0.45 -2 D6
    chime 0.3 0.6 -4 F#6
    finish -19 1.05 60
}
