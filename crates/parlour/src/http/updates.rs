//! What a socket is sent, and what it has been shown so far.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{frames::Packet, rooms::RoomCaller};
use crate::{
    problem::Problem,
    room::{
        protocol::{Frame, RoomView},
        state::CommandId,
    },
};

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(export_to = "socket.ts")]
pub enum Outgoing {
    View {
        view: Box<RoomView>,
    },
    /// RFC 6902 operations on the view that was last sent.
    #[expect(dead_code, reason = "written from encoded parts, and named here for the client's types")]
    Patch {
        #[ts(type = "Array<{ op: \"add\" | \"remove\" | \"replace\", path: string, value?: unknown }>")]
        patch: (),
    },
    /// The command is stored. The view or patch that shows it follows, unless it was sent already.
    Ack {
        id: CommandId,
    },
    /// `id` is null for a hello, and for a message without a readable id.
    Refused {
        id: Option<CommandId>,
        #[serde(flatten)]
        problem: Problem,
    },
    Pong {
        /// Whether this is one of several nodes, so that another may answer if this one falls silent.
        cluster: bool,
    },
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "socket.ts")]
pub enum Updates {
    /// A whole view after every change.
    #[default]
    Views,
    /// The brief view, and then patches to it.
    Changes,
}

#[derive(Default)]
pub struct Shown {
    updates: Updates,
    /// The room's version and the number of its last reaction.
    state: Option<(i64, u32)>,
    /// The last brief view, unless a whole one has come since.
    frame: Option<Box<Frame>>,
}

impl Shown {
    pub fn new(updates: Updates) -> Self {
        Self { updates, ..Self::default() }
    }

    pub fn is_paced(&self) -> bool {
        self.frame.as_ref().is_some_and(|frame| !frame.is_urgent)
    }

    /// Adds the message that brings the client up to date, if it needs one.
    pub fn update(&mut self, RoomCaller { room, player, .. }: &RoomCaller, packet: &mut Packet) -> Result<(), Problem> {
        let snapshot = room.latest();
        let state = Some((snapshot.version, room.last_reaction()));
        if std::mem::replace(&mut self.state, state) == state {
            return Ok(());
        }
        if self.updates == Updates::Views && !snapshot.audience.contains(player.id) {
            self.frame = None;
            packet.json(&Outgoing::View { view: Box::new(room.whole_view(&snapshot, player.id)?) });
            return Ok(());
        }
        let frame = room.brief_view(&snapshot, player.id)?;
        match self.frame.as_ref().and_then(|sent| frame.patch_from(sent)) {
            Some(patch) if patch.is_empty() => {}
            Some(patch) if self.updates == Updates::Changes => {
                packet.text(&[r#"{"type":"patch","patch":["#, patch.operations(), "]}"]);
            }
            _ => packet.text(&[r#"{"type":"view","view":"#, &frame.to_json(), "}"]),
        }
        self.frame = Some(Box::new(frame));
        Ok(())
    }
}
