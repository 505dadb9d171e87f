#pragma once

#include "engine/core/error.h"

#include <QString>

namespace whorl {

/// Throws Error with a translated message.
[[noreturn]] inline void fail(const QString& message) {
    throw Error(message.toStdString());
}

inline QString messageOf(const std::exception& error) {
    return QString::fromUtf8(error.what());
}

/// Runs `work`, and puts "place: " (a file's name, or a record in it) ahead of the message of any Error.
template <class Work>
auto naming(const QString& place, Work&& work) {
    try {
        return work();
    } catch (const Error& error) {
        fail(place + QStringLiteral(": ") + messageOf(error));
    }
}

} // namespace whorl
