#include "starsweep/engine/key_latch.hpp"

namespace starsweep {

void KeyLatch::press(Key key) {
    held_.set(key);
    tap(key);
}

void KeyLatch::release(Key key) {
    held_.set(key, false);
}

void KeyLatch::tap(Key key) {
    tapped_.set(key);
}

Keys KeyLatch::take() {
    Keys down;
    for (const Key key : all_keys) {
        down.set(key, held_.has(key) || tapped_.has(key));
    }

    tapped_ = {};
    return down;
}

}  // namespace starsweep
