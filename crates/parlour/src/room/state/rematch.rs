//! A duel's rematch, which either of its players can offer.

use parlour_games::{Millis, Needs, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{error::RoomError, members::Role, playing, room::Room, table::Stage};
use crate::{player::PlayerId, problem::Problem};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(export_to = "room.ts")]
pub struct RematchOffer {
    /// The seat that made it.
    pub by: Seat,
    /// Only the other seat can make the next one.
    pub declined: bool,
}

/// The two players of a duel that has just ended, by seat, if both could play it again.
fn duellists(room: &Room) -> Option<[PlayerId; 2]> {
    let table = room.table.last().filter(|table| table.stage == Stage::Results && room.lobby.is_duel())?;
    let players: Vec<_> = (table.seats.remaining().map(|(_, occupant)| occupant.id))
        .filter(|&id| room.members.get(id).is_some_and(|member| member.role == Role::Player))
        .collect();
    players.try_into().ok().filter(|_| room.lobby.options.needs() == Needs::Nothing)
}

/// In a live game an offer rests while its maker is away, or they would come back to a forfeit.
pub fn offer(room: &Room) -> Option<RematchOffer> {
    let table = room.table.last()?;
    let offer = table.rematch.filter(|_| duellists(room).is_some())?;
    (offer.declined || table.by_correspondence || !room.members.is_away(table.seats.at(offer.by).id)).then_some(offer)
}

fn seat(room: &Room, id: PlayerId) -> Result<Seat, RoomError> {
    duellists(room).ok_or(RoomError::NoRematch)?;
    room.table.last().and_then(|table| table.seats.of(id)).ok_or(RoomError::NotSeated)
}

fn set(room: &mut Room, offer: Option<RematchOffer>) {
    room.table.last_mut().into_iter().for_each(|table| table.rematch = offer);
}

/// Two offers that cross are an agreement.
pub fn make_offer(room: &mut Room, id: PlayerId, now: Millis) -> Result<(), Problem> {
    let seat = seat(room, id)?;
    match offer(room) {
        Some(RematchOffer { by, declined: false }) if by != seat => return accept(room, id, now),
        Some(RematchOffer { by, declined: true }) if by == seat => return Err(RoomError::RematchDeclined.into()),
        _ => set(room, Some(RematchOffer { by: seat, declined: false })),
    }
    Ok(())
}

/// The same two play, whoever else is in line.
pub fn accept(room: &mut Room, id: PlayerId, now: Millis) -> Result<(), Problem> {
    let seat = seat(room, id)?;
    let agreed = offer(room).filter(|offer| offer.by != seat && !offer.declined).and(duellists(room));
    let line = std::mem::replace(&mut room.lobby.first_in_line, agreed.ok_or(RoomError::NoRematchOffer)?.into());
    let started = playing::start(room, None, now);
    room.lobby.first_in_line = line;
    started.map(drop)
}

/// Declines the other's offer, or takes back one's own.
pub fn decline(room: &mut Room, id: PlayerId) -> Result<(), RoomError> {
    let seat = seat(room, id)?;
    let offer = offer(room).filter(|offer| !offer.declined).ok_or(RoomError::NoRematchOffer)?;
    set(room, (offer.by != seat).then_some(RematchOffer { declined: true, ..offer }));
    Ok(())
}
