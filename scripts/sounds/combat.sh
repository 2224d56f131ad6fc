# shellcheck shell=bash
# Guns, bombs, hits and explosions.

# Heard eight times a second: over before the next, with little harsh treble.
sound_shot() {
    tick 0 -15 3000
    layer 0 0.11 0 hit triangle 1500-260
    layer 0 0.08 -10 hit sawtooth 2250-390 vol 0.5 lowpass 2600
    layer 0 0.06 -7 hit sine 260-110
    finish -27 0.12 10
}

# Heard fifteen times a second for minutes: dull, and gone in 60 ms.
sound_volley() {
    tick 0 -19 2200
    layer 0 0.06 0 hit triangle 1050-300 lowpass 2400
    layer 0 0.045 -6 hit sine 300-140
    finish -32 0.06 0
}

# Partials out of tune with each other make it metal. They lie above the volley.
sound_enemy_hit() {
    tick 0 -8 4200
    layer 0 0.05 0 hit sine 1760
    layer 0 0.035 -5 hit sine 2710
    layer 0 0.02 -10 hit sine 4630
    layer 0 0.025 -8 hit sine 620-400
    finish -33 0.06 0
}

# Lower and buzzier than the player's shot, so the two are never confused.
sound_enemy_shot() {
    tick 0 -12 1600
    layer 0 0.22 0 hit square 620-130 vol 0.5 lowpass 1900 tremolo 55 55
    layer 0 0.20 -5 hit sawtooth 655-140 vol 0.5 lowpass 2600
    thump 0 0.10 -6 200-80
    finish -24 0.28 25
}

sound_enemy_charge() {
    layer 0 0.68 0 swell triangle 260-880 tremolo 22 45
    layer 0 0.68 -9 swell sawtooth 392-1320 vol 0.5 lowpass 1800
    layer 0.24 0.44 -15 swell pinknoise vol 0.5 bandpass 2600 1.5q
    layer 0 0.3 -11 ring triangle 260-440
    finish -26 0.7 15
}

sound_explosion() {
    tick 0 -5 2400
    burst 0 0.8 0 8000
    thump 0 0.42 -2 140-34
    burst 0.07 0.4 -9 5000
    layer 0.04 0.6 -19 hit pinknoise vol 0.5 bandpass 2600 1q tremolo 27 90
    finish -17 0.9 45
}

sound_explosion_large() {
    tick 0 -4 2000
    burst 0 1.3 0 7500
    thump 0 0.8 0 115-28
    burst 0.11 0.8 -4 5500
    thump 0.13 0.5 -6 150-40
    burst 0.27 0.9 -8 4000
    layer 0.02 0.6 -15 hit sine 520-310 synth 0.6 sine amod 143 # the hull gives way
    layer 0.1 1.1 -18 hit pinknoise vol 0.5 bandpass 2000 1q tremolo 21 90
    finish -16 1.4 60
}

# Four blasts roll through the hull, then the core goes.
sound_explosion_boss() {
    local start
    tick 0 -3 2200
    for start in 0 0.17 0.31 0.5; do
        burst "$start" 0.7 -3 "$(calc "int(8000 - $start * 5000)")"
        thump "$start" 0.4 -4 "$(calc "150 - $start * 70")-36"
    done
    tick 0.72 -2 1800
    burst 0.72 1.8 2 10000
    thump 0.72 1.7 1 95-24
    burst 1.05 1.4 -4 5000
    burst 1.4 1.1 -7 3500
    layer 0.1 2.4 -5 hold brownnoise vol 0.5 lowpass 240 overdrive 12 0 tremolo 8 60
    layer 0.72 1.6 -13 ring sawtooth 420-32 vol 0.5 lowpass 1400 tremolo 13 70
    layer 0.8 1.7 -17 ring pinknoise vol 0.4 bandpass 2000 1q tremolo 17 90
    finish -15 2.5 75
}

# Swells for half a second, breaks, and washes outward.
sound_bomb() {
    thump 0 0.3 -5 180-60
    layer 0 0.55 -5 swell sawtooth 73-294 vol 0.4 lowpass 1800 tremolo 26 50
    layer 0 0.55 -10 swell triangle 220-1760
    layer 0 0.55 -4 swell pinknoise vol 0.3 highpass 400 lowpass 7000 flanger 0 5 70 80 1.5
    thump 0.48 0.95 0 125-30
    layer 0.46 1.04 0 ring pinknoise vol 0.3 lowpass 5500 phaser 0.7 0.8 4 0.7 0.8
    layer 0.46 1.0 -8 ring sawtooth D3 vol 0.3 lowpass 2200 phaser 0.7 0.8 3 0.6 1.2
    layer 0.46 1.0 -10 ring sawtooth A3 vol 0.3 lowpass 2600 phaser 0.7 0.8 3 0.6 1.7
    layer 0.48 0.9 -17 ring sine 2349-587 tremolo 18 70
    finish -16 1.5 65
}

