//! Who sits where in a game.

use parlour_games::Seat;
use serde::{Deserialize, Serialize};

use super::members::Member;
use crate::{name::Name, player::PlayerId};

#[derive(Clone, Serialize, Deserialize)]
pub struct Occupant {
    pub id: PlayerId,
    pub name: Name,
    pub avatar: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
    /// Was kicked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub removed: bool,
    /// Has been kicked, or has left in the host's pause, even if they are back since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub excused: bool,
    /// Came in after the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<(PlayerId, Name)>,
    /// Goes on from another device, on the host's word.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub new_device: bool,
}

/// One occupant for every seat there has been, by seat number.
#[derive(Clone, Serialize, Deserialize)]
pub struct Seats(pub Vec<Occupant>);

impl Occupant {
    pub fn new(member: &Member) -> Self {
        let Member { id, avatar, .. } = *member;
        Self {
            id,
            name: member.name.clone(),
            avatar,
            left: false,
            removed: false,
            excused: false,
            late: false,
            replaces: None,
            new_device: false,
        }
    }

    /// Whether the host has said who plays here, or has made the player go. That is no help to one who has `won`.
    pub fn was_changed_by_host(&self, won: bool) -> bool {
        self.excused && !won || self.replaces.is_some() || self.new_device
    }

    /// Whether this player has the seat, or had it before it was handed over.
    pub fn is_or_was(&self, id: PlayerId) -> bool {
        self.id == id || self.replaces.as_ref().is_some_and(|(former, _)| *former == id)
    }
}

impl Seats {
    pub fn all(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        (0..=Seat::MAX).zip(&self.0)
    }

    pub fn remaining(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        self.all().filter(|(_, occupant)| !occupant.left)
    }

    pub fn at(&self, seat: Seat) -> &Occupant {
        &self.0[usize::from(seat)]
    }

    pub fn at_mut(&mut self, seat: Seat) -> &mut Occupant {
        &mut self.0[usize::from(seat)]
    }

    pub fn of(&self, id: PlayerId) -> Option<Seat> {
        self.remaining().find_map(|(seat, occupant)| (occupant.id == id).then_some(seat))
    }

    /// The seat that a player left last.
    pub fn left_by(&self, id: PlayerId) -> Option<Seat> {
        self.0.iter().rposition(|occupant| occupant.id == id && occupant.left).map(|seat| seat as Seat)
    }

    /// Whether a seat was given up by someone who has another, and so belongs in no ranking.
    pub fn is_superseded(&self, seat: Seat) -> bool {
        let occupant = self.at(seat);
        occupant.left && self.of(occupant.id).or(self.left_by(occupant.id)) != Some(seat)
    }

    pub fn name_of(&self, id: PlayerId) -> Option<&Name> {
        let now = self.0.iter().map(|occupant| (occupant.id, &occupant.name));
        let former = self.0.iter().flat_map(|occupant| &occupant.replaces).map(|(id, name)| (*id, name));
        now.chain(former).find_map(|(other, name)| (other == id).then_some(name))
    }

    /// Everybody whose name is on a seat, and whether they still sit there.
    pub fn people(&self) -> impl Iterator<Item = (PlayerId, bool)> {
        let former = self.0.iter().filter_map(|occupant| Some((occupant.replaces.as_ref()?.0, false)));
        self.0.iter().map(|occupant| (occupant.id, !occupant.left)).chain(former)
    }
}
