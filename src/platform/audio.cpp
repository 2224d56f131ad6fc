#include "starsweep/platform/audio.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <system_error>
#include <utility>
#include <vector>

#include <SDL_mixer.h>
#include <fmt/format.h>

#include "starsweep/files/io/file_error.hpp"
#include "starsweep/platform/system.hpp"

#include "hardware.hpp"
#include "sdl.hpp"

namespace starsweep {
namespace {

constexpr int sample_rate = 44100;
constexpr int voices = 32;

// More copies of one sound at once are only louder.
constexpr int most_copies = 3;

// Even a sound at the very edge is heard in both ears.
constexpr float widest_pan = 0.65F;

// Leaves room for several loud sounds at once without clipping.
constexpr int loudest_effects = MIX_MAX_VOLUME * 3 / 4;

template <class Sound>
Sound* loaded(Sound* sound, const std::string& file) {
    if (sound == nullptr) {
        throw BrokenAsset(file, std::string("this sound is missing or damaged: ") + SDL_GetError());
    }
    return sound;
}

// The mix is always stereo, and SDL spreads it over whatever speakers there are. Given more
// channels, SDL_mixer pans to the wrong side, or not at all.
struct Speakers {
    Speakers()
        : open(audio.running() &&
               Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, samples_per_sound_buffer(),
                                   nullptr, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0) {}
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;

    ~Speakers() {
        Mix_CloseAudio();
        Mix_Quit();
    }

    Subsystem audio{SDL_INIT_AUDIO};
    bool open;
};

}  // namespace

struct Audio::Mixer {
    struct Effect {
        Handle<Mix_Chunk, Mix_FreeChunk> chunk;
        int group = 0;  // SDL_mixer's tag for the voices that are playing it
    };

    const Effect& effect(std::string_view name) {
        const std::scoped_lock lock(mutex);
        Effect& found = effects[std::string(name)];
        if (!found.chunk) {
            const std::string file = (assets / "sounds" / fmt::format("{}.ogg", name)).string();
            found.chunk.reset(loaded(Mix_LoadWAV(file.c_str()), file));
            found.group = ++groups;
        }
        return found;
    }

    // Decoding a sound when it is first played would cost a frame. One that is damaged is left out
    // here, and reported then.
    void load(const std::filesystem::path& file) {
        Effect decoded{decltype(Effect::chunk)(Mix_LoadWAV(file.string().c_str()))};

        const std::scoped_lock lock(mutex);
        decoded.group = ++groups;
        effects.try_emplace(file.stem().string(), std::move(decoded));
    }

    Speakers speakers;
    std::filesystem::path assets;
    std::mutex mutex;  // guards the next two
    int groups = 0;
    std::map<std::string, Effect> effects;
    Handle<Mix_Music, Mix_FreeMusic> music;
    std::string piece;

    // SDL_mixer is locked while a sound is decoded, so it is told only of changes.
    std::optional<std::string> playing;
    std::optional<std::pair<int, int>> volumes;

    Job loader;  // last, so that it stops before what it uses is gone
};

Audio::Audio(const std::filesystem::path& assets, const Notify& notify)
    : mixer_(std::make_unique<Mixer>()) {
    if (!mixer_->speakers.open) {
        mixer_.reset();
        notify("There is no sound device, so the game is silent.");
        return;
    }

    mixer_->assets = assets;
    Mix_AllocateChannels(voices);
}

Audio::~Audio() = default;

void Audio::load_effects(const Executor& executor) {
    if (!mixer_) {
        return;
    }

    std::error_code ignored;
    const std::filesystem::directory_iterator sounds(mixer_->assets / "sounds", ignored);
    std::vector<std::filesystem::path> files(begin(sounds), end(sounds));

    mixer_->loader = executor.start([mixer = mixer_.get(), left = std::move(files)]() mutable {
        if (!left.empty()) {
            mixer->load(left.back());
            left.pop_back();
        }
        return !left.empty();
    });
}

void Audio::play(const SoundCue& cue) {
    if (!mixer_ || !asset_has_arrived(fmt::format("sounds/{}.ogg", cue.name))) {
        return;
    }

    const Mixer::Effect& effect = mixer_->effect(cue.name);
    int copies = 0;
    for (int voice = 0; voice < voices; ++voice) {
        copies += Mix_Playing(voice) != 0 && Mix_GetChunk(voice) == effect.chunk.get() ? 1 : 0;
    }

    const int voice = copies < most_copies ? Mix_GroupAvailable(-1) : Mix_GroupOldest(effect.group);
    if (voice < 0) {
        return;
    }

    const float pan = std::clamp(cue.pan, -1.0F, 1.0F) * widest_pan;
    Mix_HaltChannel(voice);
    Mix_GroupChannel(voice, effect.group);
    Mix_SetPanning(voice, static_cast<Uint8>(255 * std::min(1 - pan, 1.0F)),
                   static_cast<Uint8>(255 * std::min(1 + pan, 1.0F)));
    Mix_PlayChannel(voice, effect.chunk.get(), 0);
}

void Audio::set_music(std::string_view name) {
    if (!name.empty() && !asset_has_arrived(fmt::format("music/{}.ogg", name))) {
        name = {};
    }
    if (!mixer_ || std::exchange(mixer_->playing, name) == name) {
        return;
    }
    if (name.empty()) {
        Mix_PauseMusic();
        return;
    }

    if (name != mixer_->piece) {
        const std::string file = (mixer_->assets / "music" / fmt::format("{}.ogg", name)).string();
        mixer_->music.reset(loaded(Mix_LoadMUS(file.c_str()), file));
        mixer_->piece = name;
        Mix_FadeInMusic(mixer_->music.get(), -1, 300);
    }
    Mix_ResumeMusic();
}

void Audio::set_volumes(int music, int effects) {
    const std::pair volumes(music, effects);
    if (mixer_ && std::exchange(mixer_->volumes, volumes) != volumes) {
        Mix_VolumeMusic(MIX_MAX_VOLUME * music / 100);
        Mix_Volume(-1, loudest_effects * effects / 100);
    }
}

}  // namespace starsweep
