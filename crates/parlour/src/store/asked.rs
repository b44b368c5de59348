//! The questions that rooms and their hosts have had.

use super::{Store, corrupt, sql};
use crate::{player::PlayerId, room::state::Asked};

impl Store {
    pub async fn asked_in_room(&self, code: &str) -> sqlx::Result<Asked> {
        self.asked("SELECT asked, unasked FROM asked_questions WHERE room = $1", code).await
    }

    pub async fn asked_of_host(&self, host: PlayerId) -> sqlx::Result<Asked> {
        self.asked("SELECT asked, unasked FROM host_questions WHERE player = $1", &host.to_string()).await
    }

    async fn asked(&self, query: &'static str, key: &str) -> sqlx::Result<Asked> {
        let row: Option<(String, String)> =
            sql!(self.reads, pool => sqlx::query_as(query).bind(key).fetch_optional(pool).await?);
        let Some((asked, unasked)) = row else { return Ok(Asked::default()) };
        let parse = |json: &str| serde_json::from_str::<Asked>(json).map_err(corrupt);
        Ok(parse(&asked)?.without(&parse(&unasked)?))
    }
}

/// Writes an `AskedChange` in the transaction `$tx`.
macro_rules! write_asked {
    ($tx:ident, $code:expr, $change:expr) => {
        use $crate::room::state::AskedChange;
        let (query, key, asked) = match $change {
            AskedChange::InRoom(asked) => (
                "INSERT INTO asked_questions (room, asked) VALUES ($1, $2)
                 ON CONFLICT (room) DO UPDATE SET asked = $2, unasked = '[]'",
                $code.clone(),
                asked,
            ),
            AskedChange::OfHost(host, asked) => (
                "INSERT INTO host_questions (player, asked, unasked) SELECT id, $2, '[]' FROM players WHERE id = $1
                 ON CONFLICT (player) DO UPDATE SET asked = $2, unasked = '[]'",
                host.to_string(),
                asked,
            ),
            AskedChange::NotInRoom(unasked) => {
                ("UPDATE asked_questions SET unasked = $2 WHERE room = $1", $code.clone(), unasked)
            }
            AskedChange::NotOfHost(host, unasked) => {
                ("UPDATE host_questions SET unasked = $2 WHERE player = $1", host.to_string(), unasked)
            }
        };
        let json = serde_json::to_string(asked).expect("numbers serialise");
        sqlx::query(query).bind(key).bind(json).execute(&mut *$tx).await?;
    };
}

pub(super) use write_asked;
