//! What is shown between games and after the last: the vote for the next game, and the night's finale.

use std::collections::BTreeMap;

use parlour_games::Kind;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    name::Name,
    player::PlayerId,
    room::state::{Audience, Award, Room},
};

/// How many awards a short list has.
const FEW_AWARDS: usize = 8;

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct FinaleView {
    /// The last 20, oldest first.
    pub games: Vec<PlayedView>,
    /// One for each member who has played, the most remarkable first. In a short list, the first eight.
    pub awards: Vec<Award>,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(rename_all = "camelCase")]
#[ts(export_to = "room.ts")]
pub struct PlayedView {
    #[schema(value_type = String)]
    pub game: Kind,
    /// Up to three, without those who were removed or are deleted.
    pub winners: Vec<Winner>,
    pub winner_count: usize,
    pub computer_won: bool,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct Winner {
    pub id: PlayerId,
    pub name: Name,
    pub avatar: u8,
}

impl FinaleView {
    pub fn of(room: &Room, awards: &[Award], is_short: bool) -> Self {
        let winner = |&id: &PlayerId| {
            let member = room.members.get(id).map(|member| (&member.name, member.avatar));
            member.or_else(|| room.departed.portrait(id)).map(|(name, avatar)| Winner {
                id,
                name: name.clone(),
                avatar,
            })
        };
        let games = room.recap.games.iter().map(|played| PlayedView {
            game: played.game,
            winners: played.winners.iter().filter_map(winner).collect(),
            winner_count: played.winner_count,
            computer_won: played.computer_won,
        });
        let shown = if is_short { FEW_AWARDS } else { awards.len() };
        Self { games: games.collect(), awards: awards.iter().take(shown).cloned().collect() }
    }
}

/// By the game's name, and without games that nobody wants.
pub fn count_votes(room: &Room, audience: &Audience) -> BTreeMap<&'static str, u32> {
    let mut counts = BTreeMap::new();
    if room.table.running().is_none() {
        let step = room.step();
        let members = room.members.all().iter().filter_map(|member| member.next_game);
        let votes = members.chain(audience.all().filter_map(|(_, member)| member.next_game(step)));
        votes.for_each(|game| *counts.entry(game.name()).or_default() += 1);
    }
    counts
}

pub fn vote_of(room: &Room, audience: &Audience, id: PlayerId) -> Option<Kind> {
    let member = room.members.get(id).and_then(|member| member.next_game);
    member.or_else(|| audience.get(id)?.next_game(room.step()))
}
