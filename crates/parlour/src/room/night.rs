//! What a finished game leaves behind: points for the night, and a result for the store.

use parlour_games::{Contest, Millis, Outcome};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Room, Stage};
use crate::store::{GameResult, Placing};

/// A member's tally over all the games that they played against others in this room.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct Night {
    /// 3 for a win; 2 for second place and 1 for third, if somebody came after.
    pub points: u32,
    pub wins: u32,
}

impl Room {
    /// Books the running game if it has just ended. Returns its result, unless it counts for nobody.
    pub(super) fn conclude(&mut self, now: Millis) -> Option<GameResult> {
        let table = self.running_mut().ok()?;
        let Outcome { contest, standings } = table.outcome()?;
        table.stage = Stage::Results;
        table.clock.set_stopped(false, now);
        let mut placings: Vec<Placing> = Vec::new();
        for standing in standings {
            let player = table.sitters[usize::from(standing.seat)].id;
            // Someone who left and came back has had two seats. The better one counts.
            if placings.iter().all(|placing| placing.player != player) {
                placings.push(Placing { player, standing });
            }
        }
        let result = GameResult { id: table.id.to_string(), game: table.game.kind(), contest, placings };
        let forced = table.forced;
        self.drop_used_photos(now);
        if contest == Contest::Void {
            return None;
        }
        if let [first, .., last] = &result.placings[..]
            && first.standing.won
            && !forced
        {
            for &Placing { player, standing } in &result.placings {
                if let Ok(member) = self.member_mut(player)
                    && (standing.won || standing.place < last.standing.place)
                {
                    member.night.points += 4u32.saturating_sub(standing.place.into());
                    member.night.wins += u32::from(standing.won);
                }
            }
        }
        Some(result)
    }
}
