#pragma once

namespace whorl::schema {

inline constexpr const char* inbox = R"sql(
-- The known prints that unsolved marks are searched against: not the generated distractors, which are nobody's.
CREATE INDEX samples_watched ON samples (id)
    WHERE role = 0 AND template_version IS NOT NULL AND (has_image OR NOT generated);
-- Derived. A mark that is solved or cannot be searched has an empty template.
CREATE TABLE mark_watches (
    mark INTEGER PRIMARY KEY REFERENCES samples ON DELETE CASCADE,
    stamp TEXT NOT NULL,
    last_print INTEGER NOT NULL,
    linked INTEGER NOT NULL,
    screening BLOB NOT NULL,
    detail BLOB NOT NULL);
CREATE TABLE inbox_hits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    mark INTEGER NOT NULL REFERENCES samples ON DELETE CASCADE,
    other INTEGER NOT NULL REFERENCES samples ON DELETE CASCADE,
    score REAL NOT NULL,
    time TEXT NOT NULL,
    dismissed INTEGER NOT NULL,
    UNIQUE (mark, other));
CREATE INDEX inbox_hits_by_other ON inbox_hits (other);
)sql";

} // namespace whorl::schema
