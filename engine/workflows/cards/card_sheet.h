#pragma once

#include "engine/core/job.h"
#include "engine/formats/io/file.h"
#include "engine/storage/samples.h"

namespace whorl {

/// The cards that these samples come from, the latest last.
std::vector<Card> cardsOf(std::span<const Sample> samples);

/// "Card 3, taken 2024-03-31".
QString cardName(const Card& card);

/// Writes a PDF of the subject's prints on a card of the FD-258's size, at 1:1. Each block takes the latest
/// print of its finger, or that of the card with id `card`. A print too large for its block is shown whole on
/// a further page. Adds an audit entry, and returns any warning.
QStringList printSubjectCard(Case& source, const QString& subject, const QString& path, std::int64_t card,
                             Overwrite overwrite, const Job& job);

} // namespace whorl
