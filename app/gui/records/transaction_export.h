#pragma once

#include "app/gui/common/task.h"
#include "engine/storage/ids.h"

class QWidget;

namespace whorl {

class Workbench;

/// Exports from the open case as ANSI/NIST: asks for the codes and the file, then writes in the background.
class TransactionExport : public QObject {
    Q_OBJECT
public:
    TransactionExport(Workbench& workbench, QWidget& parent);

    void askForSubject(const QString& reference);
    void askForMark(SampleId sample);

private:
    struct Request;

    void ask(const Request& request);

    Workbench& workbench_;
    QWidget& parent_;
    Task preparing_;
    Task writing_;
};

} // namespace whorl
