-- A saved player's Glicko-2 rating in a game, from their first rated duel on. Its three numbers are in millionths.
CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    rating BIGINT NOT NULL,
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    -- The rating as it is shown, in whole points.
    points BIGINT NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
-- The leaderboard by rating, read backwards.
CREATE INDEX ratings_by_points ON ratings (game, points, games, player);

-- One row for each player of each rated duel, under the id of its result.
CREATE TABLE rating_changes (
    id TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    seat BIGINT NOT NULL,
    -- Counts the player's rated duels in this game, from 1.
    ordinal BIGINT NOT NULL,
    points BIGINT NOT NULL,
    gained BIGINT NOT NULL,
    provisional BOOLEAN NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (id, player)
);
CREATE INDEX rating_changes_by_player ON rating_changes (player, game, ordinal);

-- Each player of a replay has a row, under the id of its result. It goes with either player.
CREATE TABLE replays (
    id TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Null against the computer.
    opponent TEXT REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    -- The player's side in the record: 0 or 1.
    side BIGINT NOT NULL,
    record TEXT NOT NULL,
    -- The secret of the link that the player has made.
    link TEXT,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (id, player)
);
CREATE INDEX replays_by_player ON replays (player, ended_at);
CREATE INDEX replays_by_opponent ON replays (opponent);
