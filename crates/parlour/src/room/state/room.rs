use parlour_games::{AnyOptions, Millis};
use serde::{Deserialize, Serialize};

use super::{
    admission::{Admission, Settings, Status},
    challenge::Challenge,
    lobby::Lobby,
    members::Members,
    night::Departed,
    reaction::Reaction,
    recap::Recap,
    table::{Table, TableSlot},
    teams::Teams,
    uploads::Uploads,
};
use crate::player::PlayerId;

/// A party: its members, the night's scores, and one game at a time. This is the snapshot that every move stores.
#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    #[serde(flatten)]
    pub members: Members,
    pub settings: Settings,
    #[serde(rename = "door", default, skip_serializing_if = "Admission::is_empty")]
    pub admission: Admission,
    pub lobby: Lobby,
    pub table: TableSlot,
    /// The steps of all earlier games, so that `step` never repeats.
    steps: u32,
    #[serde(rename = "photos", default, skip_serializing_if = "Uploads::is_empty")]
    pub uploads: Uploads,
    #[serde(default, skip_serializing_if = "Teams::is_empty")]
    pub teams: Teams,
    #[serde(default, skip_serializing_if = "Departed::is_empty")]
    pub departed: Departed,
    #[serde(default, skip_serializing_if = "Recap::is_empty")]
    pub recap: Recap,
    /// Until its game starts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Challenge>,
    /// The version that last changed the audience, which is stored beside the snapshot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub audience_version: Option<i64>,
    /// Format 1 stored these. They are passed on once more, and never written again.
    #[serde(rename = "reactions", default, skip_serializing)]
    pub stored_reactions: Vec<Reaction>,
}

impl Room {
    /// An empty room, which `host` has yet to join.
    pub fn new(host: PlayerId, options: AnyOptions) -> Self {
        Self {
            members: Members::new(host),
            settings: Settings::default(),
            admission: Admission::default(),
            lobby: Lobby::new(options),
            table: TableSlot::default(),
            steps: 0,
            uploads: Uploads::default(),
            teams: Teams::default(),
            departed: Departed::default(),
            recap: Recap::default(),
            challenge: None,
            audience_version: None,
            stored_reactions: Vec::new(),
        }
    }

    /// The snapshot does not know the audience, who count as outside here.
    pub fn status(&self, id: PlayerId) -> Status {
        if self.members.contains(id) { Status::Member } else { self.admission.status(id) }
    }

    pub fn step(&self) -> u32 {
        self.steps + self.table.last().map_or(0, |table| table.game.step())
    }

    /// Ends the game's opening if it is over `by` then. That is a step, so that a late tap on Skip ends nothing else.
    pub(super) fn end_opening(&mut self, by: Millis) -> bool {
        let ended =
            self.table.running_mut().is_ok_and(|table| table.opening_ends.take_if(|ends| *ends <= by).is_some());
        self.steps += u32::from(ended);
        ended
    }

    /// The step that a player's commands name, which differs where each goes at their own pace.
    pub fn step_for(&self, id: PlayerId) -> u32 {
        let own = self.table.last().and_then(|table| Some(table.game.step_for(table.seats.of(id)?)));
        own.map_or_else(|| self.step(), |own| self.steps + own)
    }

    /// Puts another game, or none, on the table, and returns the one that was there.
    pub(super) fn replace_table(&mut self, table: Option<Table>) -> Option<Table> {
        self.steps = self.step() + 1;
        self.recap.ended = false;
        self.members.all_mut().iter_mut().for_each(|member| member.next_game = None);
        self.table.replace(table)
    }

    /// What players upload is private, so the audience sees a game that is played with it only by the host's leave.
    pub fn admits_audience(&self) -> bool {
        self.settings.admit_audience || self.lobby.upload_rounds().is_none()
    }
}
