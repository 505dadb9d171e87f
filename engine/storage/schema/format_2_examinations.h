#pragma once

namespace whorl::schema {

// A record goes with any mark, print or subject that it names in a column.
inline constexpr const char* examinations = R"sql(
CREATE TABLE examination_records (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    investigation INTEGER NOT NULL REFERENCES investigations,
    mark INTEGER REFERENCES samples ON DELETE CASCADE,
    print INTEGER REFERENCES samples ON DELETE CASCADE,
    subject INTEGER REFERENCES subjects ON DELETE CASCADE,
    examiner TEXT NOT NULL,
    account TEXT NOT NULL,
    time TEXT NOT NULL,
    salt BLOB NOT NULL,
    document TEXT NOT NULL);
CREATE INDEX examination_records_by_investigation ON examination_records (investigation, kind);
CREATE INDEX examination_records_by_mark ON examination_records (mark);
CREATE INDEX examination_records_by_print ON examination_records (print);
CREATE INDEX examination_records_by_subject ON examination_records (subject);
CREATE INDEX subjects_for_elimination ON subjects (elimination_in) WHERE elimination_in IS NOT NULL;
CREATE INDEX search_prints_of_sample ON search_prints (sample);
)sql";

} // namespace whorl::schema
