//! A virtual display with a window manager, and a mouse, a keyboard and eyes to use on it.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;
use tokio::sync::{Mutex, MutexGuard};
use yanwu_client::Endpoint;
use yanwu_services::Whereabouts;

use super::screenshot::{Area, Look, Screenshot};
use crate::harness::PATIENCE;

/// Software rendering takes every core, so one test has a desktop at a time.
static TURN: Mutex<()> = Mutex::const_new(());

pub struct Desktop {
    display: String,
    folder: TempDir,
    /// In the order in which they were started.
    processes: Vec<Child>,
    _turn: MutexGuard<'static, ()>,
}

pub struct Window {
    pub id: String,
    display: String,
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;

    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(100));
    }
}

/// What an X tool printed, if it succeeded.
fn tool(display: &str, program: &str, arguments: &[&str]) -> Option<Vec<u8>> {
    let output = Command::new("timeout")
        .args(["20", program])
        .args(arguments)
        .env("DISPLAY", display)
        .output()
        .unwrap();
    output.status.success().then_some(output.stdout)
}

impl Desktop {
    pub async fn start() -> Self {
        let turn = TURN.lock().await;
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "2000x1200x24", "-nolisten", "tcp", "-noreset"]);
        let mut xvfb =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("tests/run installs Xvfb");

        let number = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            display: format!(":{number}"),
            folder: tempfile::tempdir().unwrap(),
            processes: vec![xvfb],
            _turn: turn,
        };

        desktop.spawn(&mut Command::new("openbox"));
        wait_for("the window manager", || tool(&desktop.display, "wmctrl", &["-m"]));

        desktop
    }

    /// Starts the real lobby, which Cargo has built for its own tests.
    pub fn open_lobby(&mut self, environment: &[(&str, &str)]) -> Window {
        let known = self.titled("Yanwu");
        // On a loopback address, a lobby speaks no mDNS.
        self.spawn(yanwu(environment).args(["--listen", "127.0.0.1:0", "--data-dir"]).arg(self.home()));
        let is_new = |window: &Window| known.iter().all(|old| old.id != window.id);
        let lobby = wait_for("the lobby", || self.titled("Yanwu").into_iter().find(is_new));

        // Until it has drawn itself, a window shows whatever was behind it.
        lobby.wait_to_see("the logo", |picture| (picture.brightness((27, 16)) == 0x9E).then_some(()));
        lobby
    }

    /// Opens a game window as the lobby would.
    pub fn open_game_window(&mut self, launch: &serde_json::Value, environment: &[(&str, &str)]) -> Window {
        let path = self.folder.path().join("launch");
        fs::write(&path, launch.to_string()).unwrap();
        let known = self.titled("");

        self.spawn(yanwu(environment).arg("game-window").stdin(fs::File::open(path).unwrap()));
        let is_new = |window: &Window| known.iter().all(|old| old.id != window.id);
        wait_for("the game window", || self.titled("").into_iter().find(is_new))
    }

    pub fn game_window(&self) -> Window {
        self.window_titled("Table")
    }

    pub fn replay_window(&self) -> Window {
        self.window_titled("Replay")
    }

    pub fn window_titled(&self, words: &str) -> Window {
        wait_for(&format!("a window titled {words:?}"), || self.titled(words).pop())
    }

    pub fn wait_until_closed(&self, window: &Window) {
        wait_for("a window to close", || {
            self.titled("").iter().all(|open| open.id != window.id).then_some(())
        });
    }

    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    /// The server that the lobby runs.
    pub fn server(&self) -> Endpoint {
        let whereabouts =
            wait_for("the lobby's server", || Whereabouts::read(&self.home().join("server")).ok());
        Endpoint { address: whereabouts.address.into(), fingerprint: Some(whereabouts.fingerprint) }
    }

    /// Waits until the lobby or a window has logged this.
    pub fn expect_log(&self, words: &str) {
        wait_for(words, || self.log().contains(words).then_some(()));
    }

    /// What an X tool says about this display.
    pub fn ask(&self, program: &str, arguments: &[&str]) -> Option<String> {
        String::from_utf8(tool(&self.display, program, arguments)?).ok()
    }

    /// Keeps a picture of the whole screen.
    pub fn save(&self, name: &str) {
        Window { id: "root".into(), display: self.display.clone() }.save(name);
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    fn titled(&self, words: &str) -> Vec<Window> {
        let list = self.ask("wmctrl", &["-l"]).unwrap_or_default();
        let window = |line: &str| Window {
            id: line.split(' ').next().unwrap().to_owned(),
            display: self.display.clone(),
        };

        list.lines().filter(|line| line.contains(words)).map(window).collect()
    }

    pub fn spawn(&mut self, command: &mut Command) {
        let folder = self.folder.path();
        let log = fs::File::options().create(true).append(true).open(folder.join("log")).unwrap();

        // An empty ALSA config is a machine with no audio device, whatever this one has.
        command.env("ALSA_CONFIG_PATH", "/dev/null").env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("XDG_RUNTIME_DIR", folder);
        self.processes.push(command.stderr(log).spawn().unwrap());
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("{}", self.log());
            let name = format!("failed-{}", thread::current().name().unwrap().replace(':', "-"));
            self.save(&name);
        }
        // Asked, not killed, so that Xvfb removes its lock. Game windows end with their display.
        for process in self.processes.iter_mut().rev() {
            if process.try_wait().unwrap().is_none() {
                terminate("TERM", process.id());
            }
            process.wait().unwrap();
        }
    }
}