sound_graze() {
    layer 0 0.11 0 ring whitenoise vol 0.4 bandpass 5600 2q lowpass 9000 tremolo 85 80
    layer 0 0.08 -13 ring sine 2800-4200 tremolo 85 80
    finish -33 0.13 10
}

# The score multiplier goes up.
sound_chain() {
    layer 0 0.06 -4 hold sine 880-1760
    chime 0.045 0.22 0 A6
    layer 0.045 0.14 -13 hit sine E7
    finish -26 0.3 35
}

sound_hero_hit() {
    tick 0 -3 3200
    burst 0 0.6 -1 10000
    thump 0 0.4 -1 190-40
    layer 0 0.45 -5 ring sawtooth 880-90 vol 0.5 lowpass 3000 tremolo 34 80
    layer 0 0.35 -9 hit sine 1130 synth 0.35 sine amod 417 # torn metal
    finish -16 0.75 45
}

sound_hero_destroyed() {
    tick 0 -3 2800
    burst 0 1.0 0 11000
    thump 0 0.6 -1 170-36
    burst 0.17 0.7 -5 7000
    burst 0.36 1.9 0 8000
    thump 0.36 1.3 -2 105-26
    layer 0.03 1.5 -11 ring sawtooth 1100-45 vol 0.5 lowpass 2400 tremolo 17 70
    layer 0.4 1.6 -19 hit pinknoise vol 0.4 bandpass 2200 1q flanger 1 4 60 70 0.7 tremolo 19 80
    finish -15 2.3 70
}

sound_shield_hit() {
    tick 0 -7 4500
    thump 0 0.16 -4 240-90
    layer 0 0.45 0 hit sine 740-620 synth 0.45 sine amod 197
    layer 0 0.35 -7 hit sine 1870-1700 tremolo 40 70
    layer 0 0.3 -10 hit whitenoise vol 0.3 bandpass 3800 1q flanger 0 2 75 80 5
    finish -18 0.55 50
}

# Heard twelve times a second. A hum with a fifth in it, where the volley is a chirp.
sound_lance() {
    tick 0 -21 2600
    layer 0 0.075 0 ring sawtooth 520-390 vol 0.5 lowpass 1700
    layer 0 0.06 -5 hit sine 1560-1170
    layer 0 0.06 -5 hit sine 260-170
    finish -32 0.075 0
}

# As frequent as the lance. A puff of air and a pip that rises.
sound_darts() {
    layer 0 0.05 -5 hit pinknoise vol 0.5 bandpass 1700 1.5q
    layer 0 0.06 0 hit triangle 560-1250 lowpass 2400
    layer 0 0.035 -7 hit sine 340-200
    finish -32 0.065 0
}

# Cracks on at once, roars as a chord of beating saws, and sinks away.
sound_bomb_lance() {
    local note
    tick 0 -3 3000
    burst 0 0.5 -1 9000
    thump 0 0.7 1 170-34
    layer 0 0.22 -5 ring sawtooth 2600-294 vol 0.4 lowpass 5000
    for note in D2 D3 A3; do
        layer 0.02 1.45 -6 hold sawtooth "$note" vol 0.4 overdrive 12 0 lowpass 2600 tremolo 30 35
        layer 0.02 1.45 -9 hold sawtooth "$note" vol 0.3 speed 22c lowpass 3800 phaser 0.7 0.8 3 0.6 1.4
    done
    layer 0.02 1.4 -5 hold pinknoise vol 0.3 highpass 700 lowpass 7500 flanger 0 3 70 80 1.2
    layer 0.05 1.3 -16 hold sine 1175-1760 tremolo 30 80
    layer 1.05 0.45 -9 ring sawtooth 587-60 vol 0.5 lowpass 1800
    finish -16 1.6 55
}

# rocket START DB PITCH
# The pop of a launch tube, then a motor that hisses and whistles away.
rocket() {
    tick "$1" $(($2 - 4)) 1500
    thump "$1" 0.12 $(($2 - 2)) 210-80
    layer "$1" 0.5 "$2" ring pinknoise vol 0.3 bandpass $(($3 * 3)) 0.8q flanger 0 4 65 80 1.5
    layer "$1" 0.45 $(($2 - 10)) ring sawtooth "$3-$(($3 * 3))" vol 0.4 lowpass 3000 tremolo 47 50
}

