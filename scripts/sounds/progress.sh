# shellcheck shell=bash
# The course of a game: starts, warnings, messages and endings.
# The tunes sound over the music, so they are built around its key note, D.

sound_wave_start() {
    layer 0 0.3 -9 swell pinknoise vol 0.3 highpass 900 lowpass 7000 flanger 0 4 60 80 2
    brass 0 0.13 -5 A3 D4
    brass 0.14 0.13 -5 A3 D4
    brass 0.28 0.6 -3 D4 A4 D5
    thump 0.28 0.45 0 130-45
    finish -19 1.2 60
}

sound_wave_clear() {
    chime 0 0.3 -2 F5
    chime 0.09 0.3 -2 A5
    chime 0.18 0.3 -2 C6
    chime 0.27 0.9 0 F6
    brass 0.27 0.7 -10 F4 A4 C5
    thump 0.27 0.3 -8 140-60
    finish -19 1.4 70
}

sound_danger() {
    local start
    for start in 0 0.3; do
        layer "$start" 0.24 0 hold sawtooth 415-466 vol 0.5 lowpass 1700
        layer "$start" 0.24 -3 hold square 294-330 vol 0.5 lowpass 1300
        thump "$start" 0.2 -2 120-60
    done
    finish -20 0.75 40
}

# A klaxon: three pulses, each a tritone that winds up and holds.
sound_boss_warning() {
    local start held
    for start in 0 0.8 1.6; do
        held=$(calc "$start + 0.13")
        layer "$start" 0.2 -2 hold sawtooth 220-294 vol 0.5 lowpass 2200
        layer "$start" 0.2 -5 hold square 311-415 vol 0.5 lowpass 1900
        layer "$held" 0.5 0 hold sawtooth 294 vol 0.5 lowpass 2400 tremolo 36 35
        layer "$held" 0.5 -4 hold square 415 vol 0.5 lowpass 2000 tremolo 36 35
        layer "$start" 0.6 -5 hold sawtooth D2 vol 0.5 lowpass 600
        thump "$start" 0.35 -1 120-45
    done
    finish -18 2.4 55
}

# A teaching prompt appears. Pure tones with a slow attack, so it does not startle.
sound_hint() {
    layer 0 0.45 -2 hit sine E5 fade h 0.015
    layer 0.12 0.65 0 hit sine A5 fade h 0.015
    layer 0.12 0.4 -15 hit sine E6 fade h 0.015
    finish -27 0.8 60
}

# B flat, C, D major: the cadence that ends the chorus of the music.
sound_won() {
    brass 0 0.32 -4 Bb2 F4 Bb4 D5
    brass 0.32 0.11 -5 F4 Bb4
    brass 0.43 0.2 -4 Bb4 D5 F5
    brass 0.64 0.32 -4 C3 G4 C5 E5
    brass 0.96 0.11 -5 G4 C5
    brass 1.07 0.2 -4 C5 E5 G5
    brass 1.28 1.3 -3 D3 D4 F#4 D5 F#5 A5
    thump 0 0.35 2 130-50
    thump 0.64 0.35 2 130-50
    thump 1.28 0.7 5 130-40
    layer 1.28 1.3 -7 hit whitenoise vol 0.4 highpass 4500 lowpass 11000 # cymbal
    chime 1.39 0.6 -5 D6
    chime 1.5 0.6 -6 F#6
    chime 1.61 0.9 -7 A6
    finish -17 2.9 75
}

sound_lost() {
    brass 0 0.45 -5 D3 F4 A4
    brass 0.42 0.45 -5 Bb2 D4 G4
    brass 0.84 0.45 -5 A2 C#4 E4
    brass 1.26 1.25 -5 D2 F3 A3 D4
    thump 0 0.5 -2 100-40
    thump 1.26 1.1 1 90-30
    layer 1.26 1.3 -8 ring pinknoise vol 0.4 lowpass 700 phaser 0.7 0.8 4 0.6 0.5
    finish -19 2.8 75
}

sound_high_score() {
    local note start=0
    for note in D5 F#5 A5 D6 A5 D6 F#6; do
        chime "$start" 0.25 -2 "$note"
        start=$(calc "$start + 0.075")
    done
    chime "$start" 1.0 0 A6
    chime "$start" 1.0 -3 D6
    brass "$start" 0.8 -10 D4 A4 F#5
    layer "$start" 0.9 -20 ring whitenoise vol 0.4 bandpass 8000 2q tremolo 15 80
    finish -19 1.7 75
}

# Tape spooling backward: a warbling rise over hiss.
sound_rewind() {
    layer 0 0.38 0 hold sawtooth 240-2200 vol 0.4 lowpass 2600 flanger 2 4 0 90 10 tremolo 31 60
    layer 0 0.38 -4 swell triangle 360-3000 tremolo 43 70
    layer 0 0.38 -10 swell pinknoise vol 0.4 bandpass 3200 0.8q
    tick 0 -6 1200
    finish -24 0.4 10
}

# Two heartbeats, and the engines wind back up to a chord.
sound_revive() {
    thump 0 0.2 0 120-50
    thump 0.17 0.25 0 140-50
    layer 0 0.55 -5 swell sawtooth 73-587 vol 0.5 lowpass 2200 tremolo 20 50
    layer 0.1 0.45 -10 swell pinknoise vol 0.3 highpass 900 lowpass 7000 flanger 0 4 60 80 2
    brass 0.5 0.65 -8 D4 A4 D5
    chime 0.5 0.6 -2 D6
    chime 0.6 0.7 -4 A6
    finish -19 1.4 70
}

# A radio opens: a breath of static and two narrow pips.
sound_story() {
    tick 0 0 1800
    layer 0 0.09 3 hold whitenoise vol 0.4 bandpass 1900 1.5q lowpass 3400 tremolo 70 60
    layer 0.06 0.05 0 hold square D6 vol 0.5 lowpass 2600
    layer 0.125 0.08 0 hold square G6 vol 0.5 lowpass 2600
    layer 0.1 0.17 -6 ring whitenoise vol 0.4 bandpass 2200 1.5q lowpass 3400
    finish -28 0.3 10
}
