//! Calls a running server's admin API.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use ureq::http::{Response, StatusCode, header};
use ureq::{Agent, Body};
use yanwu_services::Config;
use yanwu_services::operator::{Action, Outcome};

use super::access::{Signpost, Token};
use super::api::Failure;

/// Loading a plugin with its maps is the slowest.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Client {
    agent: Agent,
    pub address: String,
    token: Token,
}

impl Client {
    /// With no address, it is for the server that has the config's data folder.
    pub fn new(config: &Config, address: Option<String>) -> Result<Self> {
        let address = match address {
            Some(address) => address,
            None => Signpost::read(&config.data_dir)?.to_string(),
        };

        // The token is for that address alone, so it goes through no proxy and follows no redirect.
        let agent = Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let agent = agent.timeout_global(Some(PATIENCE)).build().into();
        Ok(Self { agent, address, token: Token::find(&config.data_dir)? })
    }

    pub fn get<T: DeserializeOwned>(&self, route: &str, query: &[(&str, String)]) -> Result<T> {
        let request = self.agent.get(self.url(route)).header(header::AUTHORIZATION, self.token.as_header());
        self.read(request.query_pairs(query.iter().map(|(key, value)| (*key, value.as_str()))).call())
    }

    pub fn act(&self, action: &Action) -> Result<Outcome> {
        let request =
            self.agent.post(self.url("actions")).header(header::AUTHORIZATION, self.token.as_header());
        self.read(request.send_json(action))
    }

    fn url(&self, route: &str) -> String {
        format!("http://{}/api/{route}", self.address)
    }

    fn read<T: DeserializeOwned>(&self, answer: Result<Response<Body>, ureq::Error>) -> Result<T> {
        let address = &self.address;
        let mut answer = answer.with_context(|| format!("no server's admin API answers at {address}"))?;
        let foreign = || format!("what answers at {address} is not the admin API of this version of Yanwu");

        match answer.status() {
            StatusCode::OK => answer.body_mut().read_json().with_context(foreign),
            StatusCode::UNAUTHORIZED => {
                bail!("the server at {address} has another admin token; set YANWU_ADMIN_TOKEN to that one")
            }
            _ => bail!(answer.body_mut().read_json::<Failure>().with_context(foreign)?.error),
        }
    }
}
