#include "app/gui/irises/eye_scene.h"

#include <QCoreApplication>

namespace whorl {

std::shared_ptr<PrintScene> sceneOfEye(const Eye& eye) {
    auto scene = std::make_shared<PrintScene>();
    scene->image = ImagePyramid(imageOfRaster({eye.image.channels, 8, eye.image.bytes}));
    if (eye.iris.fault == IrisFault::None || eye.iris.fault == IrisFault::Hidden)
        scene->iris = IrisScene{eye.iris.outline, eye.iris.strip, eye.iris.mask};
    else
        scene->treatments << QCoreApplication::translate("whorl::IrisDialog", "No iris found");
    if (eye.given)
        scene->treatments << QCoreApplication::translate("whorl::IrisDialog", "Outline placed by hand");
    return scene;
}

std::shared_ptr<const Eye> eyeAt(const PrintOrigin& origin) {
    if (origin.sample == 0)
        return openEye(origin.file);
    const Case source(origin.casePath);
    return loadEye(source, requireSample(source, origin.sample));
}

} // namespace whorl
