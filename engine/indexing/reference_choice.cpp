#include "engine/core/grid_mat.h"
#include "engine/indexing/reference_codes.h"

#include <libqhull_r/qhull_ra.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <string>

namespace whorl {
namespace {

/// The rows that are corners of the convex hull; none if the points lie too flat to have one.
std::vector<int> hullCorners(cv::Mat_<double> points) {
    // Qhull reports to a file, and a flat hull is no fault here.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> report(std::tmpfile(), std::fclose);
    const auto state = std::make_unique<qhT>();
    qhT* qh = state.get();
    qh_zero(qh, report.get());
    std::string command = "qhull QJ Pp";
    std::vector<int> corners;
    if (qh_new_qhull(qh, points.cols, points.rows, points[0], False, command.data(), nullptr, report.get()) ==
        0)
        for (vertexT* vertex = qh->vertex_list; vertex && vertex->next; vertex = vertex->next)
            corners.push_back(qh_pointid(qh, vertex->point));
    qh_freeqhull(qh, False);
    int leftOver = 0;
    qh_memfreeshort(qh, &leftOver, &leftOver);
    return corners;
}

/// In as few components as give `wanted` corners: in many, nearly every point is one.
std::vector<int> outermostRows(const cv::Mat& rows, std::size_t wanted) {
    constexpr int mostComponents = 7;
    const cv::PCA principal(rows, cv::noArray(), cv::PCA::DATA_AS_ROW, mostComponents);
    const cv::Mat projected = principal.project(rows);
    std::vector<int> corners;
    for (int components = 2; components <= projected.cols && corners.size() < wanted; ++components)
        corners = hullCorners(projected.colRange(0, components));
    return corners;
}

} // namespace

std::vector<int> chooseReferences(const ImpostorScores& pool, int count, ReferenceChoice choice) {
    const auto wanted = static_cast<std::size_t>(std::min(count, pool.width()));
    std::vector<int> candidates(pool.width());
    std::iota(candidates.begin(), candidates.end(), 0);
    if (pool.height() < 2 || wanted == candidates.size())
        return {candidates.begin(), candidates.begin() + static_cast<std::ptrdiff_t>(wanted)};

    cv::Mat_<float> rows = asMat(pool).t();
    if (choice == ReferenceChoice::ConvexHull)
        if (std::vector<int> corners = outermostRows(rows, wanted); corners.size() >= wanted) {
            std::ranges::sort(corners);
            candidates = std::move(corners);
        }
    std::vector<double> spread(rows.rows);
    for (int row = 0; row < rows.rows; ++row) {
        rows.row(row) -= cv::mean(rows.row(row));
        spread[row] = cv::norm(rows.row(row));
        rows.row(row) /= spread[row] + 1e-30;
    }
    std::ranges::stable_sort(candidates, std::greater(), [&](int row) { return spread[row]; });

    // The strictest limit on correlation that leaves enough; the last one passes everything.
    std::vector<int> chosen;
    for (int twentieths = 10; chosen.size() < wanted; ++twentieths) {
        chosen.clear();
        for (const int row : candidates) {
            const auto tracks = [&](int earlier) {
                return std::abs(rows.row(row).dot(rows.row(earlier))) > twentieths / 20.0;
            };
            if (chosen.size() < wanted && std::ranges::none_of(chosen, tracks))
                chosen.push_back(row);
        }
    }
    return chosen;
}

} // namespace whorl
