#pragma once

#include "engine/core/cutout.h"
#include "engine/core/error.h"
#include "engine/core/features.h"
#include "engine/core/iris_outline.h"
#include "engine/core/position.h"

#include <QSize>
#include <QString>

#include <memory>

namespace whorl {

/// A file, and what the user said about it. What they said is never overruled.
struct PrintSource {
    QString path = {};
    std::optional<double> ppi = {};
    /// In a file of several prints, only for those whose finger the file does not name.
    Position position = Position::Unknown;
    /// Set for headerless 8-bit grey pixels.
    std::optional<QSize> rawSize = {};
    /// Takes only this page, finger view or ANSI/NIST record, counted from 0.
    std::optional<int> part = {};
    /// Takes only this piece of that part.
    std::optional<Cutout> cut = {};
    /// Of an iris, placed by hand.
    std::optional<GivenOutline> outline = {};

    bool operator==(const PrintSource&) const = default;
};

/// Says that the file shows an iris, and where; with no outline, wherever Whorl finds it.
inline void placeIris(PrintSource& source, const std::optional<GivenOutline>& outline) {
    source.outline = outline;
    source.position = isIris(source.position) ? source.position : Position::Iris;
}

struct Eye;

/// A print with its resolution settled and its features found.
struct Print {
    /// At its own resolution. Empty for minutiae without an image.
    GreyImage image = {};
    double ppi = workingPpi;
    Position position = Position::Unknown;
    /// In pixels at 500 ppi: rescaled(point, ppi / workingPpi) is the place in `image`.
    PrintFeatures features = {};
    bool mark = false;
    /// The file that it was opened from, and the resolution that this states. Not for a stored print.
    QString path = {};
    std::optional<double> taggedPpi = {};
    /// The image is from a sparse file. Whatever shows it must say so.
    bool reconstruction = false;
    /// Of an iris, in place of the features; see irises/eye.h.
    std::shared_ptr<const Eye> eye = {};
};

/// The print has no resolution, or a tag that its ridges contradict. Giving one settles it.
class ResolutionError : public Error {
public:
    ResolutionError(const QString& message, std::optional<double> suggested)
        : Error(message.toStdString()), suggestedPpi(suggested) {}

    /// From the ridge spacing.
    std::optional<double> suggestedPpi;
};

/// Opens a file's only print, or the one that `source` picks by part or position. Throws Error.
Print openPrint(const PrintSource& source, bool mark = false);

/// The print flipped left to right, as a mirrored search sees it. An iris is never flipped.
Print mirrored(const Print& print);

/// Shrinks the image, if need be, to fit a square.
GreyImage thumbnail(const GreyImage& image, int side);

} // namespace whorl
