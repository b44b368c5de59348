//! Challenges, and the duels that they start from.

use parlour_games::{Kind, Millis};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Store, corrupt, scores::variant, sql};
use crate::{
    clock::DAY,
    name::Name,
    player::PlayerId,
    room::state::{ChallengeState, RoomSummary},
};

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "scores.ts")]
pub struct Rival {
    pub id: PlayerId,
    pub name: Name,
}

/// A ranked game against one other person, who can be challenged to it again.
#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "scores.ts")]
pub struct PastDuel {
    /// The result's.
    pub id: String,
    #[schema(value_type = String)]
    pub game: Kind,
    #[ts(type = "unknown")]
    #[schema(value_type = Object)]
    pub options: Value,
    pub opponent: Rival,
    pub won: bool,
    /// Milliseconds since 1970.
    pub ended_at: i64,
    /// Whether the reader has a replay of it.
    pub replay: bool,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "scores.ts")]
pub struct ListedChallenge {
    /// Whether the reader is the challenger.
    pub sent: bool,
    pub opponent: Rival,
    pub state: ChallengeState,
    /// Null once it is declined or withdrawn.
    pub room: Option<RoomSummary>,
    /// Milliseconds since 1970.
    pub sent_at: i64,
}

impl ListedChallenge {
    pub fn stands(&self) -> bool {
        matches!(self.state, ChallengeState::Open | ChallengeState::Accepted)
    }
}

/// How long a challenge stays in a state. For so long its challenger cannot send that player another.
pub(super) fn lifetime(state: ChallengeState) -> Millis {
    match state {
        ChallengeState::Open | ChallengeState::Accepted => 7 * DAY,
        ChallengeState::Withdrawn => DAY,
        ChallengeState::Declined => 90 * DAY,
    }
}

/// Writes the challenge and the duels of some effects, after their results, in the transaction `$tx`.
macro_rules! write_challenges {
    ($tx:ident, $code:expr, $effects:expr, $now:expr) => {
        if let Some(change) = &$effects.challenge {
            let (from, to) = (change.from.to_string(), change.to.to_string());
            let is_new = change.state == Some($crate::room::state::ChallengeState::Open);
            if is_new {
                let expired = "DELETE FROM challenges WHERE challenger = $1 AND challenged = $2 AND ends_at <= $3";
                sqlx::query(expired).bind(&from).bind(&to).bind($now).execute(&mut *$tx).await?;
            }
            // Of two challenges that are sent at once, the key lets one through.
            let write = sqlx::query(match change.state {
                _ if is_new => {
                    "INSERT INTO challenges (challenger, challenged, room, state, sent_at, ends_at)
                     VALUES ($1, $2, $3, $4, $5, $5 + $6)"
                }
                Some(_) => {
                    "UPDATE challenges SET state = $4, ends_at = $5 + $6
                     WHERE challenger = $1 AND challenged = $2 AND room = $3"
                }
                None => "DELETE FROM challenges WHERE challenger = $1 AND challenged = $2 AND room = $3",
            });
            let mut write = write.bind(&from).bind(&to).bind($code);
            if let Some(state) = change.state {
                write =
                    write.bind(<&str>::from(state)).bind($now).bind($crate::store::challenges::lifetime(state) as i64);
            }
            write.execute(&mut *$tx).await?;
        }
        for (id, options) in &$effects.duels {
            let keep = "UPDATE results SET duel_options = $2 WHERE id = $1";
            sqlx::query(keep).bind(id).bind(options).execute(&mut *$tx).await?;
            // Playing again ends the wait between these two.
            let forgive = "DELETE FROM challenges WHERE state IN ('declined', 'withdrawn')
                AND challenger IN (SELECT player FROM results WHERE id = $1)
                AND challenged IN (SELECT player FROM results WHERE id = $1)";
            sqlx::query(forgive).bind(id).execute(&mut *$tx).await?;
        }
    };
}

pub(super) use write_challenges;

macro_rules! duels {
    ($rest:literal) => {
        concat!(
            "SELECT mine.id, mine.game, mine.duel_options, players.id, players.name, mine.won, mine.ended_at,
                EXISTS (SELECT 1 FROM replays WHERE replays.id = mine.id AND replays.player = mine.player)
             FROM results AS mine JOIN results AS theirs ON theirs.id = mine.id AND theirs.player <> mine.player
             JOIN players ON players.id = theirs.player WHERE mine.player = $1 AND mine.duel_options IS NOT NULL ",
            $rest
        )
    };
}

type DuelRow = (String, String, String, String, String, bool, i64, bool);

fn rival(id: &str, name: &str) -> sqlx::Result<Rival> {
    Ok(Rival { id: id.parse().map_err(corrupt)?, name: Name::stored(name) })
}

fn past_duel((id, game, options, opponent, name, won, ended_at, replay): DuelRow) -> sqlx::Result<PastDuel> {
    let (game, options) = (variant(&game)?, options.parse().map_err(corrupt)?);
    Ok(PastDuel { id, game, options, opponent: rival(&opponent, &name)?, won, ended_at, replay })
}

impl Store {
    /// The latest first.
    pub async fn duels_of(&self, player: PlayerId, limit: i64) -> sqlx::Result<Vec<PastDuel>> {
        let query = duels!("ORDER BY mine.ended_at DESC LIMIT $2");
        let rows: Vec<DuelRow> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(player.to_string()).bind(limit).fetch_all(pool).await?);
        rows.into_iter().map(past_duel).collect()
    }

    pub async fn duel_of(&self, player: PlayerId, id: uuid::Uuid) -> sqlx::Result<Option<PastDuel>> {
        let (query, player, id) = (duels!("AND mine.id = $2"), player.to_string(), id.to_string());
        let row: Option<DuelRow> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(player).bind(id).fetch_optional(pool).await?);
        row.map(past_duel).transpose()
    }

    /// Those that a player has sent or been sent, in any state, the latest first.
    pub async fn challenges_of(&self, player: PlayerId) -> sqlx::Result<Vec<ListedChallenge>> {
        let query = "SELECT challenger = $1, players.id, players.name, state, summary, sent_at FROM challenges
                     JOIN players ON players.id = CASE WHEN challenger = $1 THEN challenged ELSE challenger END
                     LEFT JOIN listings ON listings.room = challenges.room
                     WHERE (challenger = $1 OR challenged = $1) AND ends_at > $2 ORDER BY sent_at DESC";
        let rows: Vec<(bool, String, String, String, Option<String>, i64)> = sql!(self.reads, pool => sqlx::query_as(query).bind(player.to_string()).bind(self.now()).fetch_all(pool).await?);
        rows.into_iter()
            .map(|(sent, id, name, state, summary, sent_at)| {
                let mut challenge = ListedChallenge {
                    sent,
                    opponent: rival(&id, &name)?,
                    state: variant(&state)?,
                    room: None,
                    sent_at,
                };
                // One that is over outlives its room, whose code may be another's by now.
                let summary = summary.filter(|_| challenge.stands());
                challenge.room = summary.as_deref().map(serde_json::from_str).transpose().map_err(corrupt)?;
                Ok(challenge)
            })
            .collect()
    }
}
