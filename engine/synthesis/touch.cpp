#include "engine/synthesis/touch.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <optional>

namespace whorl {
namespace {

/// A smooth function of the place in the image, worked out on a lattice and interpolated to every pixel.
template <class Value, class Function>
cv::Mat_<Value> interpolated(cv::Size size, float scale, Function function) {
    constexpr int step = 8;
    cv::Mat_<Value> knots(size.height / step + 3, size.width / step + 3);
    for (int row = 0; row < knots.rows; ++row)
        for (int column = 0; column < knots.cols; ++column)
            knots(row, column) = function(rescaled({column - 1.0F, row - 1.0F}, step / scale));
    cv::Mat_<Value> pixels;
    cv::resize(knots, pixels, {}, step, step, cv::INTER_LINEAR);
    return pixels(cv::Rect({step, step}, size));
}

class Contact {
public:
    Contact(const Skin& skin, const Placement& placement, const TouchStyle& style, float scale,
            Random& random)
        : skin_(skin),
          placement_(placement),
          style_(style),
          scale_(scale),
          size_(cvRound(placement.width * scale), cvRound(placement.height * scale)) {
        const auto skinPlaces = interpolated<cv::Vec2f>(size_, scale, [&](Point at) {
            const Point onSkin = placement.toSkin(at);
            return cv::Vec2f(onSkin.x, onSkin.y);
        });
        cv::remap(skin.relief, relief_, skinPlaces, cv::noArray(), cv::INTER_CUBIC, cv::BORDER_CONSTANT, -4);
        cv::remap(skin.creases, hollows_, skinPlaces, cv::noArray(), cv::INTER_LINEAR);
        addCreases(random);
        depth_ = interpolated<float>(size_, scale,
                                     [&](Point at) { return placement.depth(placement.toSkin(at)); });
        depth_ += noisePlane(random, size_, 60 * scale) * (style.fringe * style.raggedness);
        pressure_ = noisePlane(random, size_, 95 * scale) * style.patchiness + style.pressure;
    }

    PrintFeatures visibleFeatures() const {
        PrintFeatures truth;
        truth.width = placement_.width;
        truth.height = placement_.height;
        truth.pattern = skin_.features.pattern;
        for (Minutia minutia : skin_.features.minutiae)
            if (carry(minutia)) {
                minutia.quality = cvRound(100 * clarity(minutia.position));
                truth.minutiae.push_back(minutia);
            }
        std::ranges::stable_sort(truth.minutiae, std::greater{}, &Minutia::quality);
        for (SingularPoint point : skin_.features.singularPoints)
            if (carry(point))
                truth.singularPoints.push_back(point);
        return truth;
    }

    /// Returns those that can be seen.
    std::vector<Pore> sinkPores() {
        std::vector<Pore> visible;
        Plane pits(size_, 0.0F);
        for (const SkinPore& pore : skin_.pores) {
            if (placement_.depth(pore.position) < 0)
                continue;
            const Point at = placement_.toImage(pore.position);
            const Point mouth = at + turned(pore.mouth - pore.position, conjugated(placement_.turn));
            // Under 1000 ppi a pore is smaller than a pixel, and only lightens it.
            drawStroke(pits, rescaled(at, scale_), rescaled(mouth, scale_), pore.radius * scale_,
                       std::min(0.95F * scale_, 1.9F));
            if (ridgePrintsAt(at))
                visible.push_back({at, pore.mouth != pore.position});
        }
        hollows_ += pits;
        return visible;
    }

    void deposit(Touch& touch, Random& random) const {
        const Plane grain = noisePlane(random, size_, 2.4F * scale_);
        touch.deposit.create(size_);
        touch.area.create(size_);
        for (int y = 0; y < size_.height; ++y)
            for (int x = 0; x < size_.width; ++x) {
                const float inside = insideness({x, y});
                const float lift = liftAtRim(inside);
                // Dry skin and the rim of the print break up most.
                const float dryness = std::min(std::max(1 + lift - pressure_(y, x), 0.6F), 1.8F);
                const float height = relief_(y, x) + pressure_(y, x) - hollows_(y, x) - lift +
                                     grain(y, x) * style_.roughness * dryness;
                const float rise = std::min(std::max(0.5F + height * style_.sharpness / 2, 0.0F), 1.0F);
                touch.area(y, x) = inside;
                touch.deposit(y, x) = rise * rise * (3 - 2 * rise) * std::min(4 * inside, 1.0F);
            }
    }

private:
    void addCreases(Random& random) {
        for (int i = 0; i < style_.creases; ++i) {
            const Point middle = placement_.skinPoint + random.offset(placement_.reach);
            const float course = random.chance(0.7F) ? random.bell(0.25F) : random.angle();
            const Point half = unitVector(course) * random.uniform(25, 110);
            drawCrease(hollows_, random, placement_.toImage(middle - half) * scale_,
                       placement_.toImage(middle + half) * scale_, random.uniform(1, 2.4F) * scale_, 2);
        }
    }

    float insideness(cv::Point pixel) const {
        return std::min(std::max(depth_(pixel) / style_.fringe, 0.0F), 1.0F);
    }
    static float liftAtRim(float inside) { return 2.2F * (1 - inside) * (1 - inside); }

    /// Nothing at the image's very edge.
    std::optional<cv::Point> pixelAt(Point inImage) const {
        constexpr int border = 6;
        const Point scaled = rescaled(inImage, scale_);
        const cv::Point pixel(cvRound(scaled.x), cvRound(scaled.y));
        const cv::Rect inner(border, border, size_.width - 2 * border, size_.height - 2 * border);
        return inner.contains(pixel) ? std::optional(pixel) : std::nullopt;
    }

    bool ridgePrintsAt(Point inImage) const {
        const auto pixel = pixelAt(inImage);
        return pixel && pressure_(*pixel) - hollows_(*pixel) - liftAtRim(insideness(*pixel)) > -0.6F;
    }

    /// 0 where the ridges cannot be made out, and up to 1.
    float clarity(Point inImage) const {
        const auto pixel = pixelAt(inImage);
        if (!pixel || depth_(*pixel) < 4 + 0.6F * style_.fringe)
            return 0;
        return std::max(1 - std::abs(pressure_(*pixel) - hollows_(*pixel) - 0.15F), 0.0F);
    }

    /// Moves a feature from the skin into the image, and tells whether it shows there.
    template <class Feature>
    bool carry(Feature& feature) const {
        feature.direction = placement_.directionInImage(feature.position, feature.direction);
        feature.position = placement_.toImage(feature.position);
        return clarity(feature.position) > 0;
    }

    const Skin& skin_;
    const Placement& placement_;
    const TouchStyle& style_;
    float scale_;
    cv::Size size_;
    Plane relief_;
    Plane hollows_;
    Plane depth_;
    Plane pressure_;
};

} // namespace

Touch press(const Skin& skin, const Placement& placement, const TouchStyle& style, float scale,
            Random& random) {
    Contact contact(skin, placement, style, scale, random);
    Touch touch;
    touch.truth = contact.visibleFeatures();
    if (style.pores)
        touch.pores = contact.sinkPores();
    contact.deposit(touch, random);
    return touch;
}

} // namespace whorl
