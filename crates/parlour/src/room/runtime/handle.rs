//! The handle through which requests and sockets reach a room's task.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::{mpsc, oneshot, watch};

use super::presence::Presence;
use crate::{
    clock::Clock,
    player::PlayerId,
    problem::{GeneralError, Problem},
    room::{
        protocol::{Frame, Reactions, RoomView, SentReaction, Snapshot, ViewContext, brief_view, whole_view},
        state::{RoomError, Submission},
    },
};

pub type Answer = Result<Arc<Snapshot>, Problem>;

/// All that can wake a room's task, besides its alarm.
pub(super) enum Message {
    Request(Request),
    /// Look at the time, and at who is there.
    Wake,
    /// The store holds this version, or with `i64::MAX` perhaps any.
    Stored(i64),
    /// From another node.
    Reaction(SentReaction),
    ViewPanicked,
}

pub(super) struct Request {
    /// None only makes sure that the snapshot is current.
    pub submission: Option<Box<Submission>>,
    pub reply: oneshot::Sender<Answer>,
}

pub struct RoomHandle {
    pub(super) queue: mpsc::Sender<Message>,
    pub(super) latest: watch::Receiver<Arc<Snapshot>>,
    pub(super) paced: watch::Receiver<Arc<Snapshot>>,
    pub(super) presence: Mutex<Presence>,
    pub(super) reactions: Mutex<Reactions>,
    pub(super) clock: Clock,
    pub(super) shared: bool,
    pub(super) build: &'static str,
}

impl RoomHandle {
    /// Returns once the submission is stored, with a snapshot that shows it.
    pub async fn submit(&self, submission: Submission) -> Answer {
        let arrived = self.clock.now();
        self.note(submission.player.id);
        self.ask(Some(Box::new(Submission { arrived, ..submission }))).await
    }

    /// The room as the store has it. Reading counts as a sign of life.
    pub async fn read(&self, reader: PlayerId) -> Answer {
        if self.note(reader) || self.shared { self.ask(None).await } else { Ok(self.latest()) }
    }

    /// Has the room look at the clock on nobody's behalf, and returns once what follows is stored.
    pub(super) async fn catch_up(&self) -> Answer {
        self.ask(None).await
    }

    async fn ask(&self, submission: Option<Box<Submission>>) -> Answer {
        let (reply, answer) = oneshot::channel();
        self.queue.try_send(Message::Request(Request { submission, reply })).map_err(|error| match error {
            mpsc::error::TrySendError::Full(_) => Problem::from(GeneralError::Unavailable),
            mpsc::error::TrySendError::Closed(_) => RoomError::RoomNotFound.into(),
        })?;
        answer.await.map_err(|_| GeneralError::Internal)?
    }

    /// Takes note of a sign of life.
    pub fn hear(&self, player: PlayerId) {
        if self.note(player) {
            self.tell(Message::Wake);
        }
    }

    /// One of the player's sockets has closed.
    pub fn hang_up(&self, player: PlayerId) {
        self.presence().hang_up(player);
    }

    /// True if the room may have to take notice. It never waits for the audience, so their presence is not kept.
    fn note(&self, player: PlayerId) -> bool {
        let in_audience = self.latest.borrow().audience.contains(player);
        !in_audience && self.presence().hear(player, self.clock.now())
    }

    /// A full queue holds requests, and answering those makes the room look at the time and the store anyway.
    pub(super) fn tell(&self, message: Message) {
        let _ = self.queue.try_send(message);
    }

    /// What this node last stored or loaded. Another node may have stored more.
    pub fn latest(&self) -> Arc<Snapshot> {
        self.latest.borrow().clone()
    }

    /// Tells of every change and reaction, or if `paced` of those that merely tick only a few times a second.
    pub fn watch(&self, paced: bool) -> watch::Receiver<Arc<Snapshot>> {
        if paced { &self.paced } else { &self.latest }.clone()
    }

    /// Rises with every reaction.
    pub fn last_reaction(&self) -> u32 {
        self.reactions().last_number()
    }

    pub fn whole_view(&self, snapshot: &Snapshot, viewer: PlayerId) -> Result<RoomView, Problem> {
        self.render(|cx| whole_view(snapshot, viewer, cx))
    }

    pub fn brief_view(&self, snapshot: &Snapshot, viewer: PlayerId) -> Result<Frame, Problem> {
        self.render(|cx| brief_view(snapshot, viewer, cx))
    }

    fn render<T>(&self, render: impl FnOnce(&ViewContext) -> T) -> Result<T, Problem> {
        let reactions = self.reactions().shown().to_vec();
        let cx = ViewContext { now: self.clock.now(), build: self.build, reactions: &reactions };
        catch_unwind(AssertUnwindSafe(|| render(&cx))).map_err(|_| {
            self.tell(Message::ViewPanicked);
            GeneralError::Internal.into()
        })
    }

    pub(super) fn presence(&self) -> MutexGuard<'_, Presence> {
        self.presence.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn reactions(&self) -> MutexGuard<'_, Reactions> {
        self.reactions.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
