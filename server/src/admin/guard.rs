//! What a request must pass, and the headers that keep a browser from being turned against the console.
//!
//! The token travels in a header and never in a cookie, so another site has no credentials to borrow.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::Desk;
use super::api::Failure;

/// Trusted types make the browser itself refuse any string that a script offers as markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
                      require-trusted-types-for 'script'; trusted-types 'none'";

const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub async fn add_headers(mut response: Response) -> Response {
    response.headers_mut().extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// A site that points its own name at this machine still has to send that name.
pub async fn check_site(
    State(desk): State<Arc<Desk>>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let host = text(&request, header::HOST).unwrap_or_default();
    if !is_known(host, &desk.hosts) {
        let advice = "this server does not go by that name; use its IP address, or add the name to `hosts` under [admin]";
        return Err(Failure::new(StatusCode::FORBIDDEN, advice));
    }

    let is_own =
        |origin: &str| origin.split_once("://").is_some_and(|(_, site)| site.eq_ignore_ascii_case(host));
    if request.headers().contains_key(header::ORIGIN) && !text(&request, header::ORIGIN).is_some_and(is_own) {
        return Err(Failure::new(StatusCode::FORBIDDEN, "another site may not call this server"));
    }
    Ok(next.run(request).await)
}

pub async fn check_token(
    State(desk): State<Arc<Desk>>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let shown = text(&request, header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer "));

    if !shown.is_some_and(|shown| desk.token.admits(shown)) {
        desk.meters.count_wrong_token();
        return Err(Failure::new(StatusCode::UNAUTHORIZED, "the admin token is wrong or missing"));
    }
    Ok(next.run(request).await)
}

fn text(request: &Request, name: HeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}

fn is_known(host: &str, names: &[String]) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host();

    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || names.iter().map(String::as_str).chain(["localhost"]).any(|known| known.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_an_address_localhost_or_a_listed_name() {
        let names = ["ops.example".to_owned()];

        for host in ["127.0.0.1:7422", "[::1]:7422", "LOCALHOST", "ops.example:443"] {
            assert!(is_known(host, &names), "{host}");
        }
        for host in ["", "other.example", "localhost.other.example", "127.0.0.1.other.example:7422"] {
            assert!(!is_known(host, &names), "{host}");
        }
    }
}
