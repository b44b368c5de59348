-- A saved player has a listed row for every game, also for those that came after they were saved.
INSERT INTO scores (player, game, listed)
SELECT id, 'tournament', TRUE FROM players WHERE name_key IS NOT NULL ON CONFLICT DO NOTHING;
INSERT INTO scores (player, game, listed)
SELECT id, 'quiz', TRUE FROM players WHERE name_key IS NOT NULL ON CONFLICT DO NOTHING;
