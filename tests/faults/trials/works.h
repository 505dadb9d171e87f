#pragma once

#include <QByteArrayList>
#include <QStringList>

// What the trials interrupt, and the generated case and files that it starts from.
namespace whorl::test {

struct Work {
    QString name;
    /// Of whorl-cli, or of the marker if the first is "marker". CASE is the case, OUT.x is a file beside it,
    /// and IN/x is an input.
    QString arguments;

    /// The OUT that it writes, if any.
    QString output() const;
};

/// Each has a Job. The marker's has none.
const std::vector<Work>& allWorks();
const Work& workNamed(const QString& name);

/// The case that the work starts from: two people, 300 distractors, and two marks, one identified to
/// SECRET-7.
QByteArray startingCase(const Work& work);
/// Pieces of all that this case holds of SECRET-7.
QByteArrayList tracesOfSecret();
/// Made when first asked for.
QString inputPath(const QString& name);

} // namespace whorl::test
