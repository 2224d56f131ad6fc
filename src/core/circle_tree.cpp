#include "starsweep/core/circle_tree.hpp"

#include <algorithm>
#include <span>

namespace starsweep {

CircleTree::CircleTree(const std::vector<Circle>& circles) {
    nodes_.reserve(circles.size());
    for (const Circle& circle : circles) {
        nodes_.push_back({circle});
    }
    build(0, nodes_.size());
}

void CircleTree::around(Vec2 point, const Visit& visit) const {
    search(0, nodes_.size(), point, visit);
}

void CircleTree::build(std::size_t begin, std::size_t end) {
    const std::span<Node> stretch = std::span(nodes_).subspan(begin, end - begin);
    if (stretch.empty()) {
        return;
    }

    Rect centres = Rect::at(stretch.front().circle.centre, {});
    float largest_radius = 0;
    for (const Node& node : stretch) {
        const Vec2 centre = node.circle.centre;
        centres = {std::min(centres.left, centre.x), std::min(centres.top, centre.y),
                   std::max(centres.right, centre.x), std::max(centres.bottom, centre.y)};
        largest_radius = std::max(largest_radius, node.circle.radius);
    }

    const bool wide = centres.width() > centres.height();
    const auto along = [wide](const Node& node) {
        return wide ? node.circle.centre.x : node.circle.centre.y;
    };
    std::ranges::nth_element(stretch, stretch.begin() + std::ssize(stretch) / 2, {}, along);

    const std::size_t middle = (begin + end) / 2;
    nodes_[middle].centres = centres;
    nodes_[middle].largest_radius = largest_radius;
    build(begin, middle);
    build(middle + 1, end);
}

// Returns false once the visitor has had enough.
bool CircleTree::search(std::size_t begin, std::size_t end, Vec2 point, const Visit& visit) const {
    const std::size_t middle = (begin + end) / 2;
    if (begin == end ||
        gap(nodes_[middle].centres, Rect::at(point, {})) > nodes_[middle].largest_radius) {
        return true;
    }

    const Circle& circle = nodes_[middle].circle;
    if (length(point - circle.centre) <= circle.radius && !visit(circle.number)) {
        return false;
    }
    return search(begin, middle, point, visit) && search(middle + 1, end, point, visit);
}

}  // namespace starsweep
