//! One turn of a room: let time pass, apply what is waiting, store it, and only then publish and answer.

use std::{sync::Arc, time::Duration};

use futures_util::TryFutureExt;
use parlour_games::Millis;
use tokio::time::{Instant, sleep, timeout};

use super::{
    cluster, fetch,
    handle::{Request, RoomHandle},
    load,
    pace::Publisher,
    uptime::Uptime,
};
use crate::{
    clock::Clock,
    metrics::METRICS,
    problem::{GeneralError, Problem},
    room::{
        protocol::{SentReaction, Snapshot},
        state::{Challenge, Command, Draft, Fetched, Input, Intent, Outage, RoomError, Submission},
    },
    store::{Change, Commit, Store},
};

/// How long a turn goes on trying before its commands are refused as `unavailable`.
const RETRY_FOR: Duration = Duration::from_secs(3);
/// Long enough for a node that was frozen to read what waited in its sockets.
const AFTER_A_FREEZE: Millis = 250;
const MAX_PANICS: u8 = 3;

/// What all the rooms of a node work with.
pub struct Services {
    pub store: Store,
    pub clock: Clock,
    pub uptime: Uptime,
    /// Whether players' quotas hold.
    pub quotas: bool,
}

/// What one room keeps from turn to turn.
pub struct Turns {
    services: Arc<Services>,
    pub handle: Arc<RoomHandle>,
    pub snapshot: Arc<Snapshot>,
    pub publisher: Publisher,
    /// The store may hold a later version.
    stale: bool,
    /// A member was there at the last turn.
    attended: bool,
    /// A command that arrived before this may have lain in a frozen node, and its receipt be forgotten by now.
    trusted_from: Millis,
    /// When the store began to fail this room, if it has not taken a turn since.
    failing_since: Option<Millis>,
    /// How often this version has caused a panic.
    panics: u8,
}

pub enum TurnEnd {
    Done,
    /// The store failed, or there was a panic.
    Failed,
    RoomGone,
}

type CommandResult = Result<(), Problem>;

enum Failure {
    /// Load the room again, and start over.
    Retry,
    RoomGone,
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        tracing::warn!(%error, "could not read a room");
        Self::Retry
    }
}

impl Turns {
    pub fn new(
        services: Arc<Services>,
        handle: Arc<RoomHandle>,
        snapshot: Arc<Snapshot>,
        publisher: Publisher,
    ) -> Self {
        // Another node's notification may have come between the reading and now.
        let stale = handle.shared;
        Self {
            services,
            handle,
            snapshot,
            publisher,
            stale,
            attended: false,
            trusted_from: 0,
            failing_since: None,
            panics: 0,
        }
    }

    pub async fn take(&mut self, requests: Vec<Request>) -> TurnEnd {
        let (began, began_at) = (Instant::now(), self.services.clock.now());
        let refuse_all = |problem: Problem| vec![Err(problem); requests.len()];
        let mut pause = Duration::from_millis(1);
        let (end, results) = loop {
            match self.attempt(&requests).await {
                Ok(results) => break (TurnEnd::Done, results),
                Err(Failure::RoomGone) => break (TurnEnd::RoomGone, refuse_all(RoomError::RoomNotFound.into())),
                Err(Failure::Retry) => self.stale = true,
            }
            if began.elapsed() > RETRY_FOR {
                break (TurnEnd::Failed, refuse_all(GeneralError::Unavailable.into()));
            }
            // With jitter, so that nodes that collided do not collide again.
            sleep(pause.mul_f32(rand::random())).await;
            pause = (pause * 2).min(Duration::from_millis(200));
        };
        self.failing_since = matches!(end, TurnEnd::Failed).then(|| self.failing_since.unwrap_or(began_at));
        self.answer(requests, results);
        end
    }

