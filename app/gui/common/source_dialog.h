#pragma once

#include "engine/workflows/print.h"

#include <QDialog>

namespace whorl {

class NumberField;

/// Asks for what a file does not say, or says wrongly: its resolution, a raw image's size, which part to
/// take.
class SourceDialog : public QDialog {
    Q_OBJECT
public:
    using Answered = std::function<void(const PrintSource&)>;

    /// `problem` says why the user is being asked, if there is a reason.
    static void ask(QWidget* parent, const PrintSource& source, const QString& problem,
                    const Answered& answered);
    /// The same, for a file that lacks nothing else.
    static void askForResolution(QWidget* parent, const PrintSource& source, const QString& problem,
                                 const Answered& answered);

private:
    SourceDialog(QWidget* parent, const PrintSource& source, const QString& problem,
                 const Answered& answered);
    PrintSource answer() const;

    PrintSource source_;
    NumberField* ppi_;
    NumberField* rawWidth_;
    NumberField* rawHeight_;
    NumberField* part_;
};

} // namespace whorl
