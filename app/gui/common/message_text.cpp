#include "app/gui/common/message_text.h"

#include <QRegularExpression>

namespace whorl {

QString withoutFlags(QString message) {
    static const QRegularExpression hint(QStringLiteral(R"( \(--[a-z-]+\))"));
    return message.remove(hint);
}

QString causeOf(const QString& message, const QString& path) {
    // A file of several prints is named as "path, record 3: cause".
    if (!message.startsWith(path + ": ") && !message.startsWith(path + ", "))
        return withoutFlags(message);
    const QString cause = withoutFlags(message.mid(path.size() + 2));
    return cause.left(1).toUpper() + cause.mid(1);
}

} // namespace whorl