    async fn attempt(&mut self, requests: &[Request]) -> Result<Vec<CommandResult>, Failure> {
        let refreshed = self.stale;
        if refreshed {
            self.refresh().await?;
        }
        self.services.uptime.confirm(self.snapshot.room.table.is_timed()).await;
        let before = self.snapshot.clone();
        let mut draft = Draft::new(before.room.clone(), before.audience.clone(), self.services.clock.now());
        let arrived = requests.iter().find_map(|request| Some(request.submission.as_ref()?.arrived));
        self.pass_time(&mut draft, arrived).await?;
        let mut results = Vec::with_capacity(requests.len());
        for request in requests {
            let result;
            (draft, result) = match &request.submission {
                None => (draft, Ok(())),
                // Whoever still wants it sends it again.
                Some(submission) if submission.arrived < self.trusted_from => {
                    (draft, Err(GeneralError::Unavailable.into()))
                }
                Some(submission) => match self.fetch(&draft, submission).await? {
                    Ok(fetched) => apply(draft, submission, fetched).await,
                    Err(problem) => (draft, Err(problem)),
                },
            };
            results.push(result);
        }
        self.meet_challenge(&mut draft).await?;
        let (code, version, now) = (before.code, before.version + 1, draft.now);
        if let Some((room, audience, effects)) = draft.finish(code, version, &before.room) {
            match self.services.store.commit(Change::new(code, version, &room, effects)).await {
                Commit::Stored => self.adopt(Snapshot::new(code, version, now, room, audience)),
                outcome => {
                    METRICS.lost_writes.inc_by(u64::from(outcome == Commit::Lost));
                    return Err(Failure::Retry);
                }
            }
        } else if self.handle.shared && !refreshed && !requests.is_empty() && self.refresh().await? {
            // No write has proved this copy current, and it was not: the answers would have been stale.
            return Box::pin(self.attempt(requests)).await;
        }
        Ok(results)
    }

    /// True if the store had another version.
    async fn refresh(&mut self) -> Result<bool, Failure> {
        let (store, known) = (&self.services.store, &*self.snapshot);
        let row = with_timeout(store.room(known.code.as_str(), known.version)).await??.ok_or(Failure::RoomGone)?;
        let changed = row.version != known.version;
        if changed {
            let snapshot = with_timeout(load::snapshot(store, known.code, &row, Some(known))).await?;
            let snapshot = snapshot.map_err(|_| Failure::Retry)?;
            if snapshot.room.members.have_outrun(&known.room.members) {
                self.trusted_from = self.services.clock.now() + AFTER_A_FREEZE;
            }
            self.adopt(snapshot);
        }
        self.stale = false;
        Ok(changed)
    }

    /// Gives back the time of outages, marks who is away or back, and fires the deadline. Time stands still if nobody
    /// is there, except in a game over days.
    async fn pass_time(&mut self, draft: &mut Draft, arrived: Option<Millis>) -> Result<(), Failure> {
        let (store, code, now) = (&self.services.store, self.snapshot.code, draft.now);
        if self.panics >= MAX_PANICS {
            draft.follow(Input::Abandon);
        }
        if let Some(save) = draft.room.table.running().and_then(|table| table.unused_save())
            && !with_timeout(store.has_save(&save.id, save.saved_at)).await??
        {
            draft.follow(Input::SaveGone);
        }
        let own_outage = self.failing_since.map(|began| Outage { began, ended: now });
        for outage in self.services.uptime.outages_since(self.snapshot.stored_at, own_outage) {
            self.handle.presence().restart_from(outage.ended);
            draft.follow(Input::Outage(outage));
        }
        let attended = self.handle.presence().attend(&draft.room, now);
        if attended && !self.attended && !draft.room.uploads.is_empty() {
            draft.follow(Input::StoredUploads(with_timeout(store.photos_in_room(code.as_str())).await??));
        }
        // Only on a change, or a node without anybody would quarrel with one that has the players.
        if attended || self.attended {
            draft.follow(Input::Deserted(!attended));
        }
        self.attended = attended;
        if !attended {
            if draft.room.table.runs_by_correspondence() {
                draft.follow(Input::Tick { by: arrived.unwrap_or(now) });
            }
            return Ok(());
        }
        let mut changes = self.handle.presence().changes(&draft.room, now);
        if self.handle.shared && changes.iter().any(|&(_, away)| away) {
            self.hear_other_nodes().await?;
            changes = self.handle.presence().changes(&draft.room, now);
        }
        changes.into_iter().for_each(|(player, away)| draft.follow(Input::Presence { player, away }));
        draft.follow(Input::Tick { by: arrived.unwrap_or(now) });
        Ok(())
    }

    /// Not being away is too little here: the last one to go from a room is never marked.
    async fn meet_challenge(&self, draft: &mut Draft) -> Result<(), Failure> {
        let Some(players) = draft.room.challenge.as_ref().and_then(Challenge::awaited) else { return Ok(()) };
        if self.handle.shared {
            self.hear_other_nodes().await?;
        }
        if players.into_iter().all(|id| self.handle.presence().is_connected(id, draft.now)) {
            draft.follow(Input::ChallengeMet);
        }
        Ok(())
    }

    async fn hear_other_nodes(&self) -> Result<(), Failure> {
        let elsewhere = with_timeout(self.services.store.shared_presence(self.snapshot.code.as_str())).await??;
        self.handle.presence().learn(elsewhere);
        Ok(())
    }

