//! Erasing what a deleted or banned player wrote. Their points, and the points that they gave others, stay.

use super::{Bluff, ballot::Source, interview::for_the_vetter, round::Stage};
use crate::Seat;

impl Bluff {
    pub(super) fn erase_truths(&mut self, seat: Seat) {
        let round = &mut self.round;
        if let Some(interview) = &mut self.interview {
            let texts_of = |seat| interview.answers_of(seat).map(|(prompt, answer)| for_the_vetter(prompt, answer));
            let others = self.roster.seats().filter(|&other| other != seat).flat_map(texts_of).collect::<Vec<_>>();
            texts_of(seat).filter(|text| !others.contains(text)).for_each(|text| round.reviews.withdraw(&text));
            interview.forget(seat);
        }
        if round.subject_seat() == Some(seat) {
            round.question.answer.clear();
            let entries = round.stage.ballot_mut().into_iter().flat_map(|ballot| &mut ballot.0);
            entries.filter(|entry| entry.source == Source::Truth).for_each(|entry| entry.hide());
        }
    }

    /// A lie that somebody else wrote too is theirs as well, and stays.
    pub(super) fn erase_lies(&mut self, seat: Seat) {
        let round = &mut self.round;
        if let Some(lie) = round.lie_of(seat).map(String::from)
            && round.lies().all(|(author, text)| author == seat || text != lie)
        {
            round.reviews.withdraw(&lie);
        }
        round.held.remove(&seat);
        if let Some(slip) = round.slips.get_mut(usize::from(seat)) {
            // Kept without its text, it would come onto the list as an empty lie.
            slip.take_if(|_| matches!(round.stage, Stage::Writing | Stage::Vetting));
            slip.iter_mut().for_each(|slip| slip.text.clear());
        }
        for entry in round.stage.ballot_mut().into_iter().flat_map(|ballot| &mut ballot.0) {
            if entry.authors.iter().eq([&seat]) {
                entry.hide();
            }
        }
        self.favourite.take_if(|favourite| favourite.authors == [seat]);
    }
}
