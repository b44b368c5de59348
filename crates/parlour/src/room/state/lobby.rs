//! The next game, and who would play it.

use parlour_games::{AnyOptions, Kind, Needs, Seating};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    asked::Asked,
    error::RoomError,
    members::{Member, Members},
};
use crate::{player::PlayerId, problem::Problem};

#[derive(Clone, Serialize, Deserialize)]
pub struct Lobby {
    /// Those of the running game, if there is one.
    pub options: AnyOptions,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub first_in_line: Vec<PlayerId>,
    /// Format 1 kept these in the snapshot. The room's next change moves them to their table.
    #[serde(rename = "asked", default, skip_serializing)]
    pub stored_asked: Option<Asked>,
    /// Nobody is in the room, so it is kept off the list of open games.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deserted: bool,
}

/// Reads and checks a game's options.
pub fn read_options(game: Kind, json: Option<&Value>) -> Result<AnyOptions, Problem> {
    let options = game.options(json.unwrap_or(&Value::Null))?;
    options.seating().map_err(|refused| Problem { status: 400, ..refused.into() })?;
    Ok(options)
}

impl Lobby {
    pub fn new(options: AnyOptions) -> Self {
        Self { options, first_in_line: Vec::new(), stored_asked: None, deserted: false }
    }

    pub fn seating(&self) -> Seating {
        // Stored options can only be refused by stricter rules. The start then says why.
        self.options.seating().unwrap_or(Seating::between(1, 1))
    }

    /// Whether the game seats two, and no more.
    pub fn is_duel(&self) -> bool {
        self.seating().max == 2
    }

    /// How many rounds the game wants, if it is played with what players upload.
    pub fn upload_rounds(&self) -> Option<usize> {
        match self.options.needs() {
            Needs::Photos { count } => Some(count),
            _ => None,
        }
    }

    /// Who would get a seat: the host's choice first, then those who are present, then those who came early.
    pub fn lineup<'a>(&self, members: &'a Members) -> Vec<&'a Member> {
        let needs_uploads = self.upload_rounds().is_some();
        let holds_up = |member: &Member| needs_uploads && member.away && !member.uploaded;
        let mut players: Vec<_> = members.players().filter(|member| !holds_up(member)).collect();
        let max = usize::from(self.seating().max);
        if players.len() > max {
            let chosen = |member: &Member| self.first_in_line.iter().position(|&id| id == member.id);
            players.sort_by_cached_key(|member| (chosen(member).unwrap_or(usize::MAX), member.away));
            players.truncate(max);
        }
        players
    }

    /// Why the game cannot start with these players.
    pub fn obstacle(&self, lineup: &[&Member]) -> Option<RoomError> {
        if lineup.len() < self.seating().min.into() {
            Some(RoomError::TooFewPlayers)
        } else if self.upload_rounds().is_some() && lineup.iter().any(|member| !member.uploaded) {
            Some(RoomError::PhotosMissing)
        } else {
            None
        }
    }

    pub fn set_lineup(&mut self, players: &[PlayerId], members: &Members) -> Result<(), RoomError> {
        if players.len() > members.all().len() || players.iter().any(|&id| !members.contains(id)) {
            return Err(RoomError::NoSuchPlayer);
        }
        self.first_in_line = players.to_vec();
        Ok(())
    }
}
