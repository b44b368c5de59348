//! What a room remembers of its night for the finale: the games, their winners, and the records.

use std::collections::BTreeMap;

use parlour_games::{Contest, Feat, Feats, Kind};
use serde::{Deserialize, Serialize};

use super::{effects::GameResult, error::RoomError, members::Members, night::Departed, table::Table};
use crate::player::PlayerId;

const MAX_GAMES: usize = 20;
const MAX_WINNERS: usize = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Recap {
    /// The last ones, oldest first.
    pub games: Vec<PlayedGame>,
    /// How many there have been in all.
    pub played: u32,
    /// They name nobody, and outlast their holders: the second best does not become the best when the best goes home.
    records: BTreeMap<Feat, Record>,
    /// The host has ended the night, and the finale is on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ended: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PlayedGame {
    pub game: Kind,
    /// The first few, without those who are deleted or banned.
    pub winners: Vec<PlayerId>,
    pub winner_count: usize,
    pub computer_won: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Record {
    pub value: u32,
    /// More than one player has reached it.
    pub shared: bool,
}

impl Recap {
    pub fn is_empty(&self) -> bool {
        self.played == 0
    }

    /// Books a game that has ended, and gives its players their facts.
    pub fn add(&mut self, table: &Table, result: &GameResult, members: &mut Members, departed: &mut Departed) {
        let winners = || result.placings.iter().filter(|placing| placing.standing.won).map(|placing| placing.player);
        self.played += 1;
        self.games.push(PlayedGame {
            game: result.game,
            winners: winners().take(MAX_WINNERS).collect(),
            winner_count: winners().count(),
            computer_won: result.contest == Contest::Computer && winners().next().is_none(),
        });
        self.games.drain(..self.games.len().saturating_sub(MAX_GAMES));

        // Of a seat that was handed over, nobody knows who did what.
        let doer = |seat| Some(table.seats.at(seat)).filter(|sitter| sitter.replaces.is_none()).map(|sitter| sitter.id);
        let facts = table.game.facts().into_iter().map(|fact| (doer(fact.seat), fact.feat, fact.value));
        let earns_points = table.earns_night_points();
        let wins = winners().filter(|_| earns_points).map(|id| (Some(id), Feat::GamesWon, 1));
        let games = result.placings.iter().map(|placing| (Some(placing.player), Feat::GamesPlayed, 1));
        for (id, feat, value) in facts.chain(wins).chain(games) {
            let mut unclaimed = Feats::default();
            let own = id.and_then(|id| match members.get_mut(id) {
                Ok(member) => Some(&mut member.feats),
                Err(_) => departed.feats_mut(id),
            });
            if let Some(total) = own.unwrap_or(&mut unclaimed).add(feat, value) {
                self.note_record(feat, total);
            }
        }
    }

    /// A player has just improved to `value`.
    fn note_record(&mut self, feat: Feat, value: u32) {
        match self.records.get_mut(&feat) {
            Some(record) if !feat.beats(value, record.value) => record.shared |= value == record.value,
            _ => drop(self.records.insert(feat, Record { value, shared: false })),
        }
    }

    pub fn record(&self, feat: Feat) -> Option<Record> {
        self.records.get(&feat).copied()
    }

    pub fn end(&mut self) -> Result<(), RoomError> {
        if self.is_empty() {
            return Err(RoomError::NothingPlayed);
        }
        self.ended = true;
        Ok(())
    }

    pub fn winners(&self) -> impl Iterator<Item = PlayerId> {
        self.games.iter().flat_map(|game| game.winners.iter().copied())
    }

    pub fn replace_device(&mut self, old: PlayerId, new: PlayerId) {
        self.games.iter_mut().flat_map(|game| &mut game.winners).filter(|id| **id == old).for_each(|id| *id = new);
    }

    pub fn forget(&mut self, id: PlayerId) {
        self.games.iter_mut().for_each(|game| game.winners.retain(|&winner| winner != id));
    }
}
