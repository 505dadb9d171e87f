#pragma once

#include "app/gui/common/task.h"
#include "app/gui/common/workbench.h"
#include "engine/workflows/documents/documents.h"

namespace whorl {

/// Asks where a PDF should go, and writes it in the background.
class DocumentWriter : public QObject {
    Q_OBJECT
public:
    using Write = std::function<QStringList(Case& source, const DocumentOutput& output, const Job& job)>;

    DocumentWriter(Workbench& workbench, QWidget* parent);

    /// `name` is suggested for the file, without an ending.
    void ask(const QString& title, const QString& name, const Write& write);

private:
    Workbench& workbench_;
    QWidget* parent_;
    Task writing_;
};

} // namespace whorl
