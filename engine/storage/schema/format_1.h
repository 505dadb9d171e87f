#pragma once

namespace whorl::schema {

inline constexpr const char* format1 = R"sql(
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE counters (key TEXT PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE investigations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reference TEXT NOT NULL UNIQUE);
INSERT INTO investigations VALUES (1, 'default');

CREATE TABLE subjects (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reference TEXT NOT NULL UNIQUE,
    elimination_in INTEGER REFERENCES investigations,
    generated INTEGER NOT NULL);
CREATE TABLE subject_details (
    subject INTEGER NOT NULL REFERENCES subjects ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (subject, name)) WITHOUT ROWID;
CREATE TABLE missing_fingers (
    subject INTEGER NOT NULL REFERENCES subjects ON DELETE CASCADE,
    position INTEGER NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (subject, position)) WITHOUT ROWID;

CREATE TABLE originals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sha256 BLOB NOT NULL UNIQUE);
CREATE TABLE original_chunks (
    original INTEGER NOT NULL REFERENCES originals ON DELETE CASCADE,
    number INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (original, number));

CREATE TABLE samples (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    role INTEGER NOT NULL,
    subject INTEGER REFERENCES subjects,
    investigation INTEGER REFERENCES investigations,
    mark TEXT,
    position INTEGER NOT NULL,
    original INTEGER NOT NULL REFERENCES originals,
    file_name TEXT NOT NULL,
    part INTEGER NOT NULL,
    raw_grey INTEGER NOT NULL,
    has_image INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    ppi REAL NOT NULL,
    generated INTEGER NOT NULL,
    added TEXT NOT NULL,
    template_version INTEGER,
    quality INTEGER,
    minutiae INTEGER,
    pattern INTEGER);
CREATE INDEX samples_by_subject ON samples (subject);
CREATE INDEX samples_by_original ON samples (original);
CREATE UNIQUE INDEX samples_by_mark ON samples (mark) WHERE mark IS NOT NULL;

CREATE TABLE template_screening (
    sample INTEGER PRIMARY KEY REFERENCES samples ON DELETE CASCADE,
    bytes BLOB NOT NULL);
CREATE TABLE template_details (
    sample INTEGER PRIMARY KEY REFERENCES samples ON DELETE CASCADE,
    sha256 BLOB NOT NULL,
    bytes BLOB NOT NULL);

CREATE TABLE searches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    investigation INTEGER NOT NULL REFERENCES investigations,
    time TEXT NOT NULL,
    software_version TEXT NOT NULL,
    template_version INTEGER NOT NULL,
    options TEXT NOT NULL,
    gallery_size INTEGER NOT NULL,
    compared INTEGER NOT NULL,
    notable_score REAL NOT NULL);
-- Subject and sample numbers in these three outlive what they number, so that a removal leaves a list whole.
CREATE TABLE search_prints (
    search INTEGER NOT NULL REFERENCES searches,
    number INTEGER NOT NULL,
    sample INTEGER NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (search, number)) WITHOUT ROWID;
CREATE TABLE candidates (
    search INTEGER NOT NULL REFERENCES searches,
    rank INTEGER NOT NULL,
    subject INTEGER NOT NULL,
    score REAL NOT NULL,
    PRIMARY KEY (search, rank)) WITHOUT ROWID;
CREATE TABLE matches (
    search INTEGER NOT NULL REFERENCES searches,
    rank INTEGER NOT NULL,
    print INTEGER NOT NULL,
    sample INTEGER NOT NULL,
    position INTEGER NOT NULL,
    score REAL NOT NULL,
    mirrored INTEGER NOT NULL,
    pairs_sha256 BLOB NOT NULL,
    pairs BLOB,
    PRIMARY KEY (search, rank, print));

CREATE TABLE audit (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    time TEXT NOT NULL,
    operator TEXT NOT NULL,
    account TEXT NOT NULL,
    host TEXT NOT NULL,
    action TEXT NOT NULL,
    subject INTEGER NOT NULL,
    sample INTEGER NOT NULL,
    search INTEGER NOT NULL,
    facts TEXT NOT NULL,
    personal_hash BLOB NOT NULL,
    hash BLOB NOT NULL);
CREATE TABLE audit_personal (
    number INTEGER PRIMARY KEY REFERENCES audit,
    salt BLOB NOT NULL,
    text TEXT NOT NULL);
)sql";

} // namespace whorl::schema
