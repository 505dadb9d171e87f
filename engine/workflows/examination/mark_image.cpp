#include "engine/workflows/examination/mark_image.h"

#include "engine/core/grid_mat.h"
#include "engine/examination/marked_features.h"
#include "engine/extraction/extractor.h"
#include "engine/formats/image/raster_mat.h"
#include "engine/workflows/internal/print_file.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/stored_print.h"

#include <opencv2/imgproc.hpp>

namespace whorl {
namespace {

constexpr std::size_t fewestMinutiae = 3;

/// From 0 to 255, keeping the fractions of a 16-bit image.
Grid<float> greyOfCrop(const Raster& photograph, const QRect& crop, std::optional<ColourChannel> channel) {
    const cv::Mat part = asMat(photograph)(cv::Rect(crop.x(), crop.y(), crop.width(), crop.height()));
    Grid<float> result(crop.width(), crop.height());
    cv::Mat1f grey = asMat(result);
    const double toBytes = photograph.bits == 8 ? 1 : 1 / 257.0;
    if (photograph.channels == 1) {
        part.convertTo(grey, CV_32F, toBytes);
    } else if (!channel) {
        cv::Mat luminance;
        cv::cvtColor(part, luminance, cv::COLOR_RGB2GRAY);
        luminance.convertTo(grey, CV_32F, toBytes);
    } else {
        std::array<cv::Mat, 3> planes;
        cv::split(part, planes.data());
        const cv::Mat& plane = planes[static_cast<std::size_t>(*channel) % 3];
        if (*channel <= ColourChannel::Blue) {
            plane.convertTo(grey, CV_32F, toBytes);
        } else {
            // As in CMYK, with the ink dark: whatever is grey or black goes white.
            cv::Mat brightest = cv::max(planes[0], planes[1]);
            brightest = cv::max(brightest, planes[2]);
            cv::divide(cv::Mat(cv::max(plane, 1)), cv::Mat(cv::max(brightest, 1)), grey, 255, CV_32F);
        }
    }
    return result;
}

} // namespace

Raster loadPhotograph(const Case& source, const Sample& mark) {
    if (!mark.hasImage)
        return {};
    const Bytes original = readOriginal(source, mark.original);
    return naming(mark.fileName, [&] {
        const PrintFile file(original, sourceOf(mark));
        return file.readRaster(file.parts().front()).raster;
    });
}

QRect cropOf(QSize photograph, const AnalysisContent& content) {
    const QRect whole(QPoint(), photograph);
    return whole.intersects(content.crop) ? whole & content.crop : whole;
}

MarkFrame frameOf(QSize photograph, const AnalysisContent& content) {
    const QRect crop = cropOf(photograph, content);
    return {{static_cast<float>(crop.x()), static_cast<float>(crop.y())},
            crop.width(),
            content.scale.ppi > 0 ? workingPpi / content.scale.ppi : 1,
            attitudeOf(content.steps).mirrored};
}

MarkImage renderMark(const Raster& photograph, const AnalysisContent& content, const Job& job) {
    const QSize size(photograph.width(), photograph.height());
    MarkImage rendered{{}, content.scale.ppi, frameOf(size, content), attitudeOf(content.steps)};
    if (!size.isEmpty())
        rendered.image = replaySteps(greyOfCrop(photograph, cropOf(size, content), channelOf(content.steps)),
                                     workingPpi / rendered.frame.scale, content.steps, job);
    return rendered;
}

QString whyNotExtracted(const Sample& mark, const AnalysisContent& content) {
    if (content.scale.ppi <= 0)
        return WorkflowText::tr("it has no scale, so it cannot be searched; set that from the ruler, or give "
                                "its resolution");
    if (!isFingerprint(content.position))
        return WorkflowText::tr("palms and joints are compared by eye, and not searched yet");
    const QRect crop = cropOf(mark.size, content);
    const double inches = std::max(crop.width(), crop.height()) / content.scale.ppi;
    if (mark.hasImage && inches * workingPpi > maxPrintSide)
        return WorkflowText::tr("it is %1 mm long, which is too large to search; crop it to the mark")
            .arg(qRound(inches * 25.4));
    return {};
}

PrintFeatures extractMark(const Case& source, const Sample& mark, const AnalysisContent& content,
                          const Job& job) {
    const bool usable = whyNotExtracted(mark, content).isEmpty();
    return extractMark(source, mark, content,
                       usable ? renderMark(loadPhotograph(source, mark), content, job).image : GreyImage());
}

PrintFeatures extractMark(const Case& source, const Sample& mark, const AnalysisContent& content,
                          const GreyImage& rendered) {
    if (const QString cause = whyNotExtracted(mark, content); !cause.isEmpty())
        fail(at(mark.reference, cause));
    if (!mark.hasImage) {
        const Print recorded{.features = loadFeatures(source, mark), .mark = true};
        return attitudeOf(content.steps).mirrored ? mirrored(recorded).features : recorded.features;
    }
    return extractFeatures(rendered, content.scale.ppi, {.mark = true});
}

PrintFeatures searchFeatures(const PrintFeatures& automatic, const Sample& mark,
                             const AnalysisContent& content, FeatureSource features) {
    const MarkFrame frame = frameOf(mark.size, content);
    PrintFeatures chosen =
        features == FeatureSource::Automatic
            ? automaticFeatures(automatic, content.markup, frame)
            : markedFeatures(automatic, content.markup, frame, features == FeatureSource::Both);
    if (chosen.minutiae.size() < fewestMinutiae)
        fail(at(mark.reference, WorkflowText::tr("a search needs %1 minutiae, and there are %2; mark more")
                                    .arg(fewestMinutiae)
                                    .arg(chosen.minutiae.size())));
    return chosen;
}

std::vector<PrintFeatures> searchReadings(const PrintFeatures& automatic, const Sample& mark,
                                          const AnalysisContent& content, FeatureSource features) {
    std::vector readings{searchFeatures(automatic, mark, content, features)};
    PrintFeatures bare = bareFeatures(automatic, content.markup, frameOf(mark.size, content));
    if (features != FeatureSource::Automatic && bare.minutiae.size() >= fewestMinutiae &&
        !readings.front().field.empty())
        readings.push_back(std::move(bare));
    return readings;
}

FeatureSource usualFeatures(const Markup& markup) {
    return std::ranges::any_of(markup.points, &MarkedPoint::isMinutia) ? FeatureSource::Both
                                                                       : FeatureSource::Automatic;
}

} // namespace whorl
