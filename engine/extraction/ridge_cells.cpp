#include "engine/extraction/ridge_cells.h"

#include "engine/core/grid_mat.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace whorl {
namespace {

struct CellWave {
    /// The wave at the cell's centre.
    Point centre;
    float power = 0;
    /// How much faster the phase grows along the normal than the flow expected, in radians a 250 ppi pixel.
    float excess = 0;
};

CellWave measureCell(const RidgeWave& wave, const FlowCell& cell, int left, int top) {
    const Point normal = cell.normal();
    const Point slope = normal * (4 * pi / cell.period);
    const Point stepX = unitVector(-slope.x), stepY = unitVector(-slope.y);
    std::array<std::array<Point, halfCell>, halfCell> level; // the wave with its carrier taken out
    CellWave result;
    Point rowCarrier = unitVector((slope.x + slope.y) * (halfCell - 1) / 2);
    for (int y = 0; y < halfCell; ++y, rowCarrier = turned(rowCarrier, stepY)) {
        Point carrier = rowCarrier;
        for (int x = 0; x < halfCell; ++x, carrier = turned(carrier, stepX)) {
            level[y][x] = turned({wave.real(left + x, top + y), wave.imaginary(left + x, top + y)}, carrier);
            result.centre = result.centre + level[y][x];
            result.power += dot(level[y][x], level[y][x]) / (halfCell * halfCell);
        }
    }
    Point driftX, driftY;
    for (int line = 0; line < halfCell; ++line)
        for (int i = 0; i + 1 < halfCell; ++i) {
            driftX = driftX + turned(level[line][i + 1], conjugated(level[line][i]));
            driftY = driftY + turned(level[i + 1][line], conjugated(level[i][line]));
        }
    result.excess = (driftX.y * normal.x + driftY.y * normal.y) / (length(driftX + driftY) / 2 + 1e-6F);
    return result;
}

std::uint8_t toByte(float value, float least = 0) {
    return static_cast<std::uint8_t>(std::clamp(value + 0.5F, least, 255.0F));
}

} // namespace

void measureRidgeCells(const RidgeWave& wave, const FlowField& flow, PrintFeatures& features) {
    const int columns = (features.width + ridgeCellSize - 1) / ridgeCellSize;
    const int rows = (features.height + ridgeCellSize - 1) / ridgeCellSize;
    features.field = RidgeField(columns, rows);
    features.phase = Grid<std::uint8_t>(columns, rows);

    cv::Mat3f sums(rows, columns, cv::Vec3f()); // cells, power, and power × wave number
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x)
            if (const FlowCell& cell = flow(x, y); cell.inside()) {
                const CellWave measured = measureCell(wave, cell, x * halfCell, y * halfCell);
                const float turns = std::atan2(measured.centre.y, measured.centre.x) / (2 * pi);
                features.phase(x, y) = static_cast<std::uint8_t>(static_cast<int>(turns * 256 + 256.5F));
                sums(y, x) = {1, measured.power, measured.power * (4 * pi / cell.period + measured.excess)};
            }
    cv::GaussianBlur(sums, sums, {5, 5}, 1.0, 0, cv::BORDER_CONSTANT);

    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x)
            if (const FlowCell& cell = flow(x, y); cell.inside()) {
                const cv::Vec3f& sum = sums(y, x);
                const float clarity = std::clamp((sum[1] / sum[0] - 0.08F) / 0.5F, 0.0F, 1.0F);
                const float period = sum[2] > 1e-4F ? 4 * pi * sum[1] / sum[2] : cell.period;
                features.field(x, y) = {.orientation = toByte(cell.orientation * (256 / pi)),
                                        .period = toByte(8 * period, 32),
                                        .quality = toByte(255 * cell.presence * cell.certainty * clarity, 1)};
            }
}

} // namespace whorl
