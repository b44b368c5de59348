//! What each viewer is sent of a room: whole views, brief views, and the patches between brief views.
//!
//! | To see | Read |
//! |---|---|
//! | the fields of a view | `view.rs` |
//! | where a view is written | `render.rs` |
//! | how a brief view becomes a patch | `frame.rs`, then `diff.rs` |

mod diff;
mod finale;
mod frame;
mod list;
mod parts;
mod personal_data;
mod reactions;
mod render;
mod snapshot;
mod standings;
mod view;

pub use frame::Frame;
pub use personal_data::{RoomData, saved_view};
pub use reactions::{Reactions, SentReaction};
pub use render::{ViewContext, brief_view, whole_view};
pub use snapshot::Snapshot;
pub use view::RoomView;
