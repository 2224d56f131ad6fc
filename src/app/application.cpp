#include "starsweep/app/application.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "starsweep/app/frame_pacer.hpp"
#include "starsweep/app/screenshot.hpp"
#include "starsweep/files/replay_file.hpp"
#include "starsweep/platform/audio.hpp"
#include "starsweep/platform/devices.hpp"
#include "starsweep/platform/pictures.hpp"
#include "starsweep/platform/system.hpp"
#include "starsweep/platform/window.hpp"
#include "starsweep/screens/menus/title_screen.hpp"
#include "starsweep/screens/play/play_screen.hpp"
#include "starsweep/screens/play/viewer_screen.hpp"

namespace starsweep {
namespace {

// While nothing moves, this is how often we look for something to do.
constexpr Duration idle_period = std::chrono::milliseconds(25);

// With no threads, background jobs get this much of each frame.
constexpr Duration background_share = std::chrono::milliseconds(4);

// A saved size may be far more than the display has room for.
constexpr int largest_guess = 2560;

// A student's build keeps apart from the real game, whose scores its bugs must not reach.
std::string data_name(const Request& request) {
    return request.program + STARSWEEP_DATA_SUFFIX;
}

PointerUse pointer_use(const Screen& top) {
    if (top.holds_pointer()) {
        return PointerUse::confined;
    }
    return top.in_action() ? PointerUse::playing : PointerUse::pointing;
}

}  // namespace

class Application::Parts final : public Host {
public:
    Parts(const Request& request, std::ostream& errors, Executor executor)
        : request_(request),
          executor_(std::move(executor)),
          notices_([&errors, this](const std::string& text) {
              errors << request_.program << ": " << text << std::endl;
          }),
          data_folder_(
              request.data_folder.or_else([&] { return default_data_folder(data_name(request)); })),
          profile_(data_folder_ ? data_storage(*data_folder_) : memory_storage(), button_names(),
                   warn(), request.modes, executor_),
          saved_renderer_(profile_.settings.get().renderer),
          rasteriser_(make_rasteriser(assets_folder())),
          images_(*rasteriser_, Pace::with_worker, executor_),
          shell_(*this, profile_, notices_, executor_),
          window_(open_window(errors)),
          placement_(window_.placement()),
          audio_(assets_folder(), warn()) {
        profile_.folder = data_folder_;
        profile_.check_saving();
        context().has_title = request.has_title;
    }

    Context& context() { return shell_.context(); }

    std::optional<Time> frame() {
        if (over_) {
            return std::nullopt;
        }

        try {
            if (pacer_ ? next_frame() : first_frame()) {
                return finish_frame();
            }
            save_requested_frame();
            keep_placement(window_.placement(true));
        } catch (...) {
            close();  // Whatever went wrong, the score so far is kept.
            throw;
        }
        close();
        return std::nullopt;
    }

    void hear(const Event& event) {
        closing_ = closing_ || std::holds_alternative<QuitEvent>(event);
        if (!closing_) {
            shell_.handle(event);
        }
    }

    void ask_to_close() { closing_ = true; }

    void play(const SoundCue& cue) override { audio_.play(cue); }
    void put_pointer(Vec2 pixel) override { devices_.put_pointer(pixel); }
    void rumble(std::size_t pad, float strength) override { devices_.rumble(pad, strength); }

    std::string label(Device device, const std::string& button) const override {
        return devices_.label(device, button);
    }

    std::filesystem::path assets() const override { return assets_folder(); }
    ImageCheck image_check() const override { return check_picture; }
    WebPage* web_page() override { return the_web_page(); }
    std::uint64_t fresh_seed() override { return std::random_device()(); }

    Duration now() const override { return std::chrono::steady_clock::now().time_since_epoch(); }
    std::string timestamp() const override { return local_timestamp(); }

private:
    Notify warn() {
        return [this](const std::string& text) { notices_.warn(text); };
    }

    // The title's pictures are begun first, since a window takes a while to open.
    Window open_window(std::ostream& errors) {
        const Settings settings = window_settings();
        if (request_.verb == Request::Verb::title && !settings.fullscreen && !settings.maximised) {
            shell_.prepare(
                images_, std::clamp(settings.window_width, smallest_window_width, largest_guess),
                std::clamp(settings.window_height, smallest_window_height, largest_guess));
        }
        return {settings, rasteriser_->asset("sprites/icon.svg", 64, 64, Fit::inside), warn(),
                [this, &errors] { close_without_display(errors); }, executor_};
    }

    void close_without_display(std::ostream& errors) {
        try {
            shell_.close();
        } catch (const std::exception& error) {
            errors << request_.program << ": " << error.what() << '\n';
        }
        errors << request_.program << ": the display was lost, so the game has closed" << std::endl;
    }

    // It is saved as it changes, so that it outlasts a crash.
    void keep_placement(const Placement& now) {
        const Placement before = std::exchange(placement_, now);
        if (now.fullscreen != before.fullscreen) {
            context().set(&Settings::fullscreen, now.fullscreen);
        }
        if (now.size != before.size || now.x != before.x || now.y != before.y ||
            now.maximised != before.maximised) {
            profile_.settings.change([now](Settings& settings) {
                settings.window_width = now.size.width;
                settings.window_height = now.size.height;
                settings.window_x = now.x;
                settings.window_y = now.y;
                settings.maximised = now.maximised;
            });
        }
    }

    // --renderer holds until the player chooses another in the options.
    Settings window_settings() const {
        Settings settings = profile_.settings.get();
        if (request_.renderer && settings.renderer == saved_renderer_) {
            settings.renderer = *request_.renderer;
        }
        return settings;
    }

