// What the screens need from the machine they run on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>

#include "starsweep/core/step_clock.hpp"
#include "starsweep/files/profile/bindings.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/screens/shell/web_page.hpp"
#include "starsweep/view/sound/sound_cues.hpp"

namespace starsweep {

/// As it stands this is a machine with no speakers and no pads, which is all that a screenshot or
/// a test needs. The desktop overrides it.
class Host {
public:
    virtual ~Host() = default;

    virtual void play(const SoundCue& /*cue*/) {}
    virtual void rumble(std::size_t /*pad*/, float /*strength*/) {}

    /// For as long as play lasts, later `PointerEvent`s go on from this place.
    virtual void put_pointer(Vec2 /*pixel*/) {}

    /// What is printed on the button: on an AZERTY keyboard, the key in the place of "W" is "Z".
    virtual std::string label(Device /*device*/, const std::string& button) const { return button; }

    /// Where the campaign's stages are to be found.
    virtual std::filesystem::path assets() const { return "assets"; }
    virtual ImageCheck image_check() const { return {}; }

    /// Null, unless the game is running in a browser.
    virtual WebPage* web_page() { return nullptr; }

    virtual std::uint64_t fresh_seed() { return 1; }

    /// A steady clock, by which a frame limits its work. While it stands still there is no limit.
    virtual Duration now() const { return {}; }

    /// The local time, as "2027-01-02-101500".
    virtual std::string timestamp() const { return "2000-01-01-000000"; }
};

}  // namespace starsweep
