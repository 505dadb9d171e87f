#include "app/gui/common/prompts.h"

#include "engine/formats/ansi_nist/transaction.h"
#include "engine/formats/image/image_format.h"
#include "engine/formats/manifest/manifest_name.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace whorl {
namespace {

constexpr auto lastFolderKey = "lastFolder";

QString filterOf(const QString& name, const QStringList& endings) {
    return QStringLiteral("%1 (*.%2);;%3 (*)")
        .arg(name, endings.join(QStringLiteral(" *.")), Prompts::tr("All files"));
}

QStringList chosenIn(QFileDialog& dialog) {
    dialog.resize(860, 520);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(lastFolderKey, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

QStringList chooseExisting(QWidget* parent, const QString& title, const QString& filter,
                           QFileDialog::FileMode mode) {
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString(), filter);
    dialog.setFileMode(mode);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    return chosenIn(dialog);
}

} // namespace

QString Prompts::printFilter() {
    return filterOf(tr("Prints, ANSI/NIST files and minutiae records"),
                    imageFileEndings() + ansi_nist::transactionFileEndings() +
                        QStringList{"raw", "gray", "grey", "iso", "ansi", "fmr", "xyt"});
}

QString Prompts::transactionFilter() {
    return filterOf(tr("ANSI/NIST files"), ansi_nist::transactionFileEndings());
}

QString Prompts::manifestFilter() {
    return filterOf(tr("Manifests"), manifestEndings());
}

bool Prompts::isManifest(const QString& path) {
    return isManifestName(path);
}

QString Prompts::fileNameFor(QString text) {
    static const QRegularExpression notForNames(R"([^\p{L}\p{N}_-]+)");
    return text.replace(notForNames, "_");
}

QString Prompts::openFile(QWidget* parent, const QString& title, const QString& filter) {
    return chooseExisting(parent, title, filter, QFileDialog::ExistingFile).value(0);
}

QStringList Prompts::openFiles(QWidget* parent, const QString& title, const QString& filter) {
    return chooseExisting(parent, title, filter, QFileDialog::ExistingFiles);
}

QString Prompts::openFolder(QWidget* parent, const QString& title) {
    return chooseExisting(parent, title, {}, QFileDialog::Directory).value(0);
}

QString Prompts::saveFile(QWidget* parent, const QString& title, const QString& name,
                          const QStringList& filters, bool askToReplace) {
    QFileDialog dialog(parent, title, QSettings().value(lastFolderKey).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, !askToReplace);
    dialog.setNameFilters(filters);
    const auto useEnding = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(QStringLiteral("*."), -1).chopped(1));
    };
    useEnding(filters.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useEnding);
    dialog.selectFile(name);
    return chosenIn(dialog).value(0);
}

bool Prompts::confirm(QWidget* parent, const QString& question, const QString& consequence,
                      const QString& verb) {
    // In one text, because a box's informative text is always guessed at for markup.
    QMessageBox box(QMessageBox::Warning, {}, {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + QStringLiteral("\n\n") + consequence);
    const QPushButton* proceed = box.addButton(verb, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == proceed;
}

} // namespace whorl
