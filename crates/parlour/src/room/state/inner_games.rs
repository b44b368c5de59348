//! A game that holds other games: their results, and seats for those who only look on.

use parlour_games::{Contest, Ended, Millis, Outcome, Refused, Seat};
use serde_json::Value;

use super::{
    effects::{GameResult, Placing},
    members::{Member, Role},
    seats::Occupant,
    table::Table,
};

/// The results of the inner games that have ended since the last call.
pub fn take_results(table: &mut Table) -> Vec<GameResult> {
    table.game.take_ended().iter().filter_map(|ended| result(table, ended)).collect()
}

fn result(table: &Table, Ended { number, seats, game, .. }: &Ended) -> Option<GameResult> {
    let Outcome { contest, standings } = game.outcome().filter(|outcome| outcome.contest != Contest::Void)?;
    let occupant = |seat: Seat| table.seats.at(seats[usize::from(seat)]);
    let is_unranked = standings.iter().any(|standing| occupant(standing.seat).was_changed_by_host(standing.won));
    let placings = standings.into_iter().map(|standing| Placing { player: occupant(standing.seat).id, standing });
    Some(GameResult {
        id: format!("{}-{number}", table.id),
        game: game.kind(),
        contest: if is_unranked { Contest::Unranked } else { contest },
        placings: placings.collect(),
        rated: game.is_rated(),
        replays: game.replays(),
    })
}

/// None if the game takes no such action from a member without a seat.
pub fn act_as_onlooker(table: &mut Table, member: &Member, action: &Value, now: Millis) -> Option<Result<(), Refused>> {
    if member.role == Role::Tv {
        return None;
    }
    // A second seat would take the one that they left out of the ranking.
    if table.seats.left_by(member.id).is_some() {
        table.game.split()?;
        let mut reseated = table.clone();
        reseated.seat_latecomer(member, now);
        let seat = reseated.seats.of(member.id)?;
        return Some(reseated.play(now, |game, cx| game.act(seat, action, |_| true, cx)).map(|()| *table = reseated));
    }
    let result = table.play(now, |game, cx| game.act_as_onlooker(action, cx))?;
    Some(result.inspect(|()| table.seats.0.push(Occupant { late: true, ..Occupant::new(member) })))
}
