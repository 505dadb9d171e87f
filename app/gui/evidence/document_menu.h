#pragma once

#include "app/gui/evidence/document_writer.h"
#include "app/gui/records/transaction_export.h"

#include <QMenu>

namespace whorl {

class Casework;

/// What leaves the Examine view: the report, the chart, the true-size print and the ANSI/NIST file.
class DocumentMenu : public QMenu {
    Q_OBJECT
public:
    DocumentMenu(Casework& casework, QWidget* view);

private:
    /// `step` runs once all that the examiner has done is in the case.
    QAction* addDocument(const QString& text, const QKeySequence& key, void (DocumentMenu::*step)());
    void report();
    void chart();
    void printTrueSize();
    void exportMark();
    void enableActions();

    Casework& casework_;
    DocumentWriter* writer_;
    TransactionExport export_;
    QAction* report_;
    QAction* chart_;
    QAction* trueSize_;
    QAction* exportMark_;
};

} // namespace whorl
