//! The view in parts, of which none grows with the room unless the scope is a table's.

use serde::Serialize;

use super::{
    digest::{Digest, Exposure, MOST_STAGED},
    reveal::{NAMED, Reveal, Verdict},
    whole::{Choice, Counts, Own, Personal, Rank, View, best_liars, choices},
};
use crate::{
    Game, Seat, Viewer,
    bluff::{
        Bluff,
        ballot::{Ballot, Source},
        round::{Round, Stage},
    },
    party::{Part, Scope},
};

pub fn shared_part(game: &Bluff, scope: Scope) -> Part {
    if scope == Scope::Table {
        return Part::new(game.view(Viewer::Spectator), game.roster.seats());
    }
    let (round, digest, ticks) = (&game.round, Digest::of(game), scope != Scope::Audience);
    let mut view = View::without_lists(game);
    let players = || game.roster.seats().filter(|&seat| game.plays(seat));
    let done = players().filter(|&seat| digest.done[usize::from(seat)]).count();
    view.counts = ticks.then(|| Counts { players: players().count(), done });
    match &round.stage {
        Stage::Choosing { ballot } if !ticks || round.deal.is_none() => {
            view.options = choices(ballot, audience_options(round));
        }
        Stage::Reveal { ballot, .. } | Stage::Ranking { ballot, .. } => {
            let shown = shown(game, ballot, scope);
            let mut options: Vec<_> = shown.iter().map(|exposure| exposure.at).collect();
            // Any screen may show how the audience voted.
            options.extend(audience_options(round));
            options.sort_unstable();
            options.dedup();
            view.options = choices(ballot, options);
            let verdicts = shown.into_iter().map(|exposure| Verdict::brief(ballot, exposure, ticks)).collect();
            view.reveal = Some(Reveal::new(round, ballot, verdicts, Vec::new()));
        }
        _ => {}
    }
    view.ranking =
        digest.ranking.iter().flat_map(|ranking| ranking.top_ten()).map(|line| Rank::of(game, line)).collect();
    view.best_liars = best_liars(game).take(NAMED).collect();
    view.favourite.iter_mut().for_each(|favourite| favourite.authors.truncate(NAMED));

    let verdicts = view.reveal.iter().flat_map(|reveal| &reveal.verdicts).flat_map(Verdict::seats);
    let awarded = view.favourite.iter().flat_map(|favourite| &favourite.authors).chain(&view.best_liars).copied();
    let picker = view.picking.as_ref().map(|picking| picking.seat);
    let featured = [picker, round.subject_seat(), view.favourite.as_ref().and_then(|favourite| favourite.subject)];
    let ranked = view.ranking.iter().map(|rank| rank.seat);
    let seats: Vec<_> = verdicts.chain(awarded).chain(ranked).chain(featured.into_iter().flatten()).collect();
    Part::new(view, seats)
}

pub fn seat_part(game: &Bluff, seat: Seat, scope: Scope) -> Part {
    #[derive(Serialize)]
    struct InHall {
        #[serde(flatten)]
        personal: Personal,
        players: Vec<Seat>,
        done: Vec<Seat>,
        #[serde(skip_serializing_if = "Option::is_none")]
        own: Option<Own>,
    }

    let personal = Personal::of(game, seat);
    if scope == Scope::Table {
        return Part::new(personal, []);
    }
    let is_done = game.roster.remains(seat) && Digest::of(game).done.get(usize::from(seat)) == Some(&true);
    let own = own(game, seat);
    let named = own.iter().flat_map(|own| {
        own.verdicts.iter().flat_map(Verdict::seats).chain(own.neighbours.iter().map(|rank| rank.seat))
    });
    let seats: Vec<_> = named.chain([seat]).collect();
    let only = |holds: bool| holds.then_some(seat).into_iter().collect();
    Part::new(InHall { personal, players: only(game.plays(seat)), done: only(is_done), own }, seats)
}

pub fn audience_part(game: &Bluff, choice: Option<&str>) -> Part {
    #[derive(Serialize)]
    struct InAudience<'a> {
        pick: Option<&'a str>,
    }

    Part::new(InAudience { pick: choice.filter(|_| game.round.stage.ballot().is_some()) }, [])
}

/// Positions in the ballot.
pub fn audience_options(round: &Round) -> Vec<usize> {
    let all = || (0..round.stage.ballot().map_or(0, |ballot| ballot.0.len())).collect();
    round.deal.as_ref().map_or_else(all, |deal| deal.ballot_of_audience())
}

/// The staged options and the decoys. The audience gets no more lies than short ballots would stage.
fn shown(game: &Bluff, ballot: &Ballot, scope: Scope) -> Vec<Exposure> {
    let mut places = if scope == Scope::Audience { MOST_STAGED } else { usize::MAX };
    let mut is_shown = |exposure: &Exposure| {
        let is_lie = ballot.0[exposure.at].source == Source::Player;
        let has_place = (exposure.staged || ballot.is_void()) && places > 0;
        places -= usize::from(is_lie && has_place);
        !is_lie || has_place
    };
    let mut shown: Vec<_> = Digest::of(game).show.iter().rev().copied().filter(|exposure| is_shown(exposure)).collect();
    shown.reverse();
    shown
}

fn own(game: &Bluff, seat: Seat) -> Option<Own> {
    let (digest, index) = (Digest::of(game), usize::from(seat));
    let neighbours = digest.ranking.as_ref()?.around(seat).iter().map(|line| Rank::of(game, line)).collect();
    let mut own = Own { neighbours, gain: digest.gains.get(index).cloned(), ..Own::default() };
    let Some(ballot) = game.round.stage.revealed() else { return Some(own) };
    let [lie, pick] = [&digest.lies, &digest.picks].map(|positions| positions.get(index).copied().flatten());
    own.lie = lie.map(|at| ballot.0[at].id.clone());
    for &exposure in digest
        .show
        .iter()
        .filter(|exposure| exposure.staged || ballot.is_void() || [lie, pick].contains(&Some(exposure.at)))
    {
        let entry = &ballot.0[exposure.at];
        if entry.likers.contains(&seat) {
            own.liked.push(entry.id.clone());
        }
        if !exposure.staged && entry.source == Source::Player && !ballot.is_void() {
            own.options.push(Choice::of(entry));
            own.verdicts.push(Verdict::brief(ballot, exposure, true));
        }
    }
    Some(own)
}