    /// What a submission needs to know from outside the room.
    async fn fetch(&self, draft: &Draft, submission: &Submission) -> Result<Result<Fetched, Problem>, Failure> {
        let needs_more = |command: &&Command| !command.is_play() && draft.admits(submission) == Ok(true);
        let Some(command) = submission.command().filter(needs_more) else { return Ok(Ok(Fetched::Nothing)) };
        if let Command::Approve { player } = command
            && let Some(claimed) = draft.room.admission.knocker(*player).and_then(|knocker| knocker.claims)
        {
            self.hear_other_nodes().await?;
            let is_connected = self.handle.presence().is_connected(claimed, draft.now);
            return Ok(Ok(if is_connected { Fetched::StillConnected } else { Fetched::Nothing }));
        }
        let (Services { store, quotas, .. }, room) = (&*self.services, (self.snapshot.code, &draft.room));
        with_timeout(fetch::fetch(store, *quotas, room, submission.player.id, command)).await
    }

    fn answer(&mut self, requests: Vec<Request>, results: Vec<CommandResult>) {
        let accepted = requests.iter().zip(&results).filter(|(_, result)| result.is_ok());
        let reactions = accepted.filter_map(|(request, _)| reaction(request.submission.as_ref()?)).collect();
        cluster::share_reactions(&self.services.store.clone(), self.snapshot.code, self.show_reactions(reactions));
        for (Request { submission, reply }, result) in requests.into_iter().zip(results) {
            submission.inspect(|submission| self.log(submission, &result));
            let _ = reply.send(result.map(|()| self.snapshot.clone()));
        }
    }

    /// Returns those that are new.
    pub fn show_reactions(&mut self, mut reactions: Vec<SentReaction>) -> Vec<SentReaction> {
        reactions.retain(|&reaction| self.handle.reactions().add(reaction));
        if !reactions.is_empty() {
            self.publisher.publish(&self.snapshot);
        }
        reactions
    }

    fn adopt(&mut self, snapshot: Snapshot) {
        self.snapshot = Arc::new(snapshot.following(&self.snapshot));
        self.panics = 0;
        self.publisher.publish(&self.snapshot);
    }

    pub fn note_stored(&mut self, version: i64) {
        self.stale |= version > self.snapshot.version;
    }

    pub fn note_panic(&mut self) {
        METRICS.panics.inc();
        tracing::error!(room = %self.snapshot.code, version = self.snapshot.version, "a room panicked");
        self.panics = self.panics.saturating_add(1);
        self.stale = true;
    }

    /// Logs who did what, but never the content: it may be a game's secret.
    fn log(&self, submission: &Submission, result: &CommandResult) {
        let (room, player) = (self.snapshot.code, submission.player.id);
        let (command, is_play) = match &submission.intent {
            Intent::Command(command) => (command.into(), command.is_play()),
            Intent::Upload(_) => ("add_photo", false),
            Intent::Forget => ("forget", false),
            Intent::Rename(_) => ("rename", false),
        };
        if result.is_ok() { &METRICS.accepted } else { &METRICS.refused }.inc();
        match result {
            Ok(()) if !is_play => tracing::info!(%room, %player, command),
            Ok(()) => tracing::debug!(%room, %player, command),
            Err(problem) => tracing::debug!(%room, %player, command, refused = problem.code),
        }
    }
}

fn reaction(submission: &Submission) -> Option<SentReaction> {
    let &Command::React { emoji } = submission.command()? else { return None };
    Some(SentReaction(submission.player.id, submission.receipt, emoji))
}

/// A connection to the database can fall silent without ever failing. Boxed, as queries are large and moves need none.
fn with_timeout<T>(read: impl Future<Output = T>) -> impl Future<Output = Result<T, Failure>> {
    Box::pin(timeout(RETRY_FOR, read)).map_err(|_| Failure::Retry)
}

/// A computer opponent thinks on a thread of its own, so that it holds up no other room.
async fn apply(mut draft: Draft, submission: &Submission, fetched: Fetched) -> (Draft, CommandResult) {
    if !draft.room.table.running().is_some_and(|table| table.game.thinks()) {
        let result = draft.apply(Input::Submission(submission, fetched));
        return (draft, result);
    }
    let submission = submission.clone();
    let thinking = tokio::task::spawn_blocking(move || {
        let result = draft.apply(Input::Submission(&submission, fetched));
        (draft, result)
    });
    thinking.await.unwrap_or_else(|error| std::panic::resume_unwind(Box::new(error)))
}
