// What the screens need from the web page that the game is running in, when it is.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace starsweep {

/// How the fetching of the game's own pictures and sounds is going.
struct Download {
    float done = 0;         ///< of what the game is waiting for, from 0 to 1
    std::string trouble{};  ///< a sentence, while it is failing
};

class WebPage {
public:
    virtual ~WebPage() = default;

    /// Nothing, once all has arrived.
    virtual std::optional<Download> download() const = 0;

    /// Puts a file among the player's downloads.
    virtual void give_file(const std::string& name, std::string_view bytes) = 0;

    /// The same for the whole data folder, as one archive.
    virtual void give_saves() = 0;

    /// Lets the player choose files, which come as a `DropEvent`. A phone has no way to drop them.
    virtual void ask_for_files() = 0;

    virtual bool touch_comes_first() const = 0;
};

}  // namespace starsweep