# The bay opens and eight rockets leave, no two alike.
sound_bomb_swarm() {
    local launch
    thump 0 0.6 3 150-36
    burst 0 0.5 -3 6000
    for launch in 0.03:420 0.12:560 0.19:470 0.3:660 0.38:520 0.5:740 0.61:600 0.75:830; do
        rocket "${launch%:*}" -2 "${launch#*:}"
    done
    layer 0 1.3 -7 hold brownnoise vol 0.5 lowpass 320 overdrive 10 0 tremolo 14 50
    finish -17 1.5 60
}

# Longer, wider and more electric than enemy-charge. It peaks just before the beam.
sound_beam_charge() {
    tick 0 -9 2400
    layer 0 0.35 -7 ring square 196-294 vol 0.5 lowpass 1500 tremolo 16 70
    layer 0 0.9 -2 swell sawtooth 196-1568 vol 0.5 lowpass 3200 tremolo 16 55
    layer 0 0.9 0 swell sine 277-2217 tremolo 32 50
    layer 0 0.9 -8 swell sawtooth 49-98 vol 0.5 lowpass 700
    layer 0.4 0.5 -11 swell whitenoise vol 0.4 bandpass 4800 1.5q tremolo 60 90
    finish -23 0.92 10
}

# A tritone of buzzing saws, so it is not mistaken for the player's beam.
sound_beam_fire() {
    tick 0 -3 3400
    thump 0 0.3 -2 190-48
    layer 0 0.14 -4 ring sawtooth 2200-220 vol 0.4 lowpass 4500
    layer 0 0.7 -2 hold sawtooth 110-98 vol 0.4 overdrive 14 0 lowpass 2800 tremolo 50 50
    layer 0 0.7 -6 hold square 156-139 vol 0.3 lowpass 2200 phaser 0.7 0.8 3 0.6 2
    layer 0 0.65 -7 ring whitenoise vol 0.3 bandpass 3600 0.8q flanger 0 2 75 80 4 tremolo 50 70
    finish -20 0.8 35
}

sound_missile_launch() {
    rocket 0 0 330
    layer 0.03 0.45 -6 hold pinknoise vol 0.5 lowpass 700 tremolo 33 50
    finish -24 0.6 30
}

# A hollow pop, then the fragments whistle outward.
sound_shell_burst() {
    tick 0 -3 2000
    thump 0 0.18 0 300-85
    burst 0 0.3 -2 7000
    layer 0.03 0.28 -10 hit square 1250-420 vol 0.5 lowpass 2600 tremolo 45 90
    layer 0.05 0.28 -13 hit triangle 1870-640 tremolo 37 90
    finish -22 0.42 35
}

# A dry crack and loose stones, with none of an explosion's fire.
sound_rock_break() {
    local stone db=-9
    tick 0 0 1500
    thump 0 0.22 -2 130-52
    layer 0 0.14 0 hit pinknoise vol 0.5 bandpass 750 0.9q overdrive 16 0
    layer 0.02 0.5 -5 hit brownnoise vol 0.5 highpass 90 lowpass 900 tremolo 24 95
    for stone in 0.05:1100 0.09:620 0.16:1700 0.21:850 0.3:1300; do
        layer "${stone%:*}" 0.06 "$db" hit whitenoise vol 0.5 bandpass "${stone#*:}" 4q
        db=$((db - 1))
    done
    finish -21 0.55 25
}

# Heard in streams. A thin ricochet above enemy-hit, with no body: nothing gave way.
sound_deflect() {
    tick 0 -13 5200
    layer 0 0.075 0 hit sine 3300-2500
    layer 0 0.04 -9 hit sine 4870-3900
    layer 0 0.03 -9 hit triangle 990
    finish -35 0.08 0
}

# Sucked out of one place and dropped in another.
sound_blink() {
    layer 0 0.12 -2 swell sine 330-3100 tremolo 70 70
    layer 0 0.12 -11 swell whitenoise vol 0.3 bandpass 4200 1q
    tick 0.13 -9 2800
    layer 0.13 0.22 0 hit sine 2300-440 synth 0.22 sine amod 173
    layer 0.13 0.12 -7 hit sine 280-120
    finish -25 0.45 55
}

# A latch, then a growl that rears up into a semitone clash.
sound_ambush() {
    tick 0 -3 1300
    thump 0 0.2 -2 170-60
    layer 0 0.3 0 hold sawtooth 62-185 vol 0.4 overdrive 14 0 lowpass 1700 tremolo 29 80
    layer 0.13 0.4 -4 ring sawtooth 740-831 vol 0.5 lowpass 2800
    layer 0.13 0.4 -5 ring sawtooth 784-880 vol 0.5 lowpass 2800
    layer 0.1 0.4 -11 ring pinknoise vol 0.4 bandpass 3000 1.2q tremolo 29 80
    finish -22 0.65 50
}
