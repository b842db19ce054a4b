//! Headless Chromium, driven through ChromeDriver. Both are found on the path.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::task::block_in_place;
use ureq::Agent;

use crate::harness::{PATIENCE, eventually, soon};

const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--window-size=1280,860",
];

/// Elements are named by XPath.
pub struct Browser {
    agent: Agent,
    /// The URL of the driver's routes for it.
    session: String,
    _driver: Child,
    _profile: TempDir,
}

impl Browser {
    pub async fn open() -> Self {
        let mut driver = Command::new("chromedriver");
        let mut driver = driver.arg("--port=0").stdout(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
        let port = loop {
            if let Some((_, port)) =
                soon(lines.next_line()).await.unwrap().unwrap().split_once("successfully on port ")
            {
                break port.trim_end_matches('.').to_owned();
            }
        };

        let profile = tempfile::tempdir().unwrap();
        let mut flags = FLAGS.map(str::to_owned).to_vec();
        flags.push(format!("--user-data-dir={}", profile.path().display()));
        flags.extend(is_root(profile.path()).then(|| "--no-sandbox".to_owned()));

        let agent =
            Agent::config_builder().proxy(None).http_status_as_error(false).timeout_global(Some(PATIENCE));
        let session = format!("http://127.0.0.1:{port}/session");
        let mut browser = Self { agent: agent.build().into(), session, _driver: driver, _profile: profile };

        let wishes =
            json!({ "goog:chromeOptions": { "args": flags }, "goog:loggingPrefs": { "browser": "ALL" } });
        let opened = browser.call("", json!({ "capabilities": { "alwaysMatch": wishes } })).unwrap();
        browser.session += &format!("/{}", opened["sessionId"].as_str().unwrap());
        browser
    }

    pub fn visit(&self, url: &str) {
        self.call("/url", json!({ "url": url })).unwrap();
    }

    /// The script is a function's body.
    pub fn evaluate(&self, script: &str) -> Value {
        self.call("/execute/sync", json!({ "script": script, "args": [] })).unwrap()
    }

    pub async fn until(&self, condition: &str) {
        eventually(async || self.evaluate(&format!("return {condition}")) == true).await;
    }

    /// Waits until the page shows these words.
    pub async fn see(&self, words: &str) {
        self.until(&format!("document.body.innerText.includes({})", json!(words))).await;
    }

    pub async fn click(&self, element: &str) {
        eventually(async || self.on(element, "click", json!({})).is_ok()).await;
    }

    pub async fn type_in(&self, element: &str, text: &str) {
        eventually(async || self.on(element, "value", json!({ "text": text })).is_ok()).await;
    }

    /// What scripts have thrown, and what has been refused or has failed to load, since the last call.
    pub fn complaints(&self) -> Vec<String> {
        let log = self.call("/se/log", json!({ "type": "browser" })).unwrap();
        let severe = log.as_array().unwrap().iter().filter(|entry| entry["level"] == "SEVERE");

        severe.map(|entry| entry["message"].to_string()).collect()
    }

    pub fn prefer(&self, scheme: &str) {
        let features = json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] });
        self.devtools("Emulation.setEmulatedMedia", features);
    }

    /// For a person to look at, beside the windows' screenshots.
    pub fn save(&self, name: &str) {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
        let picture = self.devtools("Page.captureScreenshot", json!({}));

        fs::create_dir_all(&folder).unwrap();
        let png = BASE64_STANDARD.decode(picture["data"].as_str().unwrap()).unwrap();
        fs::write(folder.join(format!("console-{name}.png")), png).unwrap();
    }

    fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.call("/goog/cdp/execute", json!({ "cmd": command, "params": parameters })).unwrap()
    }

    /// It fails if the element is not there yet, or has just been redrawn.
    fn on(&self, element: &str, deed: &str, body: Value) -> Result<Value, Value> {
        let found = self.call("/element", json!({ "using": "xpath", "value": element }))?;
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();

        self.call(&format!("/element/{id}/{deed}"), body)
    }

    fn call(&self, route: &str, body: Value) -> Result<Value, Value> {
        let mut answer =
            block_in_place(|| self.agent.post(format!("{}{route}", self.session)).send_json(body)).unwrap();
        let value = answer.body_mut().read_json::<Value>().unwrap()["value"].take();

        if answer.status().is_success() { Ok(value) } else { Err(value) }
    }
}

impl Drop for Browser {
    /// Killing the driver alone would leave Chromium running.
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
    }
}

/// Chromium does not start as root with its sandbox on.
fn is_root(own_folder: &Path) -> bool {
    cfg_select! {
        unix => { std::os::unix::fs::MetadataExt::uid(&fs::metadata(own_folder).unwrap()) == 0 }
        _ => { false }
    }
}
