#pragma once

namespace whorl::schema {

inline constexpr const char* studies = R"sql(

CREATE TABLE studies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    time TEXT NOT NULL,
    settings TEXT NOT NULL);
-- A removal leaves the row, with its figures' hash alone, so that the study's digest still holds.
CREATE TABLE study_images (
    study INTEGER NOT NULL REFERENCES studies,
    number INTEGER NOT NULL,
    sample INTEGER,
    file_sha256 BLOB,
    figures_sha256 BLOB NOT NULL,
    figures TEXT,
    PRIMARY KEY (study, number));
CREATE INDEX study_images_by_file ON study_images (file_sha256);

CREATE TABLE dictionaries (
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    added TEXT NOT NULL,
    bytes BLOB NOT NULL);
)sql";

} // namespace whorl::schema
