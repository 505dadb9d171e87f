#pragma once

namespace whorl::schema {

inline constexpr const char* irises = R"sql(
CREATE INDEX samples_of_irises ON samples (id) WHERE position >= 1000;
-- Empty bytes: no iris was found in the image.
CREATE TABLE iris_templates (
    sample INTEGER PRIMARY KEY REFERENCES samples ON DELETE CASCADE,
    version INTEGER NOT NULL,
    cb REAL,
    cr REAL,
    sha256 BLOB NOT NULL,
    bytes BLOB NOT NULL);
CREATE TABLE iris_outlines (
    sample INTEGER PRIMARY KEY REFERENCES samples ON DELETE CASCADE,
    outline BLOB NOT NULL);
-- Only for a query of several traits.
CREATE TABLE match_ranks (
    search INTEGER NOT NULL REFERENCES searches,
    rank INTEGER NOT NULL,
    print INTEGER NOT NULL,
    own_rank INTEGER NOT NULL,
    elsewhere INTEGER NOT NULL,
    PRIMARY KEY (search, rank, print)) WITHOUT ROWID;
)sql";

} // namespace whorl::schema
