//! Serves the web console's files, which are in the binary. They hold nothing that needs the token.

use axum::Router;
use axum::http::header;
use axum::routing::get;

/// Each with its route.
macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/", $name), include_str!(concat!("../../console/", $name)))),*]
    };
}

const PAGE: &str = include_str!("../../console/index.html");
const FILES: &[(&str, &str)] = files![
    "actions.js",
    "api.js",
    "chart.js",
    "console.css",
    "dom.js",
    "hills.svg",
    "listing.js",
    "main.js",
    "pages/overview.js",
    "pages/players.js",
    "pages/plugins.js",
    "pages/record.js",
    "pages/reports.js",
    "pages/tables.js",
    "seal.svg",
    "words.js",
];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().chain(&[("/", PAGE)]).fold(Router::new(), |routes, &(route, contents)| {
        routes.route(route, get(([(header::CONTENT_TYPE, media_type(route))], contents)))
    })
}

fn media_type(route: &str) -> &'static str {
    match route.rsplit_once('.') {
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
