#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "widgets/lists/print_list.h"

#include <QCache>

namespace whorl {

/// Sharp in a list on a screen of twice the usual density.
inline constexpr int thumbnailSide = 176;

/// A PrintList whose thumbnails are those of the case's samples, by their ids, fetched as they come into
/// view.
class SampleList : public PrintList {
public:
    SampleList(Workbench& workbench, Look look, const QString& accessibleName);

private:
    QImage thumbnailOf(SampleId sample);

    Workbench& workbench_;
    QCache<SampleId, QImage> thumbnails_{400};
    Task task_;
};

} // namespace whorl
