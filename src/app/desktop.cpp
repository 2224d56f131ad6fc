#include "starsweep/app/desktop.hpp"

#include <random>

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

#include "stop_signals.hpp"

namespace starsweep {
namespace {

// While nothing moves, this is how often we look for something to do.
constexpr Duration idle_period = std::chrono::milliseconds(25);

// A saved size may be far more than the display has room for.
constexpr int largest_guess = 2560;

// A student's build keeps apart from the real game, whose scores its bugs must not reach.
std::string data_name(const Request& request) {
    return request.program + STARSWEEP_DATA_SUFFIX;
}

// Another game that is built on the library has its own desktop file, or none.
void introduce(const Request& request) {
    if (request.program == Request().program) {
        set_application_id("org.starsweep.Starsweep");
    }
}

PointerUse pointer_use(const Screen& top) {
    if (top.holds_pointer()) {
        return PointerUse::confined;
    }
    return top.in_action() ? PointerUse::playing : PointerUse::pointing;
}

class Desktop final : public Host {
public:
    Desktop(const Request& request, std::ostream& errors)
        : request_(request),
          signals_(request.program),
          notices_([&errors, &request](const std::string& text) {
              errors << request.program << ": " << text << std::endl;
          }),
          profile_(
              request.data_folder ? request.data_folder : default_data_folder(data_name(request)),
              button_names(), warn(), request.modes),
          saved_renderer_(profile_.settings.get().renderer),
          rasteriser_(make_rasteriser(assets_folder())),
          images_(*rasteriser_, Pace::with_worker),
          shell_(*this, profile_, notices_),
          window_(open_window(errors)),
          placement_(window_.placement()),
          audio_(assets_folder(), warn()) {
        profile_.check_saving();
        context().has_title = request.has_title;
    }

    Context& context() { return shell_.context(); }

    void run() {
        try {
            loop();
            keep_placement(window_.placement(true));
        } catch (...) {
            shell_.close();  // Whatever went wrong, the score so far is kept.
            throw;
        }
        shell_.close();
    }

    void play(const SoundCue& cue) override { audio_.play(cue); }
    void put_pointer(Vec2 pixel) override { devices_.put_pointer(pixel); }
    void rumble(std::size_t pad, float strength) override { devices_.rumble(pad, strength); }

    std::string label(Device device, const std::string& button) const override {
        return devices_.label(device, button);
    }

    std::filesystem::path assets() const override { return assets_folder(); }
    ImageCheck image_check() const override { return check_picture; }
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
                [this, &errors] { close_without_display(errors); }};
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

    void loop() {
        shell_.update({});
        shell_.skip_transition();
        const bool open = pass_on_events(false);
        Duration period = show();
        audio_.load_effects();

        for (FramePacer pacer; open && !at_stop();) {
            const FramePacer::Lap lap = pacer.wait(period);
            if (!pass_on_events(lap.stalled)) {
                break;
            }
            shell_.update(lap.elapsed);
            if (!request_.has_title && !shell_.closed() && showing<TitleScreen>() != nullptr) {
                break;
            }
            if (shell_.closed()) {
                context().open<TitleScreen>();  // from which the player quit
                return save_requested_frame();
            }
            period = show();
        }
        save_requested_frame();
    }

    // Returns false if the window is to close.
    bool pass_on_events(bool stalled) {
        bool open = !StopSignals::received();
        devices_.poll(window_.density(), [&](const Event& event) {
            open = open && !std::holds_alternative<QuitEvent>(event);
            if (open) {
                shell_.handle(event);
            }
        });

        if (open && stalled) {
            shell_.handle(AwayEvent{});
        }
        return open;
    }

    // Brings the window and the speakers up to date. Returns how long to wait before the next
    // frame.
    Duration show() {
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
        if (!window_.visible() || !shell_.wants_frame()) {
            return idle_period;
        }
        DrawList frame = shell_.draw(images_, size.width, size.height);
        devices_.draw_pointer(frame);
        window_.present(frame);

        // With vsync the display sets the pace, and ours is only a limit in case it does not.
        const Duration refresh = Duration(std::chrono::seconds(1)) / window_.refresh_rate();
        return window_.synchronised() ? refresh * 9 / 10 : refresh;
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

    const Request& request_;
    StopSignals signals_;  // early, so that it also covers the opening and closing of the rest
    Notices notices_;
    Profile profile_;
    Renderer saved_renderer_;
    std::unique_ptr<Rasteriser> rasteriser_;
    ImageCache images_;
    Shell shell_;
    Window window_;
    Placement placement_;
    Devices devices_;
    Audio audio_;
};

}  // namespace

void run_in_window(const Request& request, std::ostream& errors) {
    // A bad replay is refused before any window opens.
    const auto replay =
        request.replay ? std::optional(load_replay(*request.replay, request.modes)) : std::nullopt;

    introduce(request);
    Desktop desktop(request, errors);
    if (replay) {
        desktop.context().open<ViewerScreen>(*replay, request.inspect);
    } else if (request.verb == Request::Verb::play) {
        GameOptions game = request.game;
        game.seed = request.seed_given ? game.seed : desktop.fresh_seed();
        desktop.context().open<PlayScreen>(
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
    desktop.run();
}

void play_in_window(Session session, const PlayOptions& options, const Request& request,
                    std::ostream& errors) {
    introduce(request);
    Desktop desktop(request, errors);
    desktop.context().open<PlayScreen>(std::move(session), options);
    desktop.run();
}

}  // namespace starsweep
