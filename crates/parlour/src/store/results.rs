//! Writing the result of a game.

use parlour_games::Contest;

/// The contest's name, and what it adds to a player's games against people and against the computer.
pub(super) fn tally(contest: Contest) -> (&'static str, i64, i64) {
    match contest {
        Contest::People => ("people", 1, 0),
        Contest::Computer => ("computer", 0, 1),
        Contest::Unranked | Contest::Void => ("unranked", 0, 0),
    }
}

/// Writes a result with its scores, ratings and replays, once, in the transaction `$tx`. Deleted players are passed over.
macro_rules! write_result {
    ($tx:ident, $result:expr, $now:expr) => {
        let (contest, games, computer_games) = $crate::store::results::tally($result.contest);
        let (mut placings, mut new) = ($result.placings.clone(), Vec::new());
        // Every node locks the players' rows in the same order, so that two results do not wait for each other.
        placings.sort_unstable_by_key(|placing| placing.player);
        for placing in placings {
            let (player, standing) = (placing.player.to_string(), placing.standing);
            let written = sqlx::query(
                "INSERT INTO results (id, player, game, contest, players, score, place, won, ended_at)
                 SELECT $1, id, $3, $4, $5, $6, $7, $8, $9 FROM players WHERE id = $2 ON CONFLICT DO NOTHING",
            )
            .bind(&$result.id)
            .bind(&player)
            .bind($result.game.name())
            .bind(contest)
            .bind($result.placings.len() as i64)
            .bind(i64::from(standing.score))
            .bind(i64::from(standing.place))
            .bind(standing.won)
            .bind($now)
            .execute(&mut *$tx)
            .await?;
            if written.rows_affected() == 1 {
                sqlx::query(
                    "INSERT INTO scores (player, game, listed, games, wins, computer_games, computer_wins)
                     SELECT id, $2, name_key IS NOT NULL, $3, $3 * $5, $4, $4 * $5 FROM players WHERE id = $1
                     ON CONFLICT (player, game) DO UPDATE SET
                        games = scores.games + excluded.games,
                        wins = scores.wins + excluded.wins,
                        computer_games = scores.computer_games + excluded.computer_games,
                        computer_wins = scores.computer_wins + excluded.computer_wins",
                )
                .bind(&player)
                .bind($result.game.name())
                .bind(games)
                .bind(computer_games)
                .bind(i64::from(standing.won))
                .execute(&mut *$tx)
                .await?;
                new.push(placing);
            }
        }
        if let (true, parlour_games::Contest::People, &[first, second]) = ($result.rated, $result.contest, &new[..]) {
            $crate::store::ratings::write_ratings!($tx, $result, [first, second], $now);
        }
        $crate::store::replays::write_replays!($tx, $result, new, $now);
    };
}

pub(super) use write_result;
