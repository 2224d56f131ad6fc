# shellcheck shell=bash
# The building blocks of the sound effects, for scripts/make-sounds.
#
# Times are in seconds, pitches in hertz or note names (A4), and a pitch written
# FROM-TO glides. (Avoid FROM/TO: in SoX 14.4.2 it breaks every wave but the sine
# when the pitch falls.)

readonly RATE=44100
# SoX's square and sawtooth waves alias, so layers are made at four times the rate.
readonly LAYER_RATE=$((RATE * 4))
# In dBFS. Vorbis raises peaks a little, and they must decode below -1.
readonly PEAK_CEILING=-2

# -R seeds the noise, so every run gives the same files; -V1 prints errors only.
sox() { command sox -R -V1 "$@"; }
calc() { awk "BEGIN { print $1 }"; }

# synthesise RECIPE NAME OUTPUT SCRATCH_FOLDER
# Runs the function RECIPE. The building blocks it calls share these variables.
synthesise() {
    local name=$2 output=$3 scratch=$4 layers=()
    "$1"
}

# layer START LENGTH DB SHAPE SYNTH... [EFFECT...]
# Adds one sound to the mix. SYNTH is what follows the length in SoX's "synth".
layer() {
    local start=$1 length=$2 db=$3 shape=$4 envelope
    shift 4
    local fall=(fade t 0 "$length" "$length")
    case $shape in
        hit) envelope=("${fall[@]}" "${fall[@]}" "${fall[@]}") ;; # dies away fast
        ring) envelope=("${fall[@]}" "${fall[@]}") ;;             # lingers
        hold) envelope=(fade h 0.012 "$length" "$(calc "$length * 0.5")") ;;
        swell) envelope=(fade t "$(calc "$length * 0.85")" "$length" "$(calc "$length * 0.14")") ;;
    esac
    layers+=("$scratch/layer-${#layers[@]}.wav")
    sox -r "$LAYER_RATE" -c 1 -n -b 32 "${layers[-1]}" synth "$length" "$@" \
        gain -6 highpass 25 "${envelope[@]}" fade h 0.0015 \
        gain -n "$((db - 12))" pad "$start"
}

# burst START LENGTH DB BRIGHTNESS
# Noise through a closing filter. SoX cannot move a filter, so this stacks
# bands of noise in which the brighter ones die sooner.
burst() {
    local start=$1 length=$2 db=$3 top=$4
    layer "$start" "$(calc "$length * 0.2")" $((db - 4)) hit pinknoise vol 0.5 highpass $((top / 3)) lowpass "$top"
    layer "$start" "$(calc "$length * 0.55")" $((db - 1)) hit pinknoise vol 0.5 highpass $((top / 12)) lowpass $((top / 3))
    layer "$start" "$length" "$db" hit pinknoise vol 0.5 highpass 50 lowpass $((top / 12)) overdrive 14 0
}

# thump START LENGTH DB GLIDE
# A falling sine, overdriven so that small speakers still carry it.
thump() {
    layer "$1" "$2" "$3" hit sine "$4" vol 0.6 overdrive 9 0 lowpass 900
}

# chime START LENGTH DB NOTE
# A glassy note: a pure body, a hollow colour and a short bright strike.
chime() {
    layer "$1" "$2" "$3" hit sine "$4"
    layer "$1" "$(calc "$2 * 0.5")" $(($3 - 11)) hit square "$4" vol 0.5 lowpass 4500
    layer "$1" "$(calc "$2 * 0.25")" $(($3 - 14)) hit sawtooth "$4" vol 0.5 highpass 2000 lowpass 7000
}

# brass START LENGTH DB NOTE...
# A chord of synthesiser brass: two detuned saws a note, and a bright attack.
brass() {
    local start=$1 length=$2 db=$3 note
    shift 3
    for note in "$@"; do
        layer "$start" "$length" "$db" hold sawtooth "$note" vol 0.5 lowpass 2400
        layer "$start" "$length" $((db - 5)) hold sawtooth "$note" vol 0.5 speed 9c lowpass 1700
        layer "$start" "$(calc "$length * 0.6")" $((db - 7)) hit sawtooth "$note" vol 0.5 lowpass 6000
    done
}

# tick START DB PITCH
# A few milliseconds of noise that give a sound its edge.
tick() {
    layer "$1" 0.02 "$2" hit whitenoise vol 0.5 bandpass "$3" 1.2q
}

# measure FILE LABEL [EFFECT...] prints one figure from SoX's "stats".
measure() {
    sox "$1" -n "${@:3}" stats -w 0.05 2>&1 | awk -v label="$2" 'index($0, label) == 1 { print $NF }'
}

# finish LEVEL LENGTH REVERB [FADE]
# Mixes the layers, adds REVERB (0 to 100), fades out over the last FADE seconds
# of LENGTH (a quarter of it by default) and encodes.
# LEVEL sets the balance between effects: it is the RMS, in dBFS, of the loudest
# 50 ms, with less bass and more treble, roughly as the ear weighs them.
finish() {
    local level=$1 length=$2 reverb=$3 mix=$scratch/mix.wav loudest gain peak
    sox -m "${layers[@]}" "$mix" gain -n -9 rate "$RATE" pad 0 "$length" \
        reverb "$reverb" 60 "$reverb" 0 8 -5 highpass 30 \
        fade h 0.002 "$length" "${4:-$(calc "$length * 0.25")}"
    loudest=$(measure "$mix" "RMS Pk dB" pad 0.3 0.3 highpass 60 0.5q treble +4 1500)
    gain=$(calc "$level - ($loudest)")
    peak=$(calc "$(measure "$mix" "Pk lev dB") + ($gain)")
    if (($(calc "($peak > $PEAK_CEILING)"))); then
        echo "make-sounds: $name would peak at $peak dBFS; lower its level" >&2
        exit 1
    fi
    sox "$mix" -C 8 --comment "TITLE=$name" "$output" gain "$gain"
    printf '%-16s %4.2f s, level %d dB, peak %5.1f dBFS\n' "$name" "$length" "$level" "$peak"
}
