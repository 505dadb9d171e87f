#include "tests/benchmarks/support/workload.h"

#include "engine/core/grid_mat.h"
#include "engine/formats/image/image_file.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/synthesis/random.h"

#include <QDir>
#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace whorl::bench {
namespace {

GreyImage readPrint(const ManifestRow& row) {
    const Bytes file = readFile(row.file);
    return naming(row.file, [&] {
        DecodedImage image = decodeImage(file);
        if ((row.ppi ? row.ppi : image.info.ppi) != workingPpi)
            fail("is not at 500 ppi, which the peers need");
        return std::move(image.grey);
    });
}

} // namespace

std::vector<ManifestRow> galleryIn(const QString& folder) {
    return readManifest(QDir(folder).filePath("gallery.csv"), ManifestUse::Enrolment);
}

std::vector<ManifestRow> probesIn(const QString& folder) {
    return readManifest(QDir(folder).filePath("probes.csv"), ManifestUse::Enrolment);
}

Workload folderWorkload(const QString& folder, WorkloadSize size) {
    const auto gallery = galleryIn(folder), probes = probesIn(folder);
    std::vector<ManifestRow> strangers = gallery;
    strangers.insert(strangers.end(), probes.begin(), probes.end());

    Workload workload{folder, {}, {}};
    for (const ManifestRow& mate :
         spreadOver(gallery, std::min<std::size_t>(size.probes, gallery.size() / 2))) {
        const auto probe = std::ranges::find(probes, mate.subject, &ManifestRow::subject);
        if (probe == probes.end())
            continue;
        workload.prints.push_back(readPrint(*probe));
        workload.mates.push_back(readPrint(mate));
        std::erase_if(strangers, [&](const ManifestRow& row) { return row.subject == mate.subject; });
    }
    if (workload.mates.empty() || strangers.empty())
        fail(folder + ": needs a subject who is in both manifests, and one more");
    for (const ManifestRow& stranger : spreadOver(strangers, size.strangers))
        workload.prints.push_back(readPrint(stranger));
    return workload;
}

Workload generatedWorkload(ImpressionKind kind, WorkloadSize size) {
    Workload workload{
        kind == ImpressionKind::Flat ? "generated flat prints" : "generated rolled prints", {}, {}};
    for (int seed = 0; seed < size.probes + size.strangers; ++seed) {
        const GeneratedFinger finger(seed);
        workload.prints.push_back(finger.impression({.seed = 0, .kind = kind}).image);
        if (seed < size.probes)
            workload.mates.push_back(finger.impression({.seed = 1, .kind = kind}).image);
    }
    return workload;
}

GreyImage variation(const GreyImage& print, std::uint64_t seed) {
    Random random(seed);
    const float mirror = random.chance(0.5F) ? -1 : 1;
    const Point turn = unitVector(random.uniform(-0.2F, 0.2F));
    const Point right = turned(Point{mirror, 0} + random.offset({0.08F, 0.08F}), turn);
    const Point down = turned(Point{0, 1} + random.offset({0.08F, 0.08F}), turn);
    const Point centre{print.width() / 2.0F, print.height() / 2.0F};
    const Point shift = centre - right * centre.x - down * centre.y;
    cv::Mat warped;
    cv::warpAffine(asMat(print), warped, cv::Matx23f(right.x, down.x, shift.x, right.y, down.y, shift.y),
                   asMat(print).size(), cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    return toGrid<std::uint8_t>(warped);
}

} // namespace whorl::bench
