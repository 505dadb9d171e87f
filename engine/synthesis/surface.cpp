#include "engine/synthesis/surface.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <string>

namespace whorl {
namespace {

/// How a deposit darkens its surface. All are shares of the surface's brightness.
struct Pigment {
    float strength = 1;
    /// How much the strength varies across the print, and within a ridge.
    float unevenness = 0;
    float mottle = 0;
    /// How far smears fill the furrows.
    float smear = 0;
};

/// The share of light that each pixel gives back.
Plane reflectance(const Touch& touch, const Pigment& pigment, float scale, Random& random) {
    const cv::Size size = touch.deposit.size();
    const Plane broad = noisePlane(random, size, 150 * scale);
    const Plane smears = noisePlane(random, size, 70 * scale);
    const Plane fine = noisePlane(random, size, 3 * scale);
    Plane light(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x) {
            const float area = touch.area(y, x);
            const float film = std::min(
                std::max(0.5F + 0.6F * broad(y, x) + 0.4F * smears(y, x), 0.0F) * pigment.smear, 0.85F);
            const float cover = touch.deposit(y, x) + (1 - touch.deposit(y, x)) * film * area;
            const float strength =
                pigment.strength + pigment.unevenness * broad(y, x) + pigment.mottle * fine(y, x);
            light(y, x) = 1 - cover * std::min(std::max(strength, 0.05F), 0.97F) * (0.7F + 0.3F * area);
        }
    return light;
}

/// Through a lens that blurs by `blur` pixels, onto a sensor that adds `noise` grey levels.
Plane captured(Plane scene, float blur, float noise, Random& random) {
    cv::GaussianBlur(scene, scene, {}, blur);
    for (float& grey : std::span(scene[0], scene.total()))
        grey += random.bell(noise);
    return scene;
}

Point anywhere(Random& random, cv::Size size) {
    return {random.uniform(0, size.width), random.uniform(0, size.height)};
}

Plane lettering(cv::Size size, int words, float scale, Random& random) {
    cv::Mat_<std::uint8_t> page(size, std::uint8_t{0});
    for (int i = 0; i < words; ++i) {
        std::string word(3 + random.below(5), ' ');
        for (char& letter : word)
            letter = static_cast<char>(random.chance(0.7F) ? 'A' + random.below(26) : '0' + random.below(10));
        const Point at = anywhere(random, size);
        const int font = random.chance(0.5F) ? cv::FONT_HERSHEY_SIMPLEX : cv::FONT_HERSHEY_COMPLEX;
        cv::putText(page, word, {cvRound(at.x - 60 * scale), cvRound(at.y)}, font,
                    random.uniform(0.9F, 1.8F) * scale, 255, cvCeil(2 * scale), cv::LINE_AA);
    }
    Plane cover;
    page.convertTo(cover, CV_32F, random.uniform(0.25F, 0.55F) / 255);
    return cover;
}

/// How much lines, letters and specks darken each pixel.
Plane clutter(cv::Size size, float difficulty, float scale, Random& random) {
    Plane cover = lettering(size, cvRound(difficulty * random.uniform(1, 5)), scale, random);
    const Point course = unitVector(random.angle()) * static_cast<float>(size.width);
    for (int lines = cvRound(difficulty * random.uniform(1, 6)); lines > 0; --lines) {
        const Point through = anywhere(random, size);
        const float radius = random.uniform(0.8F, 2.2F) * scale;
        drawStroke(cover, through - course, through + course, radius, random.uniform(0.2F, 0.6F));
    }
    for (int specks = cvRound(20 + 150 * difficulty); specks > 0; --specks) {
        const Point at = anywhere(random, size);
        const Point end = at + random.offset({2, 2}) * scale;
        const float radius = random.uniform(0.6F, 2) * scale;
        drawStroke(cover, at, end, radius, random.uniform(0.1F, 0.5F));
    }
    return cover;
}

} // namespace

Plane scanLive(const Touch& touch, float damage, float scale, Random& random) {
    const Pigment contact{random.uniform(0.72F, 0.92F), 0.03F + 0.07F * damage, 0.05F, 0.22F * damage};
    const float platen = random.uniform(232, 254);
    const Plane light = reflectance(touch, contact, scale, random);
    return captured(light * platen, random.uniform(0.5F, 0.8F), 1 + 5 * damage, random);
}

Plane scanInked(const Touch& touch, float damage, float scale, Random& random) {
    const Pigment ink{random.uniform(0.6F, 0.78F), 0.025F + 0.06F * damage, 0.07F, 0.1F + 0.35F * damage};
    const float brightness = random.uniform(195, 230);
    const Plane paper = noisePlane(random, touch.deposit.size(), 4 * scale) * 2 + brightness;
    const Plane light = reflectance(touch, ink, scale, random);
    return captured(paper.mul(light), random.uniform(0.6F, 0.85F), 2 + 3 * damage, random);
}

Plane photographMark(const Touch& touch, float difficulty, float scale, Random& random) {
    const cv::Size size = touch.deposit.size();
    const Pigment powder{0.55F - 0.3F * difficulty, 0.07F, 0.07F, 0.15F + 0.25F * difficulty};
    Plane surface(size, random.uniform(165, 215));
    for (const float grain : {140.0F, 30.0F, 5.0F})
        surface += noisePlane(random, size, grain * scale) * ((0.4F + difficulty) * (3 + grain / 20));
    surface = surface.mul(1 - clutter(size, difficulty, scale, random));
    const Plane light = reflectance(touch, powder, scale, random);
    return captured(surface.mul(light), (0.6F + 0.3F * difficulty) * scale, 3 + 4 * difficulty, random);
}

} // namespace whorl
