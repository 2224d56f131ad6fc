// Sound effects and music. With no sound device it does nothing.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "starsweep/core/executor.hpp"
#include "starsweep/files/io/saved_file.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

namespace starsweep {

/// A missing or damaged sound makes it throw a `BrokenAsset`.
class Audio {
public:
    Audio(const std::filesystem::path& assets, const Notify& notify);
    ~Audio();

    /// Begins decoding every effect, in the background. Until then each is decoded as it is played.
    void load_effects(const Executor& executor);

    void play(const SoundCue& cue);

    /// Loops the piece, or goes on with it. With no name, the music pauses.
    void set_music(std::string_view name);

    /// As percentages.
    void set_volumes(int music, int effects);

private:
    struct Mixer;
    std::unique_ptr<Mixer> mixer_;
};

}  // namespace starsweep
