//! The routes. Each module has its `routes()`, and names the types that the web client needs with `wire!`.

mod accounts;
mod bulk;
mod challenges;
mod classic;
mod client;
mod description;
mod extract;
mod frames;
mod guests;
mod host_key;
mod operating;
mod packs;
mod photos;
mod privacy;
mod replays;
mod reply;
mod results;
mod rooms;
mod scores;
mod socket;
mod updates;

use std::time::Duration;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::Response,
    routing::get,
};
pub use classic::respell;
use extract::Address;
use parlour_games::Kind;
use tower_http::{
    cors::{AllowHeaders, Any, CorsLayer},
    timeout::RequestBodyTimeoutLayer,
};
use utoipa_axum::router::OpenApiRouter;

use crate::{
    App,
    problem::{GeneralError, Problem},
};

type Routes = OpenApiRouter<App>;

/// For every route that sets no limit of its own.
const MAX_BODY: usize = 64 * 1024;
/// The longest pause within a body.
const BODY_TIMEOUT: Duration = Duration::from_secs(30);

/// Pages may use only what this server gives them. Blobs are photos; data URLs are icons and the stay-awake video.
const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; media-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Defines `export_types`, which writes the TypeScript for these types and all that they hold.
macro_rules! wire {
    ($($type:ty),* $(,)?) => {
        pub fn export_types(_config: &ts_rs::Config) -> Result<(), ts_rs::ExportError> {
            $(<$type as ts_rs::TS>::export_all(_config)?;)*
            Ok(())
        }
    };
}

use wire;

/// Writes the TypeScript for everything that crosses the wire.
pub fn export_types(config: &ts_rs::Config) -> Result<(), ts_rs::ExportError> {
    let modules = [
        accounts::export_types,
        challenges::export_types,
        client::export_types,
        guests::export_types,
        packs::export_types,
        photos::export_types,
        privacy::export_types,
        replays::export_types,
        results::export_types,
        rooms::export_types,
        scores::export_types,
        socket::export_types,
    ];
    modules.iter().try_for_each(|export| export(config))?;
    Kind::ALL.iter().try_for_each(|kind| kind.export_types(config))
}

pub fn router(app: App) -> Router {
    let (router, mut api) = Routes::with_openapi(description::blank(app.config.public_url.as_deref()))
        .merge(accounts::routes())
        .merge(challenges::routes())
        .merge(classic::routes())
        .merge(client::routes())
        .merge(guests::routes())
        .merge(operating::routes())
        .merge(packs::routes())
        .merge(photos::routes())
        .merge(privacy::routes())
        .merge(replays::routes())
        .merge(results::routes())
        .merge(rooms::routes())
        .merge(scores::routes())
        .merge(socket::routes())
        .split_for_parts();
    // There are no cookies, so any origin may call. A wildcard would not cover the Authorization header.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods(Any)
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers(Any)
        .max_age(Duration::from_secs(3600));
    description::name_responses(&mut api);
    let api = std::sync::Arc::new(api);
    router
        .route("/api/openapi.json", get(async move || Json(api)))
        .fallback(async || Problem::from(GeneralError::NotFound))
        .method_not_allowed_fallback(async || Problem::from(GeneralError::MethodNotAllowed))
        .layer((cors, middleware::from_fn_with_state(app.clone(), guard), RequestBodyTimeoutLayer::new(BODY_TIMEOUT)))
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .with_state(app)
}

/// Limits each address's requests, asks for the host key, and gives every answer the headers that keep a browser strict.
async fn guard(
    State(app): State<App>,
    Address(from): Address,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    app.limits.requests.spend(&from)?;
    if let Err(problem) = host_key::check(&app, from, &request) {
        // A browser reads no answer before it has sent its file.
        drop(bulk::drained(request).await);
        return Err(problem);
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    Ok(response)
}
