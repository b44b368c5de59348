use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use parlour_games::Millis;

use super::{
    finale::count_votes,
    frame::SharedLayer,
    standings::{AudienceStandings, Lines, Rankings},
};
use crate::{
    player::PlayerId,
    room::state::{Audience, Award, Room, RoomCode, Status, hand_out},
};

/// One stored version of a room. What its views have in common is worked out by the first that needs it.
pub struct Snapshot {
    pub code: RoomCode,
    pub version: i64,
    pub stored_at: Millis,
    pub room: Room,
    pub audience: Arc<Audience>,
    lines: OnceLock<Lines>,
    /// Those of the version before, whose JSON serves again if they have not changed.
    earlier_lines: Option<Lines>,
    lineup: OnceLock<Vec<PlayerId>>,
    rankings: OnceLock<Rankings>,
    audience_standings: OnceLock<AudienceStandings>,
    votes: OnceLock<BTreeMap<&'static str, u32>>,
    awards: OnceLock<Vec<Award>>,
    /// One for each kind of viewer.
    pub(super) layers: [OnceLock<Arc<SharedLayer>>; 4],
}

impl Snapshot {
    pub fn new(code: RoomCode, version: i64, stored_at: Millis, room: Room, audience: Arc<Audience>) -> Self {
        Self {
            code,
            version,
            stored_at,
            room,
            audience,
            lines: OnceLock::new(),
            earlier_lines: None,
            lineup: OnceLock::new(),
            rankings: OnceLock::new(),
            audience_standings: OnceLock::new(),
            votes: OnceLock::new(),
            awards: OnceLock::new(),
            layers: Default::default(),
        }
    }

    pub fn following(self, earlier: &Self) -> Self {
        Self { earlier_lines: earlier.lines.get().cloned(), ..self }
    }

    pub fn status(&self, id: PlayerId) -> Status {
        if self.audience.contains(id) { Status::Audience } else { self.room.status(id) }
    }

    /// Members and audience together.
    pub fn attendance(&self) -> usize {
        self.room.members.all().len() + self.audience.count()
    }

    pub fn shows_upload(&self, viewer: PlayerId, id: &str) -> bool {
        self.room.uploads.shows(&self.room, viewer, self.watches(viewer), id)
    }

    pub fn shows_picture(&self, viewer: PlayerId, id: &str) -> bool {
        self.watches(viewer) && self.room.table.running().is_some_and(|table| table.game.picture_on_show() == Some(id))
    }

    /// Whether someone may see the game.
    pub fn watches(&self, viewer: PlayerId) -> bool {
        self.audience.contains(viewer) && self.room.admits_audience() || self.room.members.contains(viewer)
    }

    pub(super) fn lines(&self) -> &Lines {
        self.lines.get_or_init(|| Lines::of(&self.room, self.earlier_lines.as_ref()))
    }

    pub(super) fn lineup(&self) -> &[PlayerId] {
        self.lineup.get_or_init(|| self.room.lobby.lineup(&self.room.members).iter().map(|member| member.id).collect())
    }

    pub(super) fn votes(&self) -> &BTreeMap<&'static str, u32> {
        self.votes.get_or_init(|| count_votes(&self.room, &self.audience))
    }

    /// None unless the night has ended.
    pub(super) fn awards(&self) -> Option<&[Award]> {
        let Room { members, recap, .. } = &self.room;
        recap.ended.then(|| self.awards.get_or_init(|| hand_out(members, recap)).as_slice())
    }

    pub(super) fn rankings(&self) -> &Rankings {
        self.rankings.get_or_init(|| Rankings::of(&self.room, self.lines()))
    }

    pub(super) fn audience_standings(&self) -> &AudienceStandings {
        self.audience_standings.get_or_init(|| AudienceStandings::of(&self.room, &self.audience))
    }
}
