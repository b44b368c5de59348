//! What each person does beside their own match: watching others, and tipping their winners.

use super::{Stage, Tournament};
use crate::{
    Seat, Viewer,
    tournament::{
        action::Refusal,
        view::{Personal, Tipsters, Watched},
    },
};

impl Tournament {
    fn takes_tips(&self) -> bool {
        matches!(self.stage, Stage::Between { .. } | Stage::Playing { tips_close: Some(_) })
    }

    fn pair_of(&self, seat: Seat) -> Option<[Seat; 2]> {
        self.bracket.pairs().find(|pair| pair.contains(&seat))
    }

    pub(super) fn tip(&mut self, seat: Seat, winner: Seat) -> Result<(), Refusal> {
        if self.pair_of(seat).is_some() {
            return Err(Refusal::OwnMatch);
        }
        let pair = self.pair_of(winner).ok_or(Refusal::NoSuchMatch)?;
        let is_over = matches!(self.stage, Stage::Playing { .. }) && self.round.running_place_of(winner).is_none();
        if is_over || !self.takes_tips() {
            return Err(Refusal::TipsClosed);
        }
        let tips = &mut self.person(seat).tips;
        tips.retain(|tipped| !pair.contains(tipped));
        tips.push(winner);
        Ok(())
    }

    pub(super) fn watch(&mut self, seat: Seat, index: Option<u16>) -> Result<(), Refusal> {
        if self.round.running_place_of(seat).is_some() {
            return Err(Refusal::OwnMatch);
        }
        if index.is_some_and(|index| self.round.get(index).is_none()) {
            return Err(Refusal::NoSuchMatch);
        }
        self.person(seat).watching = index;
        Ok(())
    }

    pub(super) fn best_tipsters(&self) -> Option<Tipsters> {
        let right_tips = self.people.iter().map(|person| person.right_tips).max().filter(|&most| most > 0)?;
        let best = (0..).zip(&self.people).filter(|(_, person)| person.right_tips == right_tips);
        Some(Tipsters { seats: best.map(|(seat, _)| seat).collect(), right_tips })
    }

    pub(super) fn personal(&self, viewer: Viewer) -> Personal {
        let Some((seat, person)) = viewer.seat().and_then(|seat| Some((seat, self.people.get(usize::from(seat))?)))
        else {
            return Personal {
                watching: self.round.featured().map(Watched::of),
                scores: self.round.matches.iter().map(|game| game.duel.scores()).collect(),
                may_tip: self.takes_tips(),
                ..Personal::default()
            };
        };
        let own = self.round.place_of(seat).map(|(position, side)| (&self.round.matches[position].duel, side));
        Personal {
            own_match: own.map(|(duel, side)| duel.view(Viewer::Seat(side))),
            warned: own.is_some_and(|(duel, side)| duel.is_warned(side)),
            watching: person.watching.and_then(|index| self.round.get(index)).map(Watched::of),
            scores: Vec::new(),
            ready: person.ready,
            may_tip: self.takes_tips() && self.pair_of(seat).is_none(),
            tips: person.tips.clone(),
            right_tips: person.right_tips,
        }
    }
}
