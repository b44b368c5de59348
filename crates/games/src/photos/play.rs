use serde::{Deserialize, Serialize};

use super::{
    action::{Action, Refusal},
    awards::Recognition,
    facts,
    options::Options,
    round::{Clock, Phase, Round, Wait},
    schedule::Schedule,
    short_list,
    view::{Mover, View},
};
use crate::{
    Albums, Context, Deadline, Fact, Game, Millis, Needs, Outcome, Seat, Seating, UploadRules, Viewer,
    party::{Party, Ranking, Roster},
};

/// How long the notice of a void round stays up.
const VOID_NOTICE: Millis = 4000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Photos {
    pub(super) options: Options,
    pub(super) roster: Roster,
    #[serde(rename = "reel")]
    pub(super) schedule: Schedule,
    pub(super) phase: Phase,
    /// The number of the round, from 1.
    pub(super) round: u16,
    scores: Vec<i32>,
    #[serde(rename = "fame")]
    pub(super) recognition: Vec<Recognition>,
    /// Those who brought photos and have not left with them. A withdrawal, which is secret, takes nobody off.
    #[serde(default)]
    owners: Vec<Seat>,
    #[serde(default)]
    pub(super) wait: Wait,
    /// Whether the latest round was made void.
    #[serde(default)]
    pub(super) void: bool,
    /// Whether any round has reached its reveal. A game that ends before that counts for nobody.
    scored: bool,
    step: u32,
}

