//! Saved players and accounts. A guest becomes either under the same id, and so keeps their games.

mod email;
mod error;
mod hasher;
mod login;
mod password;
mod privacy;
mod recovery;
mod signup;
mod throttle;

pub use email::Email;
pub use error::AccountError;
pub use login::{Login, PasswordChange, change_password, log_in, log_out};
pub use password::Password;
pub use privacy::{Dossier, dossier, erase};
pub use recovery::{RecoveryCode, recover, renew_code};
pub use signup::{Registration, SavedPlayer, register, save_player};
use throttle::Throttle;

use crate::{budget::Budget, config::Config};

/// What accounts keep in memory.
pub struct Accounts {
    hasher: Budget,
    throttle: Throttle,
}

impl Accounts {
    pub fn new(config: &Config) -> Self {
        Self { hasher: hasher::threads(), throttle: Throttle::new(!config.no_rate_limits) }
    }
}
