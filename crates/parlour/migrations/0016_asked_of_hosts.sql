-- The questions that a host has had in any of their rooms. Both columns are JSON arrays of fingerprints: `asked` is
-- written when a game draws its questions, and `unasked` are those of them that the game ended without showing.
CREATE TABLE host_questions (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    asked TEXT NOT NULL,
    unasked TEXT NOT NULL
);

ALTER TABLE asked_questions ADD COLUMN unasked TEXT NOT NULL DEFAULT '[]';
