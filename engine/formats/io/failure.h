#pragma once

#include "engine/core/error.h"

#include <QString>

namespace whorl {

/// Throws Error with a translated message.
[[noreturn]] inline void fail(const QString& message) {
    throw Error(message.toStdString());
}

/// Runs `work`, and puts "place: " (a file's name, or a record in it) ahead of the message of any Error.
template <class Work>
auto naming(const QString& place, Work&& work) {
    try {
        return work();
    } catch (const Error& error) {
        fail(place + QStringLiteral(": ") + QString::fromUtf8(error.what()));
    }
}

} // namespace whorl
