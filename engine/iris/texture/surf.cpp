#include "engine/iris/texture/key_points.h"

#ifdef WHORL_WITH_SURF
// These two read dlib's settings. SURF would call BLAS only to scale 64 numbers, which is not worth linking.
#include <dlib/assert.h>
#include <dlib/test_for_odr_violations.h>
#undef DLIB_USE_BLAS

#include <dlib/image_keypoint/surf.h>

namespace whorl {

bool hasSurf() {
    return true;
}

std::vector<IrisKeyPoint> surfPoints(const GreyImage& image, int most) {
    dlib::array2d<unsigned char> pixels(image.height(), image.width());
    std::ranges::copy(image.cells(), pixels.begin());
    std::vector<IrisKeyPoint> points;
    for (const dlib::surf_point& found : dlib::get_surf_points(pixels, most, 10)) {
        IrisKeyPoint& point = points.emplace_back();
        point.place = {static_cast<float>(found.p.center.x()), static_cast<float>(found.p.center.y())};
        for (long index = 0; index < found.des.size(); ++index)
            point.descriptor[index] =
                static_cast<std::uint8_t>(std::clamp(128.5 + 200 * found.des(index), 0.0, 255.0));
    }
    return points;
}

} // namespace whorl
#else
namespace whorl {

bool hasSurf() {
    return false;
}

std::vector<IrisKeyPoint> surfPoints(const GreyImage&, int) {
    return {};
}

} // namespace whorl
#endif