impl Photos {
    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished)
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.wait = Wait::None;
        self.step += 1;
    }

    fn next_round(&mut self, cx: &mut Context) {
        let seats = self.scores.len();
        let expected = self.options.has_short_list(seats).then(|| self.schedule.expected_rounds());
        let Some(photo) = self.schedule.next() else { return self.finish() };
        let short_list = expected.map(|expected| short_list::draw(photo.owner, &self.owners, &expected, cx.rng));
        let round = Round { photo, picks: vec![None; seats], short_list, absent: Vec::new() };
        let clock = Clock::start(&self.options, self.roster.remaining().count(), cx.now);
        self.round += 1;
        self.void = false;
        self.enter(Phase::Guessing { round, clock });
        self.start_waiting(cx.now);
    }

    fn start_waiting(&mut self, now: Millis) {
        self.wait = match self.phase {
            Phase::Guessing { clock: Clock::Off, .. } => Wait::start(now),
            Phase::Reveal { .. } if self.options.story || self.options.host_pace => Wait::start(now),
            _ => Wait::None,
        };
    }

    fn finish(&mut self) {
        self.schedule = Schedule::default();
        self.enter(Phase::Finished);
    }

    /// Adds the points of a revealed round to the scores, or with a `sign` of -1 takes them back.
    fn add_points(&mut self, sign: i32) {
        if let Phase::Reveal { round, .. } = &self.phase {
            for (seat, score) in self.roster.seats().zip(&mut self.scores) {
                *score += sign * round.points(seat, &self.options);
            }
            let owner = round.photo.owner;
            let recognition = &mut self.recognition[usize::from(owner)];
            for pick in self.roster.seats().filter(|&seat| seat != owner).filter_map(|seat| round.pick_of(seat)) {
                recognition.right += sign * i32::from(pick == owner);
                recognition.all += sign;
            }
            for (seat, own) in self.roster.seats().zip(&mut self.recognition) {
                own.spotted += sign * i32::from(seat != owner && round.pick_of(seat) == Some(owner));
            }
        }
    }

    fn end_phase(&mut self, cx: &mut Context) {
        match &self.phase {
            Phase::Guessing { round, .. } => {
                let is_absent = |&seat: &Seat| round.pick_of(seat).is_none() && !self.roster.is_here(seat);
                let round = Round { absent: self.roster.seats().filter(is_absent).collect(), ..round.clone() };
                self.enter(Phase::Reveal { round, shown_again: false });
                self.start_waiting(cx.now);
                self.add_points(1);
                self.scored = true;
            }
            Phase::Reveal { .. } | Phase::Void { .. } => self.next_round(cx),
            Phase::Finished => {}
        }
    }

    fn reveal_if_all_have_picked(&mut self, cx: &mut Context) {
        if let Phase::Guessing { round, .. } = &self.phase
            && self.roster.all_here(|seat| round.pick_of(seat).is_some())
        {
            self.end_phase(cx);
        }
    }

    /// Takes photos out of the game. False if none matched.
    fn remove(&mut self, goes: impl Fn(&str, Seat) -> bool, cx: &mut Context) -> bool {
        let on_show = self.phase.round().is_some_and(|Round { photo, .. }| goes(&photo.id, photo.owner));
        if on_show {
            self.add_points(-1);
            self.void = true;
            self.enter(Phase::Void { until: cx.now + VOID_NOTICE });
        }
        self.schedule.remove(goes, cx.rng) || on_show
    }

    pub(super) fn mover(&self, owner: Seat) -> Mover {
        match (self.options.story, self.roster.is_here(owner)) {
            _ if self.options.host_pace => Mover::Host,
            (false, _) => Mover::Anyone,
            (true, true) => Mover::Owner,
            (true, false) => Mover::Host,
        }
    }

    fn may_move_on(&self, seat: Seat, host: Option<Seat>) -> Result<(), Refusal> {
        let overdue = self.wait == Wait::Overdue;
        match &self.phase {
            Phase::Guessing { round, .. } if overdue && round.pick_of(seat).is_some() => Ok(()),
            Phase::Guessing { .. } => Err(Refusal::StillGuessing),
            _ if overdue => Ok(()),
            _ if self.options.host_pace => (host == Some(seat)).then_some(()).ok_or(Refusal::HostMovesOn),
            Phase::Reveal { round, .. } if seat != round.photo.owner => match self.mover(round.photo.owner) {
                Mover::Owner => Err(Refusal::OwnerMovesOn),
                Mover::Host if host != Some(seat) => Err(Refusal::HostMovesOn),
                Mover::Host | Mover::Anyone => Ok(()),
            },
            _ => Ok(()),
        }
    }

    /// The round in which `picked` can be named now.
    pub(super) fn check_pick(&self, picked: Seat) -> Result<&Round, Refusal> {
        match &self.phase {
            Phase::Finished => Err(Refusal::GameOver),
            Phase::Reveal { .. } | Phase::Void { .. } => Err(Refusal::GuessingOver),
            Phase::Guessing { .. } if !self.roster.remains(picked) => Err(Refusal::PickNotPlaying),
            Phase::Guessing { round, .. } if round.short_list.as_ref().is_some_and(|list| !list.contains(&picked)) => {
                Err(Refusal::PickNotListed)
            }
            Phase::Guessing { round, .. } => Ok(round),
        }
    }

    fn pick(&mut self, seat: Seat, picked: Seat, cx: &mut Context) -> Result<(), Refusal> {
        self.check_pick(picked)?;
        if let Phase::Guessing { round, .. } = &mut self.phase {
            round.picks[usize::from(seat)] = Some(picked);
        }
        // A round that was stored in format 1 has no wait yet.
        if self.wait == Wait::None {
            self.start_waiting(cx.now);
        }
        self.reveal_if_all_have_picked(cx);
        Ok(())
    }

    /// Those who had picked someone who has now left pick again, and are waited for anew.
    fn clear_picks_of(&mut self, gone: Seat, now: Millis) {
        let Phase::Guessing { round, .. } = &mut self.phase else { return };
        round.short_list.iter_mut().for_each(|list| list.retain(|&seat| seat != gone));
        if round.picks.iter_mut().filter_map(|pick| pick.take_if(|picked| *picked == gone)).count() > 0 {
            self.start_waiting(now);
        }
    }

    pub(super) fn ranking(&self) -> Ranking {
        Ranking::new(&self.scores, &self.roster)
    }
}

impl Game for Photos {
    type Options = Options;
    type Content = Albums;
    type Action = Action;
    type View = View;
    type Refusal = Refusal;

    fn seating(options: &Options) -> Result<Seating, Refusal> {
        options.check().map(|()| Options::SEATING)
    }

    fn needs(options: &Options) -> Needs {
        Needs::Photos { count: options.rounds.into() }
    }

    fn uploads(options: &Options) -> UploadRules {
        UploadRules { optional: options.guessers, days_ahead: options.days_ahead, vetted: options.vetting }
    }

