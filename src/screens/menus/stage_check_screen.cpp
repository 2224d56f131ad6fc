#include "starsweep/screens/menus/stage_check_screen.hpp"

#include <atomic>
#include <exception>
#include <map>
#include <set>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "starsweep/files/io/file_error.hpp"
#include "starsweep/files/stage_file.hpp"
#include "starsweep/game/stage/resume_points.hpp"
#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/draw/shapes.hpp"
#include "starsweep/view/text/text.hpp"

namespace starsweep {

// Reads the stage once to find its pictures, checks one of them in each slice, and reads it again
// with the verdicts, so that a fault is told with the line that names the picture.
class StageCheckScreen::Check {
public:
    Check(std::filesystem::path file, Difficulty difficulty, ImageCheck check_picture)
        : file_(std::move(file)),
          difficulty_(difficulty),
          check_picture_(std::move(check_picture)) {}

    /// Returns whether there is more to do.
    bool advance() {
        if (!unchecked_.empty()) {
            check_next_picture();
            return true;
        }

        try {
            stage_ = load_stage(file_, difficulty_,
                                [this](std::string_view bytes) { give_verdict(bytes); });
        } catch (const FileError&) {
            if (unchecked_.empty()) {
                throw;
            }
        }
        return !unchecked_.empty();
    }

    /// From 0 to 1. It alone may be asked while the job runs.
    float progress() const { return progress_; }

    const SharedStage& stage() const { return stage_; }

private:
    void give_verdict(std::string_view bytes) {
        const auto verdict = faults_.find(bytes);
        if (verdict != faults_.end() && verdict->second) {
            std::rethrow_exception(verdict->second);
        }
        if (verdict == faults_.end() && check_picture_) {
            unchecked_.emplace(bytes);
        }
    }

    void check_next_picture() {
        const std::string bytes = std::move(unchecked_.extract(unchecked_.begin()).value());
        try {
            check_picture_(bytes);
            faults_[bytes] = nullptr;
        } catch (const std::runtime_error&) {
            faults_[bytes] = std::current_exception();
        }
        progress_ = static_cast<float>(faults_.size()) /
                    static_cast<float>(faults_.size() + unchecked_.size());
    }

    std::filesystem::path file_;
    Difficulty difficulty_;
    ImageCheck check_picture_;

    // A picture is known by its bytes, since its file may be changed between the readings.
    std::set<std::string> unchecked_;
    std::map<std::string, std::exception_ptr, std::less<>> faults_;  // null for a sound one

    std::atomic<float> progress_ = 0;
    SharedStage stage_;
};

StageCheckScreen::StageCheckScreen(Context& shared, std::filesystem::path file, GameOptions game,
                                   Begin begin)
    : Screen(shared),
      game_(std::move(game)),
      begin_(std::move(begin)),
      check_(std::make_shared<Check>(std::move(file), game_.difficulty, shared.host.image_check())),
      job_(shared.executor.start([check = check_] { return check->advance(); })) {}

void StageCheckScreen::on_command(Command command) {
    if (command == Command::back) {
        context.screens.pop();
    }
}

// One picture may take over a second, which is too long to wait for.
void StageCheckScreen::on_closed() {
    job_.abandon();
}

void StageCheckScreen::update(Duration /*elapsed*/) {
    if (!job_.done()) {
        return;
    }

    const Job finished = std::move(job_);
    context.screens.pop();
    try {
        finished.wait();
    } catch (const FileError& error) {
        const std::string faults = error.what();
        context.play("menu-denied");
        context.notices.warn(faults.substr(0, faults.find('\n')));
        return;
    }

    game_.stages = {check_->stage()};
    game_.chosen_stage = true;
    game_.start = fresh_start(game_, {});
    begin_(game_);
}

void StageCheckScreen::draw(const Pen& page) {
    const Pen pen = page.moved(context.page_reach().centre());

    draw_panel(pen, Rect::around({}, {520, 130}), palette::cyan);
    pen.text(capitals(name()), {0, -22}, {.size = 28, .spacing = 4}, Align::centre);
    draw_meter(pen, Rect::around({0, 26}, {440, 14}), 40, check_->progress(), palette::cyan);
}

std::vector<Prompt> StageCheckScreen::prompts() {
    std::string button = context.device == Device::mouse ? "Right click" : "Escape";
    if (context.device == Device::pad) {
        button = context.host.label(Device::pad, "b");
    }
    return {{{button}, "Back", [this] { context.screens.pop(); }}};
}

}  // namespace starsweep
