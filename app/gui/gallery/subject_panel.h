#pragma once

#include "app/gui/common/print_presenter.h"
#include "app/gui/common/workbench.h"
#include "engine/storage/samples.h"
#include "engine/storage/subjects.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace whorl {

class SampleList;

/// One subject: the ten fingers and any other samples, the chosen one on a canvas, and the details.
class SubjectPanel : public QWidget {
    Q_OBJECT
public:
    explicit SubjectPanel(Workbench& workbench);

    /// Nothing clears the panel.
    void showSubject(const std::optional<Subject>& subject);
    /// Null while no sample is chosen.
    const Sample* currentSample() const;
    QWidget* sampleList() const;

signals:
    void currentSampleChanged();

private:
    struct Holdings {
        std::vector<Sample> samples;
        SubjectDetails details;
        MissingFingers missing;
    };

    void fill(const Subject& subject, Holdings holdings);
    void showSample();
    void listDetails();

    Workbench& workbench_;
    QLabel* heading_;
    SampleList* tiles_;
    QTreeWidget* details_;
    PrintCanvas* canvas_;
    PrintPresenter presenter_;
    /// One for each tile; an empty finger has a sample with id 0.
    std::vector<Sample> tileSamples_;
    SubjectDetails subjectDetails_;
    Task loading_;
};

} // namespace whorl
