#pragma once

#include "engine/core/enhancement_step.h"

#include <QWidget>

#include <vector>

class QListWidget;
class QVBoxLayout;

namespace whorl {

/// A mark's enhancement steps: a list to tick and choose from, and the chosen step's settings.
class StepsPanel : public QWidget {
    Q_OBJECT
public:
    using Steps = std::vector<EnhancementStep>;

    StepsPanel();

    void setSteps(const Steps& steps);
    /// With a setting that is still being dragged.
    const Steps& steps() const { return steps_; }

    void add(const EnhancementStep& step);
    void moveCurrent(int by);
    void removeCurrent();
    bool listHasFocus() const;

signals:
    void previewed();
    void edited();

private:
    void list(int current);
    void showSettings();
    void setValue(std::size_t setting, double value, bool finished);

    QListWidget* list_;
    QVBoxLayout* layout_;
    QWidget* settings_ = nullptr;
    Steps steps_;
    /// As last given or reported.
    Steps stored_;
};

} // namespace whorl
