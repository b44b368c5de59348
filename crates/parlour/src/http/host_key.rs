//! With `--host-key`, only those who know it may open a room or store a pack.

use std::net::IpAddr;

use axum::{extract::Request, http::Method};

use crate::{
    App,
    problem::{GeneralError, Problem},
    secret::fingerprint,
};

const HEADER: &str = "x-host-key";

fn needs_key(method: &Method, path: &str) -> bool {
    let segments: Vec<_> = path.split('/').skip(1).collect();
    matches!(
        (method.as_str(), &segments[..]),
        (
            "POST",
            ["api", "rooms" | "games" | "challenges" | "packs"]
                | ["api", "packs", "new"]
                | ["api", "shared-packs", _, "copy"]
                | ["api", "packs", _, "pictures"]
        ) | ("PUT", ["api", "packs", _])
    )
}

pub fn check(app: &App, from: IpAddr, request: &Request) -> Result<(), Problem> {
    let Some(key) = app.config.host_key.as_deref().filter(|_| needs_key(request.method(), request.uri().path())) else {
        return Ok(());
    };
    let offered = request.headers().get(HEADER).ok_or(GeneralError::HostKeyRequired)?;
    app.limits.wrong_host_keys.check(&from)?;
    // Comparing hashes takes a time that says nothing of the key.
    if offered.to_str().is_ok_and(|offered| fingerprint(offered) == fingerprint(key)) {
        return Ok(());
    }
    app.limits.wrong_host_keys.strike(&from);
    Err(GeneralError::HostKeyRequired.into())
}
