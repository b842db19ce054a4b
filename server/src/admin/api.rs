//! The admin API's routes, and the health routes. All that changes anything is one `POST` of an action.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, FromRequestParts, Query, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use serde::{Deserialize, Serialize};
use yanwu_services::operator::{
    Action, Condition, LoadedPlugin, Operator, OperatorError, Outcome, PastAction, Player, PlayerQuery,
    Report, ReportQuery, Status, TableInUse, TableQuery,
};

use super::history::Sample;
use super::{Desk, console, guard, meters};

const MOST_BODY_BYTES: usize = 8 << 10;

type Answer<T> = Result<Json<T>, Failure>;
type Asked<T> = Result<Query<T>, QueryRejection>;

/// The body of every answer that is not a success.
#[derive(Serialize, Deserialize)]
pub struct Failure {
    #[serde(skip)]
    status: StatusCode,
    pub error: String,
}

#[derive(Serialize, Deserialize)]
pub struct ServerStatus {
    #[serde(flatten)]
    pub node: Status,
    pub uptime_seconds: u64,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Page {
    page: u16,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Since {
    after: i64,
}

/// The node that is running now.
struct Running(Operator);

pub fn routes(desk: Arc<Desk>) -> Router {
    let api = Router::new()
        .route("/status", get(status))
        .route("/history", get(history))
        .route("/plugins", get(plugins))
        .route("/tables", get(tables))
        .route("/players", get(players))
        .route("/reports", get(reports))
        .route("/actions", get(past_actions).post(act))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(from_fn_with_state(desk.clone(), guard::check_token));

    Router::new()
        .nest("/api", api)
        .route("/metrics", get(metrics))
        .merge(console::routes())
        .fallback(async || Failure::new(StatusCode::NOT_FOUND, "there is no such route"))
        .layer(from_fn_with_state(desk.clone(), guard::check_site))
        // A probe may call these by any name.
        .route("/healthz", get(health))
        .route("/readyz", get(readiness))
        .layer(map_response(guard::add_headers))
        .with_state(desk)
}

async fn status(State(desk): State<Arc<Desk>>, Running(operator): Running) -> Json<ServerStatus> {
    Json(ServerStatus { node: operator.status().await, uptime_seconds: desk.opened.elapsed().as_secs() })
}

async fn history(State(desk): State<Arc<Desk>>, query: Asked<Since>) -> Answer<Vec<Sample>> {
    Ok(Json(desk.history.after(query?.after)))
}

async fn plugins(Running(operator): Running) -> Json<Vec<LoadedPlugin>> {
    Json(operator.plugins().await)
}

async fn tables(Running(operator): Running, query: Asked<TableQuery>) -> Answer<Vec<TableInUse>> {
    Ok(Json(operator.tables(query?.0).await))
}

async fn players(Running(operator): Running, query: Asked<PlayerQuery>) -> Answer<Vec<Player>> {
    Ok(Json(operator.players(query?.0).await?))
}

async fn reports(Running(operator): Running, query: Asked<ReportQuery>) -> Answer<Vec<Report>> {
    Ok(Json(operator.reports(query?.0).await?))
}

async fn past_actions(Running(operator): Running, query: Asked<Page>) -> Answer<Vec<PastAction>> {
    Ok(Json(operator.past_actions(query?.page).await?))
}

/// It takes the node only once it has the body, so that a slow sender cannot keep that from stopping.
async fn act(
    State(desk): State<Arc<Desk>>,
    Extension(peer): Extension<SocketAddr>,
    action: Result<Json<Action>, JsonRejection>,
) -> Answer<Outcome> {
    let (Json(action), Running(operator)) = (action?, Running::at(&desk)?);
    Ok(Json(operator.act(action, peer.ip()).await?))
}

async fn metrics(State(desk): State<Arc<Desk>>) -> impl IntoResponse {
    let status = match desk.operator() {
        Some(operator) => Some(operator.status().await),
        None => None,
    };
    ([(header::CONTENT_TYPE, meters::FORMAT)], desk.meters.render(status.as_ref(), desk.opened.elapsed()))
}

/// It goes through the rooms, so a node that hangs gives no answer.
async fn health(State(desk): State<Arc<Desk>>) -> &'static str {
    if let Some(operator) = desk.operator() {
        operator.condition().await;
    }
    "ok\n"
}

async fn readiness(State(desk): State<Arc<Desk>>) -> (StatusCode, String) {
    let Some(operator) = desk.operator() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "starting or stopping\n".to_owned());
    };

    match operator.condition().await {
        Condition::Serving => (StatusCode::OK, "ready\n".to_owned()),
        other => (StatusCode::SERVICE_UNAVAILABLE, format!("{other}\n")),
    }
}

impl Running {
    fn at(desk: &Desk) -> Result<Self, Failure> {
        let absent = || Failure::new(StatusCode::SERVICE_UNAVAILABLE, "the server is starting or stopping");
        desk.operator().map(Self).ok_or_else(absent)
    }
}

impl FromRequestParts<Arc<Desk>> for Running {
    type Rejection = Failure;

    async fn from_request_parts(_: &mut Parts, desk: &Arc<Desk>) -> Result<Self, Failure> {
        Self::at(desk)
    }
}

impl Failure {
    pub fn new(status: StatusCode, error: impl Into<String>) -> Self {
        Self { status, error: error.into() }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

impl From<OperatorError> for Failure {
    fn from(error: OperatorError) -> Self {
        let status = match error {
            OperatorError::NotFound(_) => StatusCode::NOT_FOUND,
            OperatorError::Storage(_) => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self::new(status, error.to_string())
    }
}

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Self {
        Self::new(rejection.status(), rejection.body_text())
    }
}

impl From<QueryRejection> for Failure {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(rejection.status(), rejection.body_text())
    }
}
