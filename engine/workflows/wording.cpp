#include "engine/workflows/wording.h"

#include "engine/formats/ansi_nist/names.h"
#include "engine/workflows/internal/text.h"

#include <QRegularExpression>

namespace whorl {

QString detailTitle(const QString& key) {
    const QString name = key.startsWith(u"2.") ? ansi_nist::fieldName(2, key.mid(2).toInt()) : QString();
    return name.isEmpty() ? key : QStringLiteral("%1 (%2)").arg(name, key);
}

QString detailText(QString value) {
    static const QRegularExpression separators(QStringLiteral("[\\x1e\\x1f]+"));
    return value.replace(separators, QStringLiteral(" · "));
}

QString reconstructionLabel() {
    return WorkflowText::tr("Learned reconstruction");
}

QString reconstructionNote() {
    return WorkflowText::tr("it is a learned reconstruction, not an original: it can show ridge detail that "
                            "the print did not have");
}

QString patternName(PatternClass pattern) {
    switch (pattern) {
    case PatternClass::Arch:
        return WorkflowText::tr("Arch");
    case PatternClass::TentedArch:
        return WorkflowText::tr("Tented arch");
    case PatternClass::LeftLoop:
        return WorkflowText::tr("Left loop");
    case PatternClass::RightLoop:
        return WorkflowText::tr("Right loop");
    case PatternClass::Whorl:
        return WorkflowText::tr("Whorl");
    default:
        return WorkflowText::tr("Unclassified");
    }
}

} // namespace whorl