    fn start(options: Options, albums: Albums, seats: u8, cx: &mut Context) -> Result<Self, Refusal> {
        let Seating { min, max, .. } = Self::seating(&options)?;
        if !(min..=max).contains(&seats) {
            return Err(Refusal::WrongNumberOfPlayers);
        }
        // The vetter may have refused all of somebody's photos.
        let all_bring = !options.guessers && !options.vetting;
        if albums.0.len() != usize::from(seats) || all_bring && albums.0.iter().any(Vec::is_empty) {
            return Err(Refusal::PhotosMissing);
        }
        let owners: Vec<_> = (0..seats).filter(|&seat| !albums.0[usize::from(seat)].is_empty()).collect();
        if owners.len() < 2 {
            return Err(Refusal::TooFewOwners);
        }
        let mut game = Self {
            options,
            roster: Roster::new(seats),
            schedule: Schedule::new(albums, options.rounds, cx.rng),
            phase: Phase::Finished,
            round: 0,
            scores: vec![0; seats.into()],
            recognition: vec![Recognition::default(); seats.into()],
            owners,
            wait: Wait::None,
            void: false,
            scored: false,
            step: 0,
        };
        game.next_round(cx);
        Ok(game)
    }

    fn act(&mut self, seat: Seat, action: Action, cx: &mut Context) -> Result<(), Refusal> {
        if !self.roster.remains(seat) {
            return Err(Refusal::NotSeated);
        }
        match (action, &mut self.phase) {
            (_, Phase::Finished) => return Err(Refusal::GameOver),
            (Action::Pick { seat: picked }, _) => self.pick(seat, picked, cx)?,
            (Action::ShowAgain { shown }, Phase::Reveal { round, shown_again })
                if self.options.story && round.photo.owner == seat =>
            {
                *shown_again = shown;
            }
            (Action::ShowAgain { .. }, _) => return Err(Refusal::NotTellingStory),
            // The second of two who pressed together.
            (Action::Next, Phase::Guessing { round, .. })
                if self.round > 1 && round.picks.iter().all(Option::is_none) => {}
            (Action::Next, _) => {
                self.may_move_on(seat, cx.host)?;
                self.end_phase(cx);
            }
        }
        Ok(())
    }

    fn leave(&mut self, seat: Seat, cx: &mut Context) {
        if self.is_over() {
            return;
        }
        self.roster.leave(seat);
        self.remove(|_, owner| owner == seat, cx);
        self.owners.retain(|&owner| owner != seat);
        self.clear_picks_of(seat, cx.now);
        if self.roster.remaining().count() < Options::SEATING.min.into() {
            self.finish();
        }
        self.reveal_if_all_have_picked(cx);
    }

    fn rejoin(&mut self, seat: Seat, _: &mut Context) -> bool {
        !self.is_over() && self.roster.rejoin(seat, Options::SEATING.max)
    }

    fn stop(&mut self, _: &mut Context) {
        if !self.is_over() {
            self.finish();
        }
    }

    fn party(&self) -> Option<&dyn Party> {
        Some(self)
    }

    fn set_away(&mut self, seat: Seat, away: bool, cx: &mut Context) {
        self.roster.set_away(seat, away);
        self.reveal_if_all_have_picked(cx);
    }

    fn skip(&mut self, cx: &mut Context) -> bool {
        let running = !self.is_over();
        self.end_phase(cx);
        running
    }

    fn hide(&mut self, item: &str, cx: &mut Context) -> bool {
        self.remove(|id, _| id == item, cx)
    }

    fn photo_on_show(&self) -> Option<&str> {
        self.phase.round().map(|round| round.photo.id.as_str())
    }

    fn deadline(&self) -> Option<Deadline> {
        match (&self.phase, self.wait) {
            (_, Wait::Until(at)) => Some(Deadline::Patience(at)),
            (&(Phase::Guessing { clock: Clock::Loading { until }, .. } | Phase::Void { until }), _) => {
                Some(Deadline::Beat(until))
            }
            (&Phase::Guessing { clock: Clock::Running { ends }, .. }, _) => {
                self.options.time_limit().map(|length| Deadline::Countdown { ends, length })
            }
            _ => None,
        }
    }

    fn on_deadline(&mut self, cx: &mut Context) {
        if let Wait::Until(_) = self.wait {
            self.wait = Wait::Overdue;
        } else if let Phase::Guessing { clock: clock @ Clock::Loading { .. }, .. } = &mut self.phase {
            *clock = Clock::Running { ends: cx.now + self.options.time_limit().unwrap_or_default() };
        } else if self.deadline().is_some() {
            self.end_phase(cx);
        }
    }

    fn facts(&self) -> Vec<Fact> {
        facts::of(&self.recognition)
    }

    fn step(&self) -> u32 {
        self.step
    }

    fn score(&self, seat: Seat) -> i32 {
        self.scores.get(usize::from(seat)).copied().unwrap_or(0)
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.ranking().into_outcome(self.scored))
    }
}