fn yanwu(environment: &[(&str, &str)]) -> Command {
    let mut command =
        Command::new(std::env::current_exe().unwrap().parent().unwrap().with_file_name("yanwu"));
    command.env("RUST_LOG", "yanwu=debug").env("WGPU_VALIDATION", "1").envs(environment.iter().copied());
    command
}

fn terminate(signal: &str, process: u32) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {process}")]).status().unwrap();
}

impl Window {
    /// Waits until the window shows this many buttons or fields of one look, and returns them in reading order.
    pub fn areas(&self, look: Look, count: usize) -> Vec<Area> {
        self.wait_to_see(&format!("{count} areas of {look:06X?}"), |picture| {
            Some(picture.controls(look)).filter(|areas| areas.len() == count)
        })
    }

    pub fn wait_to_see<T>(&self, what: &str, look: impl Fn(&Screenshot) -> Option<T>) -> T {
        wait_for(what, || {
            look(&Screenshot::from_ppm(&tool(
                &self.display,
                "import",
                &["-window", &self.id, "-depth", "8", "ppm:-"],
            )?))
        })
    }

    /// The pointer stays there: iced reads a click at wherever the pointer is when it gets round to it.
    pub fn click(&self, (x, y): (usize, usize)) {
        self.raise();
        self.xdotool(&[
            "mousemove",
            "--window",
            &self.id,
            &x.to_string(),
            &y.to_string(),
            "sleep",
            "0.3",
            "click",
            "1",
        ]);
    }

    pub fn raise(&self) {
        wait_for("the window to rise", || {
            tool(&self.display, "xdotool", &["windowactivate", "--sync", &self.id])
        });
    }

    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", "--delay", "30", text]);
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        tool(&self.display, "xdotool", arguments).unwrap();
    }

    pub fn minimise(&self) {
        self.xdotool(&["windowminimize", &self.id]);
    }

    /// Clicks the close button of the window's frame.
    pub fn close(&self) {
        tool(&self.display, "wmctrl", &["-i", "-c", &self.id]).unwrap();
    }

    pub fn crash(&self) {
        let process = tool(&self.display, "xdotool", &["getwindowpid", &self.id]).unwrap();
        terminate("KILL", str::from_utf8(&process).unwrap().trim().parse().unwrap());
    }

    /// Keeps a picture in `target/tmp/screenshots`, for people to look at.
    pub fn save(&self, name: &str) {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
        fs::create_dir_all(&folder).unwrap();
        tool(
            &self.display,
            "import",
            &["-window", &self.id, folder.join(format!("{name}.png")).to_str().unwrap()],
        );
    }
}
