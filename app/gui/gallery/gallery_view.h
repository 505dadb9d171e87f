#pragma once

#include "app/gui/common/feature_export.h"
#include "app/gui/common/paged_model.h"
#include "app/gui/common/view.h"
#include "app/gui/gallery/subject_actions.h"
#include "app/gui/records/transaction_export.h"
#include "engine/storage/subjects.h"
#include "engine/workflows/removal.h"

class QLineEdit;
class QStackedWidget;

namespace whorl {

class SubjectPanel;
class Table;

/// The enrolled subjects, filtered as one types, and what the case holds of the chosen one.
class GalleryView : public View {
    Q_OBJECT
public:
    /// `enrolSteps` are offered while the gallery is empty.
    GalleryView(Workbench& workbench, const QList<QAction*>& enrolSteps);

    void fillMenu(QMenu& menu) override;
    std::optional<Subject> currentSubject() const;

protected:
    void reset() override;
    void refresh() override;

private:
    void makeActions();
    void subjectsListed();
    void subjectChosen();
    void enableActions();
    void askToRemoveSample();
    void askToRemoveSubject();
    void remove(const std::function<Removal(Case&)>& removal);

    QLineEdit* filter_;
    PagedModel<Subject>* subjects_;
    Table* table_;
    QLabel* count_;
    SubjectPanel* panel_;
    QStackedWidget* pages_;
    /// Chosen again, if it is there, when the list is reloaded.
    QString chosen_;
    QAction* find_ = nullptr;
    QAction* search_ = nullptr;
    QAction* compress_ = nullptr;
    QAction* exportFeatures_ = nullptr;
    QAction* correctIris_ = nullptr;
    QAction* exportSubject_ = nullptr;
    QAction* printSubject_ = nullptr;
    QAction* removeSample_ = nullptr;
    QAction* removeSubject_ = nullptr;
    Task counting_;
    Task removing_;
    Task correcting_;
    FeatureExport exporting_;
    SubjectActions subjectActions_{workbench(), *this};
    TransactionExport sending_{workbench(), *this};
};

} // namespace whorl
