#pragma once

#include "app/cli/framework/console.h"
#include "app/cli/framework/options.h"
#include "engine/storage/examination/examination.h"

// What the examiner's commands share.
namespace whorl::cli {

/// The words that arguments and JSON use, in the order of each enum.
const QStringList& decisionKeys();
const QStringList& valueKeys();
const QStringList& confidenceKeys();
const QStringList& pointKeys();
const QStringList& verificationKeys();

/// --reference, --source and --notes.
class ParticularsOptions {
public:
    void declare(Options& options, const char* referenceName = "--reference");
    bool given() const { return reference_ || source_ || notes_; }
    Particulars appliedTo(const Particulars& held) const;

private:
    std::optional<QString> reference_, source_, notes_;
};

/// A text that may be left out, or given as empty.
Option optionalText(Options& options, const char* name, std::optional<QString>& value, const QString& help);
/// Numbers with commas between. Throws UsageError unless there are `count` of them.
std::vector<double> numbersIn(const QString& word, qsizetype count);
QRect rectangleIn(const QString& word);

QJsonObject particularsToJson(const Particulars& particulars);
/// As a line of JSON or a few of text.
void printMark(Console& console, const Case& source, SampleId mark);
void printMark(Console& console, const Mark& mark, const QString& exhibit);

} // namespace whorl::cli
