#pragma once

#include <QCoreApplication>
#include <QStringList>

class QWidget;

namespace whorl {

/// The window's standard questions. File dialogs start in the folder that was last used, and return nothing
/// if the user backs out.
class Prompts {
    Q_DECLARE_TR_FUNCTIONS(whorl::Prompts)
public:
    static QString printFilter();
    static QString manifestFilter();
    static QString transactionFilter();
    /// By its ending.
    static bool isManifest(const QString& path);

    /// Anyone's text as a name to suggest for a file.
    static QString fileNameFor(QString text);

    static QString openFile(QWidget* parent, const QString& title, const QString& filter = printFilter());
    static QStringList openFiles(QWidget* parent, const QString& title,
                                 const QString& filter = printFilter());
    static QString openFolder(QWidget* parent, const QString& title);
    /// Each filter is like "Name (*.ending)". The path has an ending, and the user has agreed to replace
    /// whatever is there, unless `askToReplace` is false.
    static QString saveFile(QWidget* parent, const QString& title, const QString& name,
                            const QStringList& filters, bool askToReplace = true);

    /// Whether the user pressed `verb` rather than Cancel, which is the default.
    static bool confirm(QWidget* parent, const QString& question, const QString& consequence,
                        const QString& verb);
};

} // namespace whorl
