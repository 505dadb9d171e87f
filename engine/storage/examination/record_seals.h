#pragma once

#include "engine/storage/audit.h"

#include <QStringList>

#include <map>

namespace whorl {

namespace audit_action {
inline constexpr char describeInvestigation[] = "describe-investigation";
inline constexpr char changeExhibit[] = "change-exhibit";
inline constexpr char removeExhibit[] = "remove-exhibit";
inline constexpr char describeMark[] = "describe-mark";
inline constexpr char namePerson[] = "name-person";
inline constexpr char unnamePerson[] = "unname-person";
inline constexpr char analyse[] = "analyse";
inline constexpr char compare[] = "compare";
inline constexpr char conclude[] = "conclude";
inline constexpr char requestVerification[] = "request-verification";
inline constexpr char verify[] = "verify";
inline constexpr char searchMark[] = "search-mark";
} // namespace audit_action

/// Checks the examiners' records against the seals in their audit entries. Such an entry also has the row
/// number of its investigation as the fact "investigation".
class RecordSeals {
public:
    /// Give it every entry, oldest first.
    void apply(const AuditEvent& event);
    /// A sentence for each record that has been altered, added or removed behind the trail's back.
    QStringList faults(const Case& source) const;

private:
    std::map<std::int64_t, QJsonObject> seals_;
};

} // namespace whorl
