//! Runs rooms: one task for each, which stores every change before anybody is shown it. Only this layer of `room`
//! reaches the store.
//!
//! | To see | Read |
//! |---|---|
//! | how a request finds its room | `directory.rs`, then `handle.rs` |
//! | when a room wakes up | `actor.rs` |
//! | the way of a command, from the queue to the store | `turn.rs` |
//! | who is away, and when no server ran | `presence.rs` and `uptime.rs` |

mod actor;
mod admin;
mod cluster;
mod directory;
mod fetch;
mod handle;
mod load;
mod pace;
mod presence;
mod privacy;
mod registry;
mod turn;
mod uptime;

pub use admin::in_rooms_of;
pub use directory::{NewRoom, Rooms};
pub use handle::RoomHandle;
