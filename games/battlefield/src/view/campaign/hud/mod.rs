//! The campaign's HUD: where each panel goes, on a wide stage and on a narrow one.

mod company;
mod minimap;
mod notices;
mod status;
mod tracker;

use std::time::Duration;

use yanwu_sdk::glam::Vec2;
use yanwu_sdk::view::{Anchor, Widget};

use self::minimap::Minimap;
use self::notices::Notices;
pub use self::notices::fitted;
pub use self::tracker::task;
use super::desk::Desk;
use super::journey::Journey;
use super::outlook::Outlook;
use super::windows::Window;
use crate::hero::Hero;
use crate::view::hud::crier::{self, Headline, Rows};
use crate::view::hud::hints::Hints;
use crate::view::hud::sheet::Sheet;
use crate::view::hud::{Interest, frames, is_narrow, plates, skills};
use crate::wire::{FieldId, Own};

/// On a stage less wide than this for its height, the window would put the top panel below the tracker.
const WIDE: f32 = 1.4;
/// The strips above and below a window, where news and complaints go while it is open.
const STRIP: Vec2 = Vec2::new(440.0, 42.0);
/// With no window open they go here. A narrow stage has room only in its middle.
const ROWS: Rows = [(150.0, 180.0), (5.0, 38.0)];
const TALLEST: f32 = 470.0;
/// As the window lays them out: a row of cells, a button or a field, and what lies between two widgets.
const CELL_ROW: f32 = 54.0;
const CONTROL: f32 = 36.0;
const SPACING: f32 = 6.0;

#[derive(Default)]
pub struct Hud {
    pub notices: Notices,
    pub hints: Hints,
    minimap: Minimap,
}

/// What the player is busy with.
#[derive(Clone, Copy)]
pub struct Attention<'a> {
    pub interest: Interest,
    pub journey: Option<&'a Journey>,
    pub window: Option<&'a Window>,
}

impl Hud {
    pub fn arrive(&mut self, zone: FieldId, now: Duration) {
        self.minimap = Minimap::default();
        self.notices.name_zone(zone, now);
    }

    pub fn draw(&mut self, outlook: Outlook, attention: Attention, desk: &mut Desk) {
        let Outlook { present, dossier, .. } = outlook;
        plates::hang(present, attention.interest, &dossier.names, desk.stage, desk.frame);

        let Some((own, hero)) = present.own.as_ref().zip(dossier.hero.as_ref()) else {
            return self.draw_for_spectator(outlook, attention.interest, desk);
        };
        desk.anchor = Anchor::Centre;
        match attention.window {
            Some(window) => self.draw_window(window, hero, outlook, desk),
            None => self.draw_news(own, present.now, desk),
        }

        // A narrow stage has room for nothing beside a window.
        if attention.window.is_none() || !is_narrow(desk.stage) {
            self.draw_top(hero, outlook, attention, desk);
            self.draw_bottom(own, outlook, attention, desk);
        }
        desk.anchor =
            if attention.window.is_some() && is_narrow(desk.stage) { Anchor::Top } else { Anchor::TopLeft };
        company::questions(outlook, desk);
    }

    fn draw_for_spectator(&mut self, outlook: Outlook, interest: Interest, desk: &mut Desk) {
        let (present, names) = (outlook.present, &outlook.dossier.names);

        desk.anchor = Anchor::TopRight;
        self.minimap.draw(outlook, desk);
        desk.anchor = Anchor::TopLeft;
        desk.put(frames::target(interest.pointed_at, names, present));
        desk.anchor = Anchor::Centre;
        desk.put(crier::widget(self.notices.crier.news(present.now), None, ROWS, desk.stage));
        desk.anchor = Anchor::Bottom;
        desk.put(frames::followed(names, present, desk.stage));
    }

    /// Both strips are always there, so that a field keeps the keyboard. The lower one takes up what the window
    /// leaves, so that every window's title and tabs are in the same place.
    fn draw_window(&self, window: &Window, hero: &Hero, outlook: Outlook, desk: &mut Desk) {
        let (crier, now) = (&self.notices.crier, outlook.present.now);
        let [mut above, mut below] = [STRIP; 2].map(Sheet::clear);

        if let Some(news) = crier.news(now) {
            crier::write_headline(news, STRIP / 2.0, &mut above);
        }
        let aside = crier.complaint(now).or(self.notices.latest(now).filter(|_| is_narrow(desk.stage)));
        if let Some(text) = aside {
            crier::write_aside(fitted(text, desk.lexicon), STRIP / 2.0, &mut below);
        }

        desk.put([above.into()]);
        let first = desk.frame.widgets.len();
        window.draw(hero, outlook, desk);

        let height: f32 = desk.frame.widgets[first..].iter().map(|(_, widget)| height_of(widget)).sum();
        below.size.y += (TALLEST - height).max(0.0);
        desk.put([below.into()]);
    }

    fn draw_news(&self, own: &Own, now: Duration, desk: &mut Desk) {
        let headline = Headline::of_fall(own).or(self.notices.crier.news(now));
        let aside = self.notices.crier.complaint(now).or(status::advice(own, desk.stage));

        desk.put(crier::widget(headline, aside.map(|text| fitted(text, desk.lexicon)), ROWS, desk.stage));
    }

    fn draw_top(&mut self, hero: &Hero, outlook: Outlook, attention: Attention, desk: &mut Desk) {
        desk.anchor = Anchor::TopRight;
        self.minimap.draw(outlook, desk);
        tracker::draw(hero, attention, outlook, desk);

        desk.anchor = Anchor::TopLeft;
        status::plate(hero, desk);
        status::boons(hero, outlook, desk);
        desk.put(company::party(hero, outlook));

        if desk.stage.aspect() > WIDE && attention.window.is_none() {
            desk.anchor = Anchor::Top;
        }
        let boss = company::boss(outlook, desk);
        company::scene(outlook, desk);
        company::target(attention.interest.target.filter(|&target| Some(target) != boss), outlook, desk);
        self.notices.draw_line(outlook, desk);
    }

    fn draw_bottom(&mut self, own: &Own, outlook: Outlook, attention: Attention, desk: &mut Desk) {
        let is_narrow = is_narrow(desk.stage);

        desk.anchor = Anchor::BottomLeft;
        let hint = self.hints.widget(desk.stage);
        let feed = self.notices.feed.widget(outlook.present.now);
        desk.put(feed.into_iter().chain(hint).take(if is_narrow { 1 } else { 2 }));

        if !is_narrow {
            desk.anchor = Anchor::Bottom;
        }
        let prompt = status::prompt(outlook, desk).filter(|_| attention.window.is_none());
        desk.put(status::toil(outlook).or(prompt));
        let remedy = status::remedy(outlook.dossier, desk);
        desk.put([frames::own(own), skills::bar(own, remedy, desk.stage)]);

        desk.anchor = Anchor::BottomRight;
        desk.put([status::pages(attention.window, desk.stage)]);
    }
}

fn height_of(widget: &Widget) -> f32 {
    match widget {
        Widget::Canvas(canvas) => canvas.size.y + SPACING,
        Widget::Grid(columns, cells) => cells.len().div_ceil((*columns).into()) as f32 * CELL_ROW + 2.0,
        _ => CONTROL + SPACING,
    }
}
