#pragma once

namespace whorl::schema {

inline constexpr const char* cards = R"sql(
CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    original INTEGER NOT NULL REFERENCES originals ON DELETE CASCADE,
    file_sha256 BLOB NOT NULL,
    page INTEGER NOT NULL,
    taken TEXT NOT NULL);
CREATE INDEX cards_by_original ON cards (original);
CREATE INDEX cards_by_file ON cards (file_sha256, page);

CREATE TABLE sample_cuts (
    cut_sample INTEGER PRIMARY KEY REFERENCES samples ON DELETE CASCADE,
    card INTEGER REFERENCES cards,
    block INTEGER NOT NULL,
    slap INTEGER REFERENCES samples,
    x REAL NOT NULL,
    y REAL NOT NULL,
    radians REAL NOT NULL,
    lean REAL NOT NULL);
CREATE INDEX sample_cuts_by_card ON sample_cuts (card);
CREATE INDEX sample_cuts_by_slap ON sample_cuts (slap);
CREATE TABLE sample_thumbnails (
    sample INTEGER PRIMARY KEY REFERENCES samples ON DELETE CASCADE,
    bytes BLOB NOT NULL);

-- A merged subject keeps its row, so that saved searches and conclusions stay as they were made.
CREATE TABLE merged_subjects (
    merged INTEGER PRIMARY KEY REFERENCES subjects ON DELETE CASCADE,
    survivor INTEGER NOT NULL REFERENCES subjects);
CREATE INDEX merged_subjects_by_survivor ON merged_subjects (survivor);

CREATE TABLE card_queue (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL,
    page INTEGER NOT NULL,
    subject TEXT NOT NULL,
    held TEXT NOT NULL,
    review TEXT NOT NULL,
    UNIQUE (path, page));
-- Hashes of the path, size and time of the files that were taken from a watched folder.
CREATE TABLE watched_files (stamp BLOB PRIMARY KEY) WITHOUT ROWID;
)sql";

} // namespace whorl::schema
