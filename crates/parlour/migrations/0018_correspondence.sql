-- Each player of a game over days, for as long as it runs or its result is shown.
CREATE TABLE correspondence (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player TEXT NOT NULL,
    table_id TEXT NOT NULL,
    -- your_turn, their_turn, ended or rematch_offered
    state TEXT NOT NULL,
    opponent TEXT NOT NULL,
    -- Null once the game has ended. It does not count the outages since the room was last stored.
    due BIGINT,
    PRIMARY KEY (room, player)
);
CREATE INDEX correspondence_by_player ON correspondence (player);
CREATE INDEX correspondence_by_due ON correspondence (due) WHERE due IS NOT NULL;

-- A row keeps its challenger from sending that player another until `ends_at`, so it outlives its room.
CREATE TABLE challenges (
    challenger TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    challenged TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    room TEXT NOT NULL,
    -- open, accepted, declined or withdrawn
    state TEXT NOT NULL,
    sent_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (challenger, challenged)
);
CREATE INDEX challenges_by_challenged ON challenges (challenged);

-- As JSON, for a ranked duel between two people.
ALTER TABLE results ADD COLUMN duel_options TEXT;
