//! A real input method on the virtual display: fcitx5, typing pinyin through XIM.

use std::fs;
use std::process::Command;

use super::desktop::{Desktop, Window, wait_for};

const CONFIG: [(&str, &str); 3] = [
    ("config", "[Behavior]\nActiveByDefault=True\nShowInputMethodInformation=False\n"),
    ("conf/xim.conf", "UseOnTheSpot=True\n"),
    (
        "profile",
        "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n\
         [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=pinyin\n[GroupOrder]\n0=Default\n",
    ),
];

impl Desktop {
    /// It serves windows that open afterwards with `XMODIFIERS=@im=fcitx`.
    pub fn start_pinyin(&mut self) {
        let home = self.home();
        fs::create_dir_all(home.join("fcitx5/conf")).unwrap();
        for (name, contents) in CONFIG {
            fs::write(home.join("fcitx5").join(name), contents).unwrap();
        }

        let mut fcitx = Command::new("fcitx5");
        fcitx.args(["--disable=all", "--enable=xcb,xim,keyboard,classicui,punctuation,pinyin"]);
        fcitx.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, &home)));
        self.spawn(fcitx.env("XMODIFIERS", "@im=fcitx"));
        self.expect_log("Loaded addon pinyin");
    }

    /// The top left corner of the list of candidates, in a window's pixels.
    pub fn candidates_over(&self, window: &Window) -> (usize, usize) {
        let (x, y) = wait_for("the candidates", || self.corner(&["-name", "Fcitx5 Input Window"]));
        let (left, top) = self.corner(&["-id", &window.id]).unwrap();

        (x.saturating_sub(left), y.saturating_sub(top))
    }

    /// Where a window is on the screen, if it is showing.
    fn corner(&self, window: &[&str]) -> Option<(usize, usize)> {
        let report = self.ask("xwininfo", window).filter(|report| report.contains("IsViewable"))?;
        let number = |name| report.split(name).nth(1)?.split_whitespace().next()?.parse().ok();

        number("Absolute upper-left X:").zip(number("Absolute upper-left Y:"))
    }
}
