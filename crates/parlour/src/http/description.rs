//! The parts of the OpenAPI description that no single route gives.

use axum::http::StatusCode;
use utoipa::openapi::{
    ComponentsBuilder, Info, OpenApi, OpenApiBuilder, RefOr, SecurityRequirement, Server,
    security::{Http, HttpAuthScheme, SecurityScheme},
};

/// Without any routes.
pub fn blank(public_url: Option<&str>) -> OpenApi {
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    OpenApiBuilder::new()
        .info(Info::new("Parlour", env!("CARGO_PKG_VERSION")))
        .servers(Some([Server::new(public_url.map_or("/", |url| url.trim_end_matches('/')))]))
        .components(Some(ComponentsBuilder::new().security_scheme("token", bearer).build()))
        .security(Some([SecurityRequirement::new("token", [""; 0])]))
        .build()
}

/// OpenAPI demands a description of every response. Where a route has nothing to add, it is the status's own name.
pub fn name_responses(api: &mut OpenApi) {
    let operations = api.paths.paths.values_mut().flat_map(|path| {
        [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete].into_iter().flatten()
    });
    for (status, response) in operations.flat_map(|operation| &mut operation.responses.responses) {
        if let RefOr::T(response) = response
            && response.description.is_empty()
        {
            let reason = status.parse().ok().and_then(|status: StatusCode| status.canonical_reason());
            response.description = reason.unwrap_or(status).into();
        }
    }
}