    void close() {
        over_ = true;
        shell_.close();
    }

    // This and the next return whether there is to be another.
    bool first_frame() {
        shell_.update({});
        shell_.skip_transition();
        pass_on_events(false);
        show();

        // The game's clock does not begin until there is something to see.
        pacer_.emplace(FramePacer::Clocks());
        return !closing_ && !at_stop();
    }

    bool next_frame() {
        const FramePacer::Lap lap = pacer_->begin_frame({});

        // On a slow device such a frame can take seconds, and that is not the player going away.
        const bool our_own_doing = shell_.take_long_frame();
        pass_on_events(lap.stalled && !our_own_doing);
        if (closing_) {
            return false;
        }

        shell_.update(lap.elapsed);
        if (shell_.closed()) {
            context().open<TitleScreen>();  // from which the player quit
            return false;
        }
        if (!request_.has_title && showing<TitleScreen>() != nullptr) {
            return false;
        }

        show();
        return !at_stop();
    }

    // Gives the background its turn, and says when the next frame is due.
    Time finish_frame() {
        if (asset_has_arrived("sounds") && !std::exchange(sounds_begun_, true)) {
            audio_.load_effects(executor_);
        }
        const bool work_left = executor_.work_for(background_share);

        Duration period = work_left ? background_share : idle_period;
        if (drew_) {
            // With vsync the display sets the pace, and ours is only a limit in case it does not.
            const Duration refresh = Duration(std::chrono::seconds(1)) / window_.refresh_rate();
            period = window_.synchronised() ? refresh * 9 / 10 : refresh;
        }
        return pacer_->end_frame(period, std::chrono::steady_clock::now());
    }

    void pass_on_events(bool stalled) {
        devices_.poll(window_.density(), [this](const Event& event) { hear(event); });
        if (stalled) {
            hear(AwayEvent{});
        }
    }

    // Brings the window and the speakers up to date.
    void show() {
        const Settings& settings = profile_.settings.get();
        const Screen& top = context().screens.top();

        window_.apply(window_settings());
        keep_placement(window_.placement());
        window_.keep_awake(top.in_action() && window_.visible());
        window_.set_title("Starsweep - " + top.name());
        devices_.use(profile_.joysticks.get());
        devices_.set_bindings(settings.bindings);
        devices_.set_typing(top.wants_text());
        devices_.set_pointer(pointer_use(top), context().device == Device::mouse);
        audio_.set_volumes(settings.music_volume, settings.effects_volume);
        audio_.set_music(window_.visible() ? context().screens.music() : "");

        const PixelSize size = window_.pixels();
        if (shell_.take_screenshot_request()) {
            save_screenshot(shell_, images_, size.width, size.height);
        }

        drew_ = window_.visible() && shell_.wants_frame();
        if (drew_) {
            DrawList list = shell_.draw(images_, size.width, size.height);
            devices_.draw_pointer(list);
            window_.present(list);
        }
    }

    template <class Kind>
    const Kind* showing() {
        return dynamic_cast<const Kind*>(&context().screens.top());
    }

    bool at_stop() {
        const auto* game = showing<PlayScreen>();
        return game != nullptr && game->stopped();
    }

    void save_requested_frame() {
        if (request_.screenshot) {
            save_last_frame(shell_, images_, *request_.screenshot);
        }
    }

    Request request_;
    Executor executor_;
    Notices notices_;
    std::optional<std::filesystem::path> data_folder_;
    Profile profile_;
    Renderer saved_renderer_;
    std::unique_ptr<Rasteriser> rasteriser_;
    ImageCache images_;
    Shell shell_;
    Window window_;
    Placement placement_;
    Devices devices_;
    Audio audio_;

    std::optional<FramePacer> pacer_;  // from the end of the first frame
    bool drew_ = false;                // in the latest frame
    bool sounds_begun_ = false;
    bool closing_ = false;
    bool over_ = false;
};

Application::Application(const Request& request, std::ostream& errors, Executor executor) {
    // A bad replay is refused before any window opens.
    const auto replay =
        request.replay ? std::optional(load_replay(*request.replay, request.modes)) : std::nullopt;

    parts_ = std::make_unique<Parts>(request, errors, std::move(executor));
    if (replay) {
        context().open<ViewerScreen>(*replay, request.inspect);
    } else if (request.verb == Request::Verb::play) {
        GameOptions game = request.game;
        game.seed = request.seed_given ? game.seed : parts_->fresh_seed();
        context().open<PlayScreen>(
            Session(game, request.practice || request.inspect),
            PlayOptions{.driver = request.driver(),
                        .stop = request.stop,
                        .record = request.record,
                        .same_seed = request.seed_given,
                        .inspect = request.inspect,
                        .wait = request.wait,
                        .watcher = request.watcher
                                       ? std::make_shared<StageWatcher>(*request.watcher)
                                       : nullptr});
    }
}

Application::Application(Session session, const PlayOptions& options, const Request& request,
                         std::ostream& errors, Executor executor)
    : parts_(std::make_unique<Parts>(request, errors, std::move(executor))) {
    context().open<PlayScreen>(std::move(session), options);
}

Application::~Application() = default;

std::optional<Application::Time> Application::frame() {
    return parts_->frame();
}

void Application::hear(const Event& event) {
    parts_->hear(event);
}

void Application::ask_to_close() {
    parts_->ask_to_close();
}

Context& Application::context() {
    return parts_->context();
}

}  // namespace starsweep
