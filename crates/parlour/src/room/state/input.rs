//! All that can happen to a room.

use parlour_games::{AnyOptions, Card, Lang, Millis};
use serde::Deserialize;

use super::{
    asked::History,
    clock::Outage,
    command::{Command, Request},
    receipts::Receipt,
    save::SavedGame,
    uploads::NewUpload,
};
use crate::{
    name::Name,
    player::{Player, PlayerId},
};

pub enum Input<'a> {
    /// A player does something.
    Submission(&'a Submission, Fetched),
    /// Nothing has been heard of someone for a minute, or they are back.
    Presence { player: PlayerId, away: bool },
    /// Whether nobody at all is in the room.
    Deserted(bool),
    /// Time has passed. A deadline later than `by` waits, for a move that was sent before it.
    Tick { by: Millis },
    /// Time has passed that was nobody's.
    Outage(Outage),
    /// Of the room's uploads the store has only these, as after restoring a backup.
    StoredUploads(Vec<String>),
    /// The save of a game that waits for its players has been used up in another room, or deleted.
    SaveGone,
    /// Both players of an accepted challenge are connected.
    ChallengeMet,
    /// The game's rules have panicked again and again.
    Abandon,
}

#[derive(Clone)]
pub struct Submission {
    pub player: Player,
    pub receipt: Receipt,
    pub step: Option<u32>,
    pub intent: Intent,
    /// When it reached the room's queue.
    pub arrived: Millis,
}

#[derive(Clone)]
pub enum Intent {
    Command(Command),
    Upload(NewUpload),
    /// The player is deleted: they leave, and so does their name.
    Forget,
    /// The operator has given the player this name.
    Rename(Name),
}

/// What a command needed to know from outside the room.
#[derive(Default)]
pub enum Fetched {
    #[default]
    Nothing,
    Pack(Pack),
    Save {
        game: Box<SavedGame>,
        saved_at: i64,
    },
    /// The member whom a knocker claims to be is still there on another device.
    StillConnected,
}

/// A whole pack, which reads from its stored JSON.
#[derive(Default, Deserialize)]
pub struct Pack {
    pub lang: Lang,
    #[serde(rename = "questions")]
    pub cards: Vec<Card>,
    /// What this room and its host have had, from any pack.
    #[serde(skip)]
    pub asked: History,
}

impl Submission {
    pub fn new(player: Player, request: Request) -> Self {
        let Request { id, step, command } = request;
        Self { player, receipt: Receipt::new(id.as_ref()), step, intent: Intent::Command(command), arrived: 0 }
    }

    pub fn internal(player: Player, intent: Intent) -> Self {
        Self { player, receipt: Receipt::new(None), step: None, intent, arrived: 0 }
    }

    pub fn command(&self) -> Option<&Command> {
        if let Intent::Command(command) = &self.intent { Some(command) } else { None }
    }
}

impl Pack {
    /// Takes out the questions to ask next, and notes them as asked.
    pub(super) fn draw(&mut self, game: &AnyOptions, count: usize) -> Vec<Card> {
        let cards = self.take_askable(game);
        self.asked.draw(cards, count, game.draw(), &mut rand::rng())
    }

    pub(super) fn draw_spare(&mut self, game: &AnyOptions) -> Option<Card> {
        let cards = self.take_askable(game);
        self.asked.draw_spare(cards, &mut rand::rng())
    }

    fn take_askable(&mut self, game: &AnyOptions) -> Vec<Card> {
        self.cards.extract_if(.., |card| game.can_ask(card)).collect()
    }
}
