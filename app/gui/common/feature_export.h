#pragma once

#include "app/gui/common/print_loading.h"
#include "app/gui/common/task.h"

class QWidget;

namespace whorl {

/// Asks where to, then writes a print's features in the background.
class FeatureExport : public Task {
    Q_OBJECT
public:
    void ask(QWidget* parent, const PrintOrigin& origin, const QString& fileName);

signals:
    void written(const QString& news);
};

} // namespace whorl
