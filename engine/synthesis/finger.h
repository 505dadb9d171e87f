#pragma once

#include "engine/core/ridge_detail.h"

#include <memory>

// Generated fingers and their prints. The same seeds give the same print.
namespace whorl {

struct Skin;

enum class ImpressionKind : std::uint8_t { Flat, Rolled };
enum class ImpressionLook : std::uint8_t { LiveScan, Inked };

struct ImpressionOptions {
    /// Each seed is another touch of the same finger.
    std::uint64_t seed = 0;
    /// At 500 ppi, a flat print is 400 × 500 pixels and a rolled one 640 × 640.
    ImpressionKind kind = ImpressionKind::Flat;
    ImpressionLook look = ImpressionLook::LiveScan;
    /// Pores can be resolved from 1000 ppi.
    double ppi = workingPpi;
    /// From 0 (crisp and even) to 1 (dry, smudged, creased and noisy).
    float damage = 0.3F;
};

struct MarkOptions {
    std::uint64_t seed = 0;
    double ppi = workingPpi;
    /// From 0 (a clear fragment) to 1 (small, faint and among much clutter).
    float difficulty = 0.5F;
    bool lightOnDark = false;
};

struct GeneratedPrint {
    GreyImage image;
    double ppi = workingPpi;
    /// The minutiae, cores and deltas that the image shows, and the finger's class. It has no ridge field.
    PrintFeatures truth;
    /// In pixels at 500 ppi, as `truth` is.
    std::vector<Pore> pores;
};

/// Grows its ridges when constructed, in tens of milliseconds. Cheap to copy; usable from several threads.
class GeneratedFinger {
public:
    /// With `pattern` Unknown, the class is drawn at its natural frequency.
    explicit GeneratedFinger(std::uint64_t seed, PatternClass pattern = PatternClass::Unknown);

    PatternClass pattern() const;
    /// The whole finger from nail to nail, upright, unstretched and without noise, at 500 ppi.
    GeneratedPrint master() const;
    GeneratedPrint impression(const ImpressionOptions& options = {}) const;
    /// A crime-scene mark: partial, at any angle, faded and among clutter. 400 × 400 pixels at 500 ppi.
    GeneratedPrint mark(const MarkOptions& options = {}) const;

private:
    std::shared_ptr<const Skin> skin_;
};

} // namespace whorl
